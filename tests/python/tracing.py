"""Runs the tracer as the command does, on the Python that runs the tests."""

import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
import threading
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRACER = ROOT / "src/cli/program/tracer/tracer.py"
# Without site packages, Python starts sooner.
PYTHON = [sys.executable, "-S"]
SECONDS_ALLOWED = 60


class Trace:
    def __init__(self, process):
        self.status = process.returncode
        self.errors = process.stderr.decode()
        self.events = []
        self.output = ""
        for position, part in enumerate(re.split("\x1e(.*)\n", process.stdout.decode())):
            if position % 2:
                self.events.append(json.loads(part, object_hook=text_or_object))
                self.output += self.events[-1].get("print", "")
            else:
                self.output += part

    def all(self, key):
        return [event[key] for event in self.events if key in event]

    def outline(self):
        """The starts and ends of calls, as in "call f, return 1"."""
        keys = ("call", "return", "yield", "raise")
        steps = [(key, event) for event in self.events for key in keys if key in event]
        return ", ".join(f"{'resume' if 'resumes' in event else key} {event[key]}" for key, event in steps)


def text_or_object(members):
    return members.get("$text", members)


@contextmanager
def command(source, call=None, files=None):
    """A folder with program.py and the other files, and the command that traces the program there."""
    with tempfile.TemporaryDirectory() as folder:
        texts = {"program.py": textwrap.dedent(source).lstrip("\n"), **(files or {})}
        texts["copy"] = texts["program.py"]
        for name, text in texts.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        yield folder, [*PYTHON, TRACER, "program.py", "copy", *([] if call is None else [call])]


def run(arguments, folder, stdin="", environment=None):
    return subprocess.run(
        arguments,
        cwd=folder,
        input=stdin.encode(),
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(environment or {})},
        capture_output=True,
        timeout=SECONDS_ALLOWED,
        check=False,
    )


def trace(source, call=None, stdin="", files=None, environment=None):
    with command(source, call, files) as (folder, arguments):
        return Trace(run(arguments, folder, stdin, environment))


def sends_while_running(source, wanted):
    """Whether a program that never ends gets this event out."""
    with (
        command(source) as (folder, arguments),
        subprocess.Popen(arguments, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process,
    ):
        deadline = threading.Timer(SECONDS_ALLOWED, process.kill)
        deadline.start()
        found = any(json.loads(line[1:]) == wanted for line in process.stdout)
        deadline.cancel()
        process.kill()
        return found
