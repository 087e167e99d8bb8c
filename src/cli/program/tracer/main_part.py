"""Takes the main part out of a program, and leaves what one call needs.

Imports and definitions always stay. Any other statement stays if it sets or changes a
variable that is needed, unless it is a demonstration: one that runs a recursive function.
"""

from __future__ import annotations

import ast

from statements import DEFINITIONS, FUNCTIONS, clauses, names_in, outer_names

# `tree.insert(4)` is recursive, but it builds the data and demonstrates nothing.
BUILDING_VERBS = ("add", "append", "build", "create", "init", "insert", "load", "make", "push", "put", "union")
MAIN_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")
LIBRARY_SETTINGS = ("sys.path.", "sys.set", "random.seed(", "seed(", "os.chdir")


def without_main_part(tree: ast.Module, call: ast.expr) -> ast.Module:
    selection = Selection(tree, call)
    return ast.Module(selection.pruned(selection.top_level), type_ignores=[])


class Selection:
    """The statements that the call needs. Functions and methods are known by name alone."""

    def __init__(self, tree: ast.Module, call: ast.expr) -> None:
        self.functions: dict[str, list[ast.AST]] = {}
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                self.functions.setdefault(node.name, []).append(node)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                for name in assigned_names(node):
                    self.functions.setdefault(name, []).append(node.value)
        self.uses = {name: set().union(*map(self.functions_in, nodes)) for name, nodes in self.functions.items()}
        self.demonstrated = {name for name in self.functions if self.is_recursive(name)}
        if isinstance(call, ast.Call):
            self.demonstrated.add(called_name(call))

        self.top_level = [part for statement in tree.body for part in unguarded(statement, tree)]
        self.spoilt = self.spoilt_variables()
        self.kept: set[ast.stmt] = set()
        # For each needed variable, the last line that needs it. Later assignments do not matter.
        self.needed: dict[str, float] = {}
        self.aliases: set[str] = set()
        self.need(call, float("inf"))
        # Keeping one statement may make others needed, so go round until nothing changes.
        before = None
        while before != self.progress():
            before = self.progress()
            for statement in self.top_level:
                self.consider(statement, statement.end_lineno or statement.lineno)

    def spoilt_variables(self) -> dict[int, set[str]]:
        """By each top-level statement's last line: those that an earlier demonstration may have changed.

        That does not run, so a later change to them would give a state that the program never has.
        """
        by_line: dict[int, set[str]] = {}
        spoilt: set[str] = set()
        for statement in self.top_level:
            by_line[statement.end_lineno or statement.lineno] = spoilt
            if not isinstance(statement, DEFINITIONS) and self.is_demonstration(statement):
                spoilt = spoilt | outer_names(statement)
            spoilt = spoilt - assigned_names(statement)
        return by_line

    def progress(self) -> object:
        return len(self.kept), len(self.aliases), dict(self.needed)

    def functions_in(self, node: ast.AST) -> set[str]:
        """The program's functions, classes and methods that this code names."""
        methods = {called_name(part) for part in ast.walk(node) if isinstance(part, ast.Call)}
        return (outer_names(node) | methods) & self.functions.keys()

    def reachable(self, names: set[str]) -> set[str]:
        found = list(names)
        for name in found:
            found += self.uses[name].difference(found)
        return set(found)

    def is_recursive(self, name: str) -> bool:
        is_class = isinstance(self.functions[name][0], ast.ClassDef)
        return not is_class and name in self.reachable(self.uses[name])

    def variables_of(self, node: ast.AST) -> set[str]:
        """The module's variables that this code may use, also through the functions it runs."""
        functions = [part for name in self.reachable(self.functions_in(node)) for part in self.functions[name]]
        return outer_names(node).union(*map(outer_names, functions))

    def need(self, node: ast.AST, line: float) -> None:
        for name in self.variables_of(node):
            self.needed[name] = max(line, self.needed.get(name, 0))

    def consider(self, statement: ast.stmt, line: int) -> None:
        """Keeps the statement if it is needed. `line` is where the top-level statement around it ends."""
        self.note_aliases(statement)
        inner = [part for block in blocks(statement) for part in block]
        for part in inner:
            self.consider(part, line)
        if self.kept.intersection(inner) if inner else self.is_needed(statement, line):
            self.kept.add(statement)
            for node in evaluated_parts(statement):
                self.need(node, line)
            # A loop that is kept must still end.
            if isinstance(statement, (ast.For, ast.While)):
                self.kept.update(part for part in ast.walk(statement) if isinstance(part, (ast.Break, ast.Continue)))

    def note_aliases(self, statement: ast.stmt) -> None:
        """After `last = head` or `for row in grid`, a change to the one is a change to the other."""
        if isinstance(statement, ast.Assign) and self.is_wanted(root_name(statement.value)):
            self.aliases |= assigned_names(statement)
        elif isinstance(statement, ast.For) and any(map(self.is_wanted, names_in(statement.iter))):
            self.aliases |= names_in(statement.target)

    def is_wanted(self, name: str) -> bool:
        return name in self.needed or name in self.aliases

    def is_needed(self, statement: ast.stmt, line: int) -> bool:
        if isinstance(statement, DEFINITIONS):
            return True
        if isinstance(statement, ast.Expr) and ast.unparse(statement).startswith(LIBRARY_SETTINGS):
            return True
        assigned = {name for name in assigned_names(statement) if self.needed.get(name, 0) >= line}
        if self.is_demonstration(statement):
            # `tree = parse(text)` makes the data, whereas `items = sort(items)` spoils it.
            value = statement.value if isinstance(statement, (ast.Assign, ast.AnnAssign)) else None
            return value is not None and bool(assigned - outer_names(value))
        return bool(assigned) or any(map(self.is_wanted, self.changed_names(statement) - self.spoilt[line]))

    def is_demonstration(self, statement: ast.stmt) -> bool:
        called = {called_name(part) for part in ast.walk(statement) if isinstance(part, ast.Call)}
        run = {name for name in called & self.functions.keys() if not self.is_builder(name)}
        return any(not self.is_builder(name) for name in self.reachable(run) & self.demonstrated)

    def is_builder(self, name: str) -> bool:
        return isinstance(self.functions[name][0], ast.ClassDef) or first_word(name) in BUILDING_VERBS

    def changed_names(self, statement: ast.stmt) -> set[str]:
        """The variables whose objects the statement may change."""
        names = stored_into(statement)
        if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
            is_users = called_name(call) in self.functions
            if isinstance(call.func, ast.Attribute):
                names.add(root_name(call.func))
            if is_users or called_name(call).startswith(("shuffle", "heap", "insort")):
                names |= {root_name(argument) for argument in call.args}
            if is_users:
                names |= self.variables_of(call.func) - self.functions.keys()
        return names

    def pruned(self, block: list[ast.stmt]) -> list[ast.stmt]:
        kept = [statement for statement in block if statement in self.kept]
        for statement in kept:
            for inner in blocks(statement):
                inner[:] = self.pruned(inner) or [ast.copy_location(ast.Pass(), statement)]
        return kept


