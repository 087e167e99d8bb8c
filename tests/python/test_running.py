"""The program finds the world as it would untraced, and its events get out."""

import unittest
from pathlib import Path

from tracing import PYTHON, TRACER, Trace, command, run, sends_while_running, trace

BUSY_START = "for _ in range(4000): pass\n"


class Surroundings(unittest.TestCase):
    def test_it_is_the_main_module(self):
        traced = trace("""
            import os, pickle, sys
            class Point: pass
            print(__name__, sys.argv, os.path.basename(__file__), sys.path[0] == os.getcwd())
            print(type(pickle.loads(pickle.dumps(Point()))) is Point)
        """)
        self.assertEqual(traced.output, "__main__ ['program.py'] program.py True\nTrue\n")

    def test_its_own_modules_may_have_any_name(self):
        files = {f"{name}.py": f"print('my {name}')" for name in ("json", "values", "ast", "numbers")}
        with command("import json, values, ast\nhuge = 10**99\npass", files=files) as (folder, arguments):
            self.assertEqual(Trace(run(arguments, folder)).output, "my json\nmy values\nmy ast\n")
            self.assertFalse(Path(folder, "__pycache__").exists())

    def test_deep_recursion(self):
        traced = trace("""
            import functools, sys
            sys.setrecursionlimit(1500)
            @functools.lru_cache(None)
            def depth(n):
                return n and 1 + depth(n - 1)
            print(depth(2600))
        """)
        self.assertEqual(traced.output, "2600\n")

    def test_threads_and_asyncio(self):
        traced = trace("""
            import asyncio, threading
            async def count(n):
                await asyncio.sleep(0)
                return n and 1 + await count(n - 1)
            print(asyncio.run(count(3)))
            threading.Timer(0.01, print, ["late"]).start()
        """)
        self.assertEqual((traced.output, traced.errors), ("3\nlate\n", ""))

    def test_an_old_python_is_turned_away(self):
        pretend = f"import runpy, sys; sys.version_info = (3, 8); runpy.run_path({str(TRACER)!r}, run_name='__main__')"
        traced = Trace(run([*PYTHON, "-c", pretend], folder=None))
        self.assertEqual(traced.status, 2)
        self.assertIn("needs Python 3.9 or later", traced.errors)

    def test_syntax_errors(self):
        for source, line in ("x = 1\ndef f(:\n  pass", "def f(:"), ("x = 1\nreturn x", "return x"):
            traced = trace(source)
            self.assertEqual((traced.status, traced.events), (2, []))
            self.assertEqual(traced.errors.splitlines()[:2], ['  File "program.py", line 2', "    " + line])
            self.assertRegex(traced.errors, r"\^\nSyntaxError: .*\n$")


class Streams(unittest.TestCase):
    def test_every_way_of_printing_keeps_its_order(self):
        traced = trace("""
            import os, sys
            sys.stdout.reconfigure(line_buffering=True)
            print("a", end=" ")
            sys.stdout.buffer.write("é".encode()[:1])
            sys.stdout.buffer.write("é".encode()[1:])
            sys.stdout.flush()
            os.write(sys.stdout.fileno(), b" raw ")
            print(sys.stdout.encoding, sys.stdout.isatty(), "\\x1e", end="")
        """)
        self.assertEqual(traced.output, "a é raw utf-8 False \x1e")

    def test_events_are_utf8_in_any_locale(self):
        traced = trace("print('λ\\udcff')", environment={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
        self.assertEqual(traced.output, "λ\ufffd\n")

    def test_every_way_of_reading(self):
        traced = trace("import sys\nprint(input('? '), next(sys.stdin), sys.stdin.read())", stdin="a\nb\nc\nd")
        self.assertEqual(traced.all("input"), ["a\n", "b\n", "c\nd"])
        self.assertEqual(traced.output, "? a b\n c\nd\n")

    def test_a_prompt_arrives_before_the_answer(self):
        self.assertTrue(sends_while_running(BUSY_START + "input('Size? ')", {"print": "Size? "}))

    def test_a_line_that_hangs_arrives(self):
        self.assertTrue(sends_while_running(BUSY_START + "sum(range(10**15))", {"line": 2}))

    def test_a_line_that_hangs_in_a_later_round_arrives(self):
        source = BUSY_START + "import time\nfor seconds in 0, 0, 999:\n  time.sleep(seconds)"
        self.assertTrue(sends_while_running(source, {"set": {"seconds": 999}}))

    def test_no_event_is_lost_between_batches(self):
        traced = trace("for i in range(20_000): print(i)")
        self.assertEqual(traced.output.split(), [str(i) for i in range(20_000)])
