"""Turns what sys.settrace reports into events."""

from __future__ import annotations

import sys
from _json import encode_basestring as quoted
from opcode import opmap
from types import FrameType

from statements import Scope
from streams import Events
from values import Values

TYPE_CHECKING = False  # the typing module is slow to import
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any

    from _typeshed import TraceFunction

RETURNS = {opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in opmap}
RERAISES = {opmap["RERAISE"], opmap["RAISE_VARARGS"]}
UNSET = object()


class Recorder:
    """Traces the code inside a `with` block."""

    def __init__(self, scopes: dict[int, Scope], values: Values, events: Events) -> None:
        self.scopes = scopes
        self.values = values
        self.events = events
        self.stack: list[Call] = []
        self.has_seen_call = False
        self.lines_seen: set[int] = set()
        self.sent_globals: dict[str, str] = {}

    def __enter__(self) -> None:
        sys.settrace(self.on_call)

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        scope = self.scopes.get(id(frame.f_code))
        if scope is None:
            return None
        caller = self.stack[-1] if self.stack else None
        if caller and not caller.is_announced:
            caller.announce()
        call = Call(self, scope, frame, caller)
        self.stack.append(call)
        # A generator may be waking only to be closed. Its next event will tell.
        if not (scope.is_generator or scope.is_module):
            call.announce()
        return call.on_event

    def end_with(self, error: BaseException) -> None:
        """Reports an uncaught exception. Calls are still open if it struck inside the tracer."""
        open_calls = [call for call in self.stack if call.is_announced and not call.scope.is_module]
        for _ in range(len(open_calls) + 1):
            self.events.send(f'{{"raise":{quoted(self.values.error_text(error))}}}')


class Call:
    """A running function, the module, or a generator from one `yield` to the next."""

    def __init__(self, recorder: Recorder, scope: Scope, frame: FrameType, caller: Call | None) -> None:
        self.recorder = recorder
        self.send = recorder.events.send
        self.scope = scope
        self.frame = frame
        self.caller = caller
        self.resumes = frame.f_trace is not None
        self.is_announced = scope.is_module
        self.sent_locals: dict[str, str] = {}
        self.error = ""
        self.error_offset = -1

    def announce(self) -> None:
        scope = self.scope
        if self.caller:
            self.caller.send_changes(is_mid_statement=True)
        variables = self.frame.f_locals
        arguments = self.changes(scope.parameters, variables, self.sent_locals)
        resumes = ',"resumes":true' if self.resumes else ""
        self.send(f'{{"call":"{scope.name}","arguments":{{{arguments}}},"line":{scope.line}{resumes}}}')
        self.is_announced = self.recorder.has_seen_call = True
        for name in scope.outer_names:
            self.recorder.sent_globals.pop(name, None)
        if self.resumes:
            self.send_changes()
            self.send_line((self.frame.f_lineno or scope.line) % scope.marker_offset)
        else:
            self.send_globals(variables)
        if scope.lambda_line:
            self.send_line(scope.lambda_line)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> TraceFunction | None:
        if not self.is_announced:
            if event == "exception" and argument[0] is GeneratorExit:
                self.recorder.stack.pop()
                frame.f_trace = None
                return None
            self.announce()
        if event == "line":
            line = (frame.f_lineno or 0) - self.scope.marker_offset
            if line > 0:
                self.send_changes()
                self.send_line(line)
        elif event == "return":
            self.finish(argument)
        elif argument[2] is not None:  # The StopIteration that ends a loop has no traceback.
            self.error = self.recorder.values.error_text(argument[1])
            self.error_offset = frame.f_lasti
        return frame.f_trace

    def send_line(self, line: int) -> None:
        self.send(f'{{"line":{line}}}')
        if line not in self.recorder.lines_seen:
            # If this line hangs inside one operation, the flushing thread gets no turn.
            self.recorder.lines_seen.add(line)
            self.recorder.events.flush()

    def finish(self, result: object) -> None:
        scope, frame = self.scope, self.frame
        self.send_changes()
        self.recorder.stack.pop()
        del self.frame, self.caller  # Holding a frame would keep its variables alive.
        if scope.is_module:
            return
        # Python reports a return, a yield and an exception alike. The last instruction tells them apart.
        instruction = scope.instructions[frame.f_lasti]
        has_raised = result is None and (instruction in RERAISES or frame.f_lasti == self.error_offset)
        if instruction in RETURNS:
            has_value = result is not None or scope.returns_value
            self.send(f'{{"return":{self.recorder.values.json(result) if has_value else "null"}}}')
        elif scope.is_generator and not has_raised:
            self.send(f'{{"yield":{self.recorder.values.json(result)}}}')
        else:
            error = self.error or self.recorder.values.error_text(sys.exc_info()[1] or RuntimeError())
            self.send(f'{{"raise":{quoted(error)}}}')

    def send_changes(self, is_mid_statement: bool = False) -> None:
        scope = self.scope
        variables: Mapping[str, object]
        if scope.is_module:
            variables = self.frame.f_globals
            names = [name for name in list(variables) if not name.startswith("__")]
        else:
            variables = self.frame.f_locals
            names = scope.variables
            if is_mid_statement and scope.comprehension_names:
                # From Python 3.12, a running comprehension keeps its variables among the function's.
                names = [name for name in names if name not in scope.comprehension_names]
        if changes := self.changes(names, variables, self.sent_locals):
            self.send(f'{{"set":{{{changes}}}}}')
        if scope.outer_names:
            self.send_globals(variables)

    def send_globals(self, variables: Mapping[str, object]) -> None:
        scope, sent = self.scope, self.recorder.sent_globals
        changes = self.changes(scope.global_names, self.frame.f_globals, sent)
        if scope.closure_names:
            closure_changes = self.changes(scope.closure_names, variables, sent)
            changes = ",".join(filter(None, [changes, closure_changes]))
        if changes:
            self.send(f'{{"globals":{{{changes}}}}}')

    def changes(self, names: Iterable[str], variables: Mapping[str, object], sent: dict[str, str]) -> str:
        """The JSON members for those variables that differ from `sent`, which is brought up to date."""
        values = self.recorder.values
        members = []
        for name in names:
            value = variables.get(name, UNSET)
            if value is UNSET or not (name in self.scope.parameters or values.is_data(value)):
                continue
            json = values.json(value)
            if json != sent.get(name):
                sent[name] = json
                members.append(f'"{name}":{json}')
        return ",".join(members)
