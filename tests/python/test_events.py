"""Which events a program makes, and in what order."""

import unittest

from tracing import trace


class Calls(unittest.TestCase):
    def test_a_whole_trace(self):
        traced = trace("""
            def double(n):
                twice = 2 * n
                return twice
            size = 4
            print(double(size))
        """)
        expected = [
            {"line": 4},
            {"set": {"size": 4}},
            {"line": 5},
            {"call": "double", "arguments": {"n": 4}, "line": 1},
            {"line": 2},
            {"set": {"twice": 8}},
            {"line": 3},
            {"return": 8},
            {"print": "8\n"},
        ]
        self.assertEqual(traced.events, expected)

    def test_arguments_are_in_the_order_of_the_def(self):
        traced = trace("def f(a, /, b=2, *rest, key, **more): pass\nf(1, key=3, extra=4)")
        expected = [("a", 1), ("b", 2), ("rest", "()"), ("key", 3), ("more", "{'extra': 4}@1")]
        self.assertEqual(list(traced.all("arguments")[0].items()), expected)

    def test_a_decorated_function_starts_at_its_def(self):
        traced = trace("import functools\n@functools.cache\ndef f(): pass\nf()")
        self.assertIn({"call": "f", "arguments": {}, "line": 3}, traced.events)

    def test_classes_and_comprehensions_are_not_calls(self):
        traced = trace("""
            same = lambda n: n
            class Table:
                size = same(1)
            def f():
                return [same(x) for x in [2]] + list(same(y) for y in [3])
            [f() for z in [0]]
        """)
        self.assertEqual(traced.all("call"), ["lambda", "f", "lambda", "lambda"])
        self.assertEqual(
            [event["line"] for event in traced.events if len(event) == 1 and "line" in event], [1, 1, 6, 5, 1, 1]
        )
        self.assertEqual(traced.all("set"), [])

    def test_none_is_a_value_only_where_values_are_returned(self):
        traced = trace("""
            def find(n):
                if n: return n
            def show():
                def inner(): return 1
                return
            find(0), show()
        """)
        self.assertEqual(traced.all("return"), ["None", None])


class Lines(unittest.TestCase):
    def assert_lines(self, source, expected):
        self.assertEqual([event["line"] for event in trace(source).events if list(event) == ["line"]], expected)

    def test_a_long_statement_is_one_step(self):
        self.assert_lines("x = max(\n  abs(1),\n  [y for y in (1, 2)][0],\n)\nif (x and\n  x):\n  pass", [1, 5, 7])

    def test_definitions_and_docstrings_are_no_steps(self):
        self.assert_lines(
            '"Doc"\nimport os\nclass A:\n  x = 1\ndef f():\n  "Doc"\n  pass\nassert f.__doc__\nf()', [8, 9, 7]
        )

    def test_each_round_of_a_loop_is_a_step(self):
        self.assert_lines("for i in range(2): pass", [1, 1, 1])
        self.assert_lines("n = 2\nwhile n:\n  n -= 1\nelse:\n  pass", [1, 2, 3, 2, 3, 2, 5])
        self.assert_lines("for i in 0, 1:\n  if i == 0:\n    continue\n  break", [1, 2, 3, 1, 2, 4])
        self.assert_lines("def f():\n  for i in 0, 1:\n    if i:\n      pass\nf()", [5, 2, 3, 2, 3, 4, 2])
        self.assert_lines("n = 0\nwhile True: n += 1; 1 / (3 - n)", [1, 2, 2, 2])

    def test_blocks_that_clean_up_do_not_repeat_their_first_line(self):
        self.assert_lines("with open(__file__):\n  pass\npass", [1, 2, 3])
        self.assert_lines("try:\n  1 / 0\nexcept Exception:\n  pass\nfinally:\n  pass", [1, 2, 3, 4, 6])


