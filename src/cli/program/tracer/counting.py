"""Counts the calls that an expression makes for growing n, and records nothing else.

program/counting.rs describes the lines that are written to the file of results.
"""

from __future__ import annotations

import ast
import copy
import os
import sys
from types import CodeType, FrameType, GeneratorType

from main_part import without_main_part
from running import (
    CALL_NAME,
    Refusal,
    allow_deep_recursion,
    become_program,
    compile_call,
    parse,
    parse_call,
    set_up,
)
from statements import IS_GENERATOR, outer_names
from streams import Events
from values import Values

TYPE_CHECKING = False  # the typing module is slow to import
if TYPE_CHECKING:
    from _typeshed import TraceFunction

IS_FUNCTION = 0x1  # the flag that the code of a module or a class lacks
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def main(
    startup_modules: set[str], work: str, path: str, source_path: str, call: str, results: str, first: str, last: str
) -> int:
    """`work` is calls or depth."""
    with open(source_path, encoding="utf-8") as file:
        source = file.read()
    allow_deep_recursion()
    with open(results, "w", encoding="utf-8", errors="replace", newline="\n") as file:
        try:
            program = Program(path, source, call, startup_modules)
            for n in range(int(first), int(last) + 1):
                print(program.outcome(n, work), file=file, flush=True)
        except Refusal as refusal:
            print(refusal, file=sys.stderr)
            print("refused", file=file)
    return 0


class Program:
    def __init__(self, path: str, source: str, call: str, startup_modules: set[str]) -> None:
        tree = parse(source, path, "exec")
        expression = parse_call(call)
        if "n" not in outer_names(expression):
            raise Refusal(f"{CALL_NAME} {call}: this has no n to grow. Write it like fib(n).")
        self.path = path
        self.folder = os.path.dirname(os.path.realpath(path))
        self.startup_modules = startup_modules
        self.code = compile(without_main_part(tree, without_n(expression)), path, "exec", dont_inherit=True)
        self.call_with_n = ast.parse(f"lambda n: ({ast.unparse(expression)})", mode="eval").body
        self.functions = functions_in(self.code)
        self.values = Values(self.folder, may_keep_objects=False)
        self.events = Events()

    def outcome(self, n: int, work: str) -> str:
        # The definitions run again, so that no memo table holds the answers for an earlier n.
        namespace = become_program(self.path, self.folder, self.startup_modules)
        set_up(self.code, namespace, self.values, self.events)
        call_with_n = eval(compile_call(self.call_with_n, namespace, self.path), namespace)
        counter = Counter(self.functions)
        sys.settrace(counter.count_call if work == "calls" else counter.go_deeper)
        try:
            result = call_with_n(n)
            if type(result) is GeneratorType:
                for _ in result:
                    pass
            # Python stops tracing when the stack is full, and the program may have caught that error.
            if sys.gettrace() is None:
                raise RecursionError
        except RecursionError:
            return f"deep {sys.getrecursionlimit()}"
        except BaseException as error:  # noqa: BLE001 - whatever ends the call leaves a gap
            return "exception " + self.values.error_text(error).replace("\n", " ")
        finally:
            sys.settrace(None)
        return f"counts {counter.calls} {counter.deepest}"


class Counter:
    """It counts either calls or depth, since depth takes twice as long."""

    def __init__(self, functions: set[int]) -> None:
        self.functions = functions
        self.calls = 0
        self.depth = 0
        self.deepest = 0

    def count_call(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        code = frame.f_code
        # A generator that wakes has a trace function already, and is no new call.
        if id(code) in self.functions and frame.f_trace is None:
            self.calls += 1
            if code.co_flags & IS_GENERATOR:
                frame.f_trace_lines = False
                return self.ignore
        return None

    def ignore(self, _frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        return self.ignore

    def go_deeper(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        if id(frame.f_code) not in self.functions:
            return None
        self.depth += 1
        self.deepest = max(self.deepest, self.depth)
        frame.f_trace_lines = False
        return self.come_back

    def come_back(self, _frame: FrameType, event: str, _argument: object) -> TraceFunction | None:
        if event == "return":
            self.depth -= 1
        return self.come_back


def functions_in(module: CodeType) -> set[int]:
    """The id() of each function's code."""
    codes = [module]
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return {id(code) for code in codes if code.co_flags & IS_FUNCTION and code.co_name not in COMPREHENSIONS}


def without_n(expression: ast.expr) -> ast.expr:
    """Otherwise the call would seem to need the program's own `n = int(input())`."""
    renamed = copy.deepcopy(expression)
    for node in ast.walk(renamed):
        if isinstance(node, ast.Name) and node.id == "n":
            node.id = "<n>"
    return renamed
