"""Each textbook program prints the same traced as untraced, and makes the calls that cProfile counts."""

import ast
import pstats
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from tracing import PYTHON, ROOT, run, trace

PROGRAMS = sorted((ROOT / "tests/programs/python").glob("*.py"))


def profile(program, stdin):
    """The program's output, and how often each of its functions was started or resumed."""
    with tempfile.TemporaryDirectory() as folder:
        process = run([*PYTHON, "-m", "cProfile", "-o", "counts", program], folder, stdin)
        rows = pstats.Stats(str(Path(folder, "counts"))).stats
    functions = {node.name for node in ast.walk(ast.parse(program.read_bytes())) if isinstance(node, ast.FunctionDef)}
    counts = Counter()
    for (file, _, name), (_, calls, *_) in rows.items():
        if file == str(program) and name in functions:
            counts[name] += calls
    return process.stdout.decode(), counts


class Programs(unittest.TestCase):
    def test_output_and_calls_agree_with_an_untraced_run(self):
        self.assertGreaterEqual(len(PROGRAMS), 32)
        for program in PROGRAMS:
            with self.subTest(program.name):
                input_file = program.with_suffix(".in")
                stdin = input_file.read_text() if input_file.exists() else ""
                output, counts = profile(program, stdin)
                traced = trace(program.read_text(encoding="utf-8"), stdin=stdin)
                self.assertEqual((traced.status, traced.errors), (0, ""))
                self.assertEqual(traced.output, output)
                self.assertEqual(Counter(traced.all("call")), counts)
                ends = traced.all("return") + traced.all("yield") + traced.all("raise")
                self.assertEqual(len(ends), sum(counts.values()))
                self.assertTrue(5 <= len(ends) <= 60, f"{len(ends)} calls do not suit a slide")
