"""Reads a program's syntax tree: where its statements start, and which names it uses.

Python's own line events bounce around inside a long statement, and differ between versions.
So each statement gets a marker before it: code that does nothing, on a line past the end of the file.
"""

from __future__ import annotations

import ast
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
LOOPS = (ast.For, ast.AsyncFor, ast.While)

# Flags of a code object, as in the inspect module, which is slow to import.
HAS_VARARGS, HAS_VARKEYWORDS, IS_GENERATOR = 0x04, 0x08, 0x20


class Scope:
    """What the recorder needs to know about a function, or about the module."""

    def __init__(self, code: CodeType, node: ast.Module | ast.FunctionDef | ast.Lambda, marker_offset: int) -> None:
        own = own_nodes(node)
        self.code = code
        self.marker_offset = marker_offset
        self.instructions = code.co_code
        self.is_module = isinstance(node, ast.Module)
        self.is_generator = bool(code.co_flags & IS_GENERATOR)
        self.name = code.co_name.strip("<>")
        self.line: int = getattr(node, "lineno", 0)
        # A lambda has no statements to mark.
        self.lambda_line = node.body.lineno if isinstance(node, ast.Lambda) else 0
        self.returns_value = bool(self.lambda_line) or any(isinstance(n, ast.Return) and n.value for n in own)
        self.parameters = parameters(code)
        self.variables = list(dict.fromkeys([*self.parameters, *code.co_varnames, *code.co_cellvars]))
        self.outer_names = [] if self.is_module else sorted(outer_names(node))
        self.closure_names = [name for name in self.outer_names if name in code.co_freevars]
        self.global_names = [name for name in self.outer_names if name not in code.co_freevars]
        self.comprehension_names = {name for part in own for name in comprehension_names(part)}


def compile_marked(tree: ast.Module, path: str) -> tuple[CodeType, dict[int, Scope]]:
    """The program's code, and the scopes to trace by the id() of their code objects."""
    last_line = max(getattr(node, "end_lineno", 0) for node in ast.walk(tree))
    markers = Markers(offset=last_line + 1)
    nodes: dict[tuple[str, int], ast.Module | ast.FunctionDef | ast.Lambda] = {}
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            nodes[node.name, first_line] = node
            node.body = markers.marked(node.body)
        elif isinstance(node, ast.Lambda):
            nodes["<lambda>", node.lineno] = node
    tree.body = markers.marked(tree.body)
    module = compile(tree, path, "exec", dont_inherit=True)

    scopes = {id(module): Scope(module, tree, markers.offset)}
    codes = [module]
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        if function := nodes.get((code.co_name, code.co_firstlineno)):
            scopes[id(code)] = Scope(code, function, markers.offset)
    return module, scopes


class Markers:
    """The marker for line n is on line n + offset. A needlessly large offset makes Python 3.9 crawl."""

    def __init__(self, offset: int) -> None:
        self.offset = offset

    def marked(self, block: list[ast.stmt], last_line: int = 0, loop_line: int = 0) -> list[ast.stmt]:
        """The block with its markers. Statements that share a line share a marker."""
        result: list[ast.stmt] = []
        for statement in block:
            if is_step(statement):
                if statement.lineno != last_line:
                    result.append(self.marker(statement.lineno))
                last_line = statement.lineno
                self.mark_inside(statement, loop_line)
            if isinstance(statement, ast.Continue):
                result.append(self.marker(loop_line))
            result.append(statement)
        return result

    def mark_inside(self, statement: ast.stmt, loop_line: int) -> None:
        line = statement.lineno
        for field in ("body", "orelse", "finalbody"):
            block = getattr(statement, field, None)
            if block and field == "body" and isinstance(statement, LOOPS):
                statement.body = [*self.marked(block, line, loop_line=line), self.marker(line)]
            elif block:
                setattr(statement, field, self.marked(block, line, loop_line))
        # The `except` or `case` that is chosen counts as a statement.
        for clause in clauses(statement):
            line = getattr(clause, "pattern", clause).lineno
            clause.body = [self.marker(line), *self.marked(clause.body, line, loop_line)]

    def marker(self, line: int) -> ast.stmt:
        """The statement `[]`. The compiler would remove `pass`."""
        empty_list = ast.List([], ast.Load())
        statement = ast.Expr(empty_list)
        for node in (statement, empty_list):
            node.lineno = node.end_lineno = line + self.offset
            node.col_offset = node.end_col_offset = 0
        return statement


def clauses(statement: ast.stmt) -> list[ast.ExceptHandler]:
    return [*getattr(statement, "handlers", []), *getattr(statement, "cases", [])]


def is_step(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return not isinstance(statement.value.value, str)
    return not isinstance(statement, (*DEFINITIONS, ast.Global, ast.Nonlocal))


def parameters(code: CodeType) -> list[str]:
    """The names in the order of the `def`. The code object has *args after the keyword-only ones."""
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keyword_only = [next(names) for _ in range(code.co_kwonlyargcount)]
    varargs = [next(names)] if code.co_flags & HAS_VARARGS else []
    varkeywords = [next(names)] if code.co_flags & HAS_VARKEYWORDS else []
    return positional + varargs + keyword_only + varkeywords


def own_nodes(scope: ast.AST) -> list[ast.AST]:
    """Everything in the scope, without the insides of its functions and classes."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            nodes += ast.iter_child_nodes(node)
    return nodes


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def comprehension_names(node: ast.AST) -> set[str]:
    if not isinstance(node, COMPREHENSIONS):
        return set()
    return {name for loop in node.generators for name in names_in(loop.target)}


def outer_names(node: ast.AST) -> set[str]:
    """The variables that this code uses, other than the locals of functions and comprehensions in it."""
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, FUNCTIONS):
        body = node.body if isinstance(node.body, list) else [node.body]
        return {name for part in body for name in outer_names(part)} - local_names(node)
    names = {name for part in ast.iter_child_nodes(node) for name in outer_names(part)}
    if isinstance(node, COMPREHENSIONS):
        return names - comprehension_names(node) | outer_names(node.generators[0].iter)
    return names


def local_names(function: ast.AST) -> set[str]:
    nodes = own_nodes(function)
    loops = [node for node in nodes if isinstance(node, ast.comprehension)]
    loop_targets = {part for loop in loops for part in ast.walk(loop.target)}
    bound: set[str] = set()
    declared: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in loop_targets:
            bound.add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            declared.update(node.names)
        elif isinstance(name := getattr(node, "name", None), str):  # def, class, import, except or case
            bound.add(getattr(node, "asname", None) or name)
    return bound - declared
