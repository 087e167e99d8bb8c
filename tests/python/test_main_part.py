"""A call given on the command line replaces the program's main part."""

import textwrap
import unittest

from tracing import ROOT, trace

FIB = "def fib(n):\n  return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
TOTAL = "def total(items):\n  return items[0] + total(items[1:]) if items else 0\n"


def sample(name):
    return (ROOT / "tests/programs/python" / name).read_text(encoding="utf-8")


class MainPart(unittest.TestCase):
    def assert_returns(self, source, call, result):
        traced = trace(source, call)
        self.assertEqual((traced.status, traced.errors, traced.output), (0, "", ""))
        self.assertEqual(traced.events[-1], {"return": result})
        return traced

    def test_input_prints_and_demonstrations_do_not_run(self):
        main_parts = [
            "n = int(input())\nprint(fib(n))",
            "result = fib(99)",
            "for n in range(99):\n  print(fib(n))",
            "while True:\n  fib(int(input()))",
            "def main():\n  fib(99)\nmain()",
            "if __name__ == '__main__':\n  n = int(input())\n  fib(99)",
            "assert fib(99)",
        ]
        for main_part in main_parts:
            with self.subTest(main_part):
                traced = self.assert_returns(FIB + main_part, "fib(3)", 2)
                self.assertEqual(traced.events[0], {"call": "fib", "arguments": {"n": 3}, "line": 1})

    def test_a_memo_starts_as_written(self):
        traced = self.assert_returns(sample("memo_global.py") + "ways(9)\nlast = ways(20)", "ways(3)", 3)
        self.assertEqual(traced.all("globals")[0], {"memo": "{0: 1, 1: 1}@1"})

    def test_data_is_not_yet_sorted(self):
        traced = trace(sample("quicksort.py"), "quicksort(numbers, 0, 6)")
        self.assertEqual(traced.all("arguments")[0]["items"], "[7, 2, 9, 1, 8, 3, 5]@1")
        traced = trace(sample("merge_sort.py") + "data = [2, 1]\ndata = merge_sort(data)", "merge_sort(data)")
        self.assertEqual(traced.all("arguments")[0]["items"], "[2, 1]@1")

    def test_structures_are_built(self):
        self.assert_returns(sample("search_tree.py"), "tree.size()", 5)
        self.assert_returns(sample("ring.py"), "count(ann, ann)", 4)
        self.assert_returns(sample("folder_size.py"), "total_size(home)", 130)

    def test_ways_of_making_a_list(self):
        main_parts = [
            "data = []\nfor i in range(99):\n  print(i)\n  if i == 4: break\n  data.append(i)",
            "data = []\nn = 0\nwhile n < 4:\n  data.append(n)\n  n += 1",
            "size = 3\ndata = [2] * size\nsize = int(input())",
            "data = [0]\nalias = data\nalias[0] = 6",
            "data = []\ndef fill():\n  print('filling')\n  data.append(6)\nfill()",
            "def down(n):\n  return [n] + down(n - 1) if n else []\ndata = down(3)",
            "if __name__ == '__main__':\n  data = [6]\n  print(total(data))",
            "data = [6]\nif __name__ == '__main__':\n  data = [7]\n  data.append(1)",
            "try:\n  from missing import data\nexcept ImportError:\n  data = [6]",
        ]
        for main_part in main_parts:
            with self.subTest(main_part):
                self.assert_returns(TOTAL + main_part, "total(data)", 6)

    def test_definitions_get_what_they_need(self):
        source = """
            import functools
            SIZE, START, STEP = 8, 1, 2
            class Counter:
                step = STEP
            def count(n, start=START):
                return count(n - 1) + Counter.step if n else start
            count = functools.lru_cache(SIZE)(count)
        """
        self.assert_returns(textwrap.dedent(source), "count(2)", 5)

    def test_the_call_prints_and_reads_through_streams_saved_earlier(self):
        source = "from sys import stdin, stdout\ndef echo():\n  stdout.write(stdin.readline())"
        self.assertEqual(trace(source, "echo()", stdin="hello\n").output, "hello\n")

    def test_a_generator_is_run_to_its_end(self):
        self.assertEqual(trace(sample("generator_leaves.py"), "leaves([7])").all("yield"), [7, 7])

    def test_an_exception_in_the_call_is_a_trace(self):
        traced = trace(FIB, "fib('a')")
        self.assertEqual((traced.status, len(traced.all("raise"))), (0, 2))

    def test_bad_calls(self):
        source = FIB + "size = int(input())\nbroken = 1 / 0"
        messages = {
            "fib(3": "SyntaxError",
            "fib": "this calls nothing",
            "fob(3)": "uses fob, which program.py does not define",
            "fib()": "missing 1 required positional argument",
            "fib(size)": "needs line 3 of program.py, but it reads input",
            "fib(broken)": "needs line 4 of program.py, but it fails with ZeroDivisionError",
        }
        for call, message in messages.items():
            with self.subTest(call):
                traced = trace(source, call)
                self.assertEqual((traced.status, traced.events), (2, []))
                self.assertIn(message, traced.errors)
                self.assertNotIn("Traceback", traced.errors)
