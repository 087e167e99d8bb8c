"""Runs the user's program as Python itself would, with the recorder watching."""

from __future__ import annotations

import ast
import builtins
import os
import sys
from types import CodeType, GeneratorType, ModuleType

from recorder import Recorder
from statements import compile_marked, outer_names
from streams import Events, capture_streams
from values import Values

# Room for 2,600 calls, each behind a few decorators.
RECURSION_LIMIT = 12_000
CALL_NAME = "--call"


class Refusal(Exception):
    """Why there is no trace, in words for the user."""


def main(startup_modules: set[str], path: str, source_path: str, call: str | None = None) -> int:
    with open(source_path, encoding="utf-8") as file:
        source = file.read()
    allow_deep_recursion()
    try:
        trace(path, source, call, startup_modules)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return 0


def trace(path: str, source: str, call: str | None, startup_modules: set[str]) -> None:
    tree = parse(source, path, "exec")
    expression = None if call is None else parse_call(call)
    if expression is not None:
        from main_part import without_main_part

        tree = without_main_part(tree, expression)
    code, scopes = compile_marked(tree, path)

    events = Events()
    folder = os.path.dirname(os.path.realpath(path))
    has_finalizers = "__del__" in source or "weakref" in source
    values = Values(folder, may_keep_objects=not has_finalizers)
    recorder = Recorder(scopes, values, events)
    namespace = become_program(path, folder, startup_modules)
    capture_streams(events)
    if expression is not None:
        set_up(code, namespace, values, events)
        code = compile_call(expression, namespace, path)

    try:
        with recorder:
            result = eval(code, namespace)
            if type(result) is GeneratorType:
                for _ in result:
                    pass
    except BaseException as error:  # noqa: BLE001 - whatever ends the program is part of its trace
        if expression is not None and not recorder.has_seen_call:
            raise Refusal(f"{CALL_NAME} {call}: {values.error_text(error)}") from None
        if not (isinstance(error, SystemExit) and error.code in (None, 0)):
            recorder.end_with(error)
    events.stop_buffering()


def parse(source: str, name: str, mode: str) -> ast.Module:
    """The syntax tree of code that compiles. An expression is its only statement."""
    import warnings

    try:
        # Some mistakes, such as `return` outside a function, are found only by compiling.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, name, mode, dont_inherit=True)
        return ast.parse(source, name)
    except SyntaxError as error:
        raise Refusal(syntax_message(error, source, name)) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Refusal(f"Python cannot read {name}: {error}") from None


def syntax_message(error: SyntaxError, source: str, name: str) -> str:
    import traceback

    error.filename = name
    lines = source.split("\n")
    if error.lineno and error.lineno <= len(lines):
        error.text = lines[error.lineno - 1] + "\n"
    return "".join(traceback.format_exception_only(type(error), error)).rstrip()


def parse_call(call: str) -> ast.expr:
    statement = parse(call.strip(), CALL_NAME, "eval").body[0]
    assert isinstance(statement, ast.Expr)
    if not any(isinstance(node, ast.Call) for node in ast.walk(statement)):
        raise Refusal(f"{CALL_NAME} {call}: this calls nothing. Give a call with its arguments, such as fib(5).")
    return statement.value


def compile_call(expression: ast.expr, namespace: dict[str, object], path: str) -> CodeType:
    unknown = sorted(outer_names(expression) - namespace.keys() - vars(builtins).keys())
    if unknown:
        raise Refusal(f"{CALL_NAME} uses {unknown[0]}, which {path} does not define at its top level.")
    return compile(ast.Expression(expression), CALL_NAME, "eval", dont_inherit=True)


def set_up(code: CodeType, namespace: dict[str, object], values: Values, events: Events) -> None:
    """Runs what a call needs from the program, with no output and no input."""
    events.is_silent = True
    try:
        exec(code, namespace)  # noqa: S102 - running the program is the purpose
    except BaseException as error:  # noqa: BLE001 - the user is told, whatever it is
        assert error.__traceback__ and error.__traceback__.tb_next
        line = error.__traceback__.tb_next.tb_lineno
        problem = f"it fails with {values.error_text(error)}"
        if isinstance(error, EOFError):
            problem = f"it reads input. Put the value in the call, or leave out {CALL_NAME}."
        raise Refusal(f"{CALL_NAME} needs line {line} of {code.co_filename}, but {problem}") from None
    events.is_silent = False


def become_program(path: str, folder: str, startup_modules: set[str]) -> dict[str, object]:
    """Makes this process look like `python3 PATH`, and returns the program's globals."""
    # The program may have modules of its own with the same names as those that we loaded.
    for name in sys.modules.keys() - startup_modules:
        if any(os.path.exists(os.path.join(place, name + ".py")) for place in (folder, sys.path[0])):
            del sys.modules[name]
    sys.path[0] = folder
    sys.argv = [path]
    program = ModuleType("__main__")
    vars(program).update(__file__=os.path.abspath(path), __builtins__=builtins, __cached__=None)
    sys.modules["__main__"] = program
    return vars(program)


def allow_deep_recursion() -> None:
    set_limit = sys.setrecursionlimit

    def set_no_lower(limit: int, /) -> None:
        set_limit(max(limit, RECURSION_LIMIT))

    set_limit(RECURSION_LIMIT)
    sys.setrecursionlimit = set_no_lower
    if sys.version_info >= (3, 12):
        use_python_lru_cache()


def use_python_lru_cache() -> None:
    """From Python 3.12, calls that pass through C have a limit of their own, as low as 500.

    The functools module has the same cache in Python, and uses it if the one in C is missing.
    """
    vars(__import__("_functools")).pop("_lru_cache_wrapper", None)
    sys.modules.pop("functools", None)