class Variables(unittest.TestCase):
    def test_only_changes_are_sent(self):
        traced = trace("""
            def f(items, n):
                n = n
                items[0].append(1)
                items[0][0] = True
                items[1].append(items[0].pop())
            f([[], []], 1)
        """)
        expected = ["[[1]@2, []@3]@1", "[[True]@2, []@3]@1", "[[]@2, [True]@3]@1"]
        self.assertEqual(traced.all("set"), [{"items": text} for text in expected])

    def test_a_change_is_sent_before_a_call_on_the_same_line(self):
        traced = trace("def f(n): pass\nitems = [1]\nf(items.pop())")
        call = traced.events.index({"call": "f", "arguments": {"n": 1}, "line": 1})
        self.assertEqual(traced.events[call - 1], {"set": {"items": "[]@1"}})

    def test_globals_are_the_data_that_a_function_names(self):
        traced = trace("""
            import math
            count, unused, n = 0, 0, 0
            def outer():
                step = 2
                def inner(n):
                    global count
                    count += step
                    return math, outer, n
                inner(1)
            outer()
        """)
        call = traced.events.index({"call": "inner", "arguments": {"n": 1}, "line": 5})
        expected = [{"globals": {"count": 0, "step": 2}}, {"line": 7}, {"globals": {"count": 2}}, {"line": 8}]
        self.assertEqual(traced.events[call + 1 : call + 5], expected)


class Generators(unittest.TestCase):
    def test_yields_and_resumptions(self):
        traced = trace("def g():\n  yield 1\n  yield\ndef h():\n  yield from g()\nlist(h())")
        expected = (
            "call h, call g, yield 1, yield 1, resume h, resume g, yield None, yield None, "
            "resume h, resume g, return None, return None"
        )
        self.assertEqual(traced.outline(), expected)

    def test_closing_adds_nothing(self):
        traced = trace(
            "def g():\n  yield 1\ndef h():\n  yield from g()\nnext(h())\ng().close()\nkept = g()\nnext(kept)"
        )
        self.assertEqual(traced.outline(), "call h, call g, yield 1, yield 1, call g, yield 1")

    def test_an_exception_thrown_in_is_no_yield(self):
        traced = trace("def g():\n  yield\nit = g()\nnext(it)\nit.throw(KeyError(1))")
        self.assertEqual(traced.outline(), "call g, yield None, resume g, raise KeyError: 1, raise KeyError: 1")

    def test_an_exception_passes_through_finally(self):
        traced = trace("def g():\n  try:\n    yield [][0]\n  finally:\n    pass\nnext(g())")
        self.assertEqual(traced.all("raise"), ["IndexError: list index out of range"] * 2)


class Exceptions(unittest.TestCase):
    def test_each_call_and_the_module_raise(self):
        traced = trace("def f(n):\n  return f(n - 1) if n else 1 / 0\nf(1)")
        self.assertEqual(traced.all("raise"), ["ZeroDivisionError: division by zero"] * 3)
        self.assertEqual((traced.status, traced.errors), (0, ""))

    def test_a_call_that_catches_returns(self):
        traced = trace("def f():\n  raise ValueError\ndef g():\n  try: f()\n  except ValueError: pass\ng()")
        self.assertEqual(traced.outline(), "call g, call f, raise ValueError, return None")

    def test_exit(self):
        self.assertEqual(trace("import sys\nsys.exit()").outline(), "")
        self.assertEqual(trace("import sys\ndef f(): sys.exit(0)\nf()").outline(), "call f, raise SystemExit: 0")
        failed = trace("import sys\nsys.exit(3)")
        self.assertEqual((failed.status, failed.outline()), (0, "raise SystemExit: 3"))

    def test_endless_recursion_ends_every_call(self):
        traced = trace("def f(n):\n  f(n + 1)\nf(0)")
        self.assertEqual(len(traced.all("raise")), len(traced.all("call")) + 1)
        self.assertIn("RecursionError", traced.events[-1]["raise"])
