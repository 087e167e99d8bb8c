"""Runs a Python program and prints what it does, as the events of docs/traces.md.

    python3 tracer.py PROGRAM_PATH SOURCE_PATH [CALL]
    python3 tracer.py --count WORK PROGRAM_PATH SOURCE_PATH CALL RESULTS_PATH FIRST_N LAST_N

SOURCE_PATH holds the program's text. CALL is an expression that replaces its main part.
Each event is byte 0x1E, a JSON object and a newline. Status 2 means that there is no trace.
Old versions of Python must be able to parse this file, so that it can turn them away.
"""

import os
import sys

OLDEST_PYTHON = (3, 9)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        version = sys.version.split()[0]
        sys.stderr.write("Tracing needs Python 3.9 or later, and this is " + version + ".\n")
        sys.exit(2)
    sys.dont_write_bytecode = True
    if getattr(sys.flags, "safe_path", False):
        sys.path.insert(0, os.path.dirname(__file__))
    startup_modules = set(sys.modules)

    if sys.argv[1] == "--count":
        import counting

        sys.exit(counting.main(startup_modules, *sys.argv[2:]))

    import running

    sys.exit(running.main(startup_modules, *sys.argv[1:]))