def unguarded(statement: ast.stmt, tree: ast.Module) -> list[ast.stmt]:
    """Opens `if __name__ == "__main__"`, for the sake of variables that exist nowhere else."""
    if not (isinstance(statement, ast.If) and ast.unparse(statement.test) in MAIN_TESTS):
        return [statement]
    others = [other for other in tree.body if other is not statement]
    defined = set().union(*map(assigned_names, others))
    own = assigned_names(statement) - defined
    return [
        part
        for part in statement.body
        if isinstance(part, DEFINITIONS) or (own & names_in(part) and not defined & assigned_names(part))
    ]


def blocks(statement: ast.stmt) -> list[list[ast.stmt]]:
    if isinstance(statement, DEFINITIONS):
        return []
    own = [getattr(statement, field, []) for field in ("body", "orelse", "finalbody")]
    return [block for block in own + [clause.body for clause in clauses(statement)] if block]


def evaluated_parts(node: ast.AST) -> list[ast.AST]:
    """What a statement works out by itself: not its blocks, nor the bodies of its functions."""
    parts: list[ast.AST] = []
    for part in ast.iter_child_nodes(node):
        if not isinstance(part, ast.stmt):
            parts += evaluated_parts(part) if hasattr(part, "body") and not isinstance(part, ast.expr) else [part]
        elif isinstance(node, ast.ClassDef):
            parts += evaluated_parts(part) if isinstance(part, FUNCTIONS) else [part]
    return [part for part in parts if not (isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))]


def assigned_names(statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return set()
    names = [part for part in ast.walk(statement) if isinstance(part, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)} & outer_names(statement)


def stored_into(statement: ast.stmt) -> set[str]:
    """Such as grid, for `grid[0][1] = 5`."""
    places = [part for part in ast.walk(statement) if isinstance(part, (ast.Attribute, ast.Subscript))]
    return {root_name(place) for place in places if not isinstance(place.ctx, ast.Load)}


def root_name(node: ast.expr) -> str:
    """Such as tree, for `tree.children[0].add`."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        if isinstance(node, ast.Call) and not isinstance(node.func, ast.Attribute):
            return ""
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def first_word(name: str) -> str:
    """Such as add, for add_edge, addEdge and _add."""
    spaced = "".join(" " + letter if letter.isupper() else letter for letter in name)
    words = spaced.replace("_", " ").lower().split()
    return words[0] if words else ""
