"""How values are written."""

import re
import unittest

from tracing import trace

NODE = """
class Node:
    def __init__(self, left=None, right=None):
        self.left, self.right = left, right
"""


def written(*expressions, prelude=""):
    """The text of each value. The prelude is a module beside the program, so it makes no events."""
    calls = "".join(f"show({expression})\n" for expression in expressions)
    traced = trace(f"from prelude import *\ndef show(shown): pass\n{calls}", files={"prelude.py": prelude})
    assert not traced.all("raise") and not traced.output, traced.events
    return [arguments["shown"] for arguments in traced.all("arguments")]


class Forms(unittest.TestCase):
    def assert_written(self, expected, prelude=""):
        self.assertEqual(dict(zip(expected, written(*expected, prelude=prelude))), expected)

    def test_plain_values(self):
        self.assert_written({"-7": -7, "2**64": "18446744073709551616", "True": "True", "0.5": "0.5", "b'a'": "b'a'"})
        self.assert_written({"float('nan')": "nan", "'é\\n'": "'é\\n'", "'\\ud800'": "'\\ud800'", "(1,)": "(1,)"})

    def test_containers(self):
        expected = {
            "{10, 9, -1, 'b', 'a'}": "{-1, 9, 10, 'a', 'b'}@1",
            "set()": "set()@2",
            "deque([1])": "[1]@3",
            "Counter('aa')": "{'a': 2}@4",
            "defaultdict(list, a=(1, 2))": "{'a': (1, 2)}@5",
            "OrderedDict(a=1)": "{'a': 1}@6",
            "[[0]] * 2": "[[0]@8, [0]@8]@7",
        }
        self.assert_written(expected, "from collections import *")

    def test_records(self):
        prelude = (
            "import collections, dataclasses\n"
            "Point = collections.namedtuple('Point', 'x y')\n"
            "@dataclasses.dataclass\nclass Box:\n  size: int\n"
            "class Slim:\n  __slots__ = 'a', 'b'\n  def __init__(self): self.a = 1\n"
        )
        self.assert_written(
            {"Point(1, 2)": "Point(x=1, y=2)@1", "Box(3)": "Box(size=3)@2", "Slim()": "Slim(a=1)@3"}, prelude
        )

    def test_library_objects(self):
        prelude = "import enum\nfrom fractions import Fraction\nclass Peg(enum.IntEnum):\n  A = 1\n"
        expected = {
            "Peg.A": "Peg.A",
            "Fraction(3, 4)": "3/4",
            "range(3)": "range(0, 3)",
            "len": "len",
            "lambda: 0": "lambda",
            "object()": "<object>",
            "KeyError('k')": "KeyError('k')",
        }
        self.assert_written(expected, prelude)

    def test_cycles_and_shared_records(self):
        prelude = NODE + "ring = []\nring.append(ring)\nleaf = Node()\n"
        self.assert_written(
            {"ring": "[@1]@1", "Node(leaf, leaf)": "Node(left=Node(left=None, right=None)@2, right=@2)@3"}, prelude
        )

    def test_an_identity_is_never_reused(self):
        traced = trace("def f(items): pass\nfor _ in range(40): f([0] * 300_000)")
        self.assertEqual(len({arguments["items"] for arguments in traced.all("arguments")}), 40)


class Cuts(unittest.TestCase):
    def test_long_values(self):
        numbers, text = written("list(range(10**6))", "'a' * 10**6")
        self.assertEqual(numbers, str(list(range(100)))[:-1] + ", …]@1")
        self.assertEqual(text, "'" + "a" * 200 + "…'")

    def test_huge_ints(self):
        texts = written("10**40 - 1", "10**50 - 1", "-(2**200)", "10**9000", "123456789 * 10**9000 + 678")
        self.assertEqual(texts, ["9" * 40, "99999…999", "-16069…376", "10000…000", "12345…678"])

    def test_a_doubling_value(self):
        [text] = written("pair", prelude="pair = 0\nfor _ in range(200): pair = [pair, pair]")
        self.assertLess(len(text), 3000)

    def test_a_long_chain(self):
        [text] = written("chain", prelude=NODE + "chain = None\nfor _ in range(5000): chain = Node(chain)")
        self.assertEqual(text.count("Node("), 30)

    def test_a_big_tree_keeps_both_sides(self):
        [text] = written("full(12)", prelude=NODE + "def full(n): return Node(full(n - 1), full(n - 1)) if n else None")
        leftmost = text[: text.index("…")].count("Node(")
        rightmost = len(re.findall("@", text[text.rindex("…") :]))
        self.assertEqual((leftmost, rightmost), (8, 7))


class NoSideEffects(unittest.TestCase):
    def test_no_user_code_runs(self):
        traced = trace("""
            def loud(*_): print("ran")
            class Record:
                __repr__ = __str__ = __eq__ = __len__ = __getattribute__ = __bool__ = loud
                size = property(loud)
            class Items(list):
                __iter__ = __len__ = __repr__ = loud
            class Failure(Exception):
                __str__ = loud
            items, numbers = Items([1]), iter([1, 2])
            items.append(Record())
            print(list(numbers))
            raise Failure("why", Record())
        """)
        self.assertEqual(traced.output, "[1, 2]\n")
        self.assertIn({"items": "[1, Record()@2]@1"}, traced.all("set"))
        self.assertEqual(traced.all("raise"), ["Failure: why, Record()@3"])

    def test_finalizers_run_on_time(self):
        traced = trace("class A:\n  def __del__(self): print('gone')\na = [A()]\na = None\nprint('after')")
        self.assertEqual(traced.output, "gone\nafter\n")
