"""Writes values in the forms of docs/traces.md, cut to size, without running any of the user's code."""

from __future__ import annotations

import os
import sys
from _json import encode_basestring as quoted
from collections import deque
from itertools import chain, islice
from math import log10
from operator import is_
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    SimpleNamespace,
)

TYPE_CHECKING = False  # the typing module is slow to import
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Any

MOST_ITEMS = 100
MOST_VALUES = 300
MOST_DEPTH = 30
MOST_CHARACTERS = 200
SMALLEST_CUT_INT = 10**40
LARGEST_JSON_INT = 2**53
BYTES_BETWEEN_SWEEPS = 20_000_000
CUT = "…"
BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


class Form:
    """How the objects of one class are written: as a container, as a record of fields, or as plain text."""

    def __init__(self, cls: type, folder: str) -> None:
        is_users = is_users_class(cls, folder)
        is_plain = issubclass(cls, (int, float, str, bytes, type, BaseException)) or is_enum(cls)
        self.name = cls.__name__
        self.container: Any = next((base for base in BRACKETS if issubclass(cls, base)), None)
        self.tuple_fields: Sequence[str] = getattr(cls, "_fields", ()) if self.container is tuple else ()
        self.is_record = bool(self.tuple_fields) or not self.container and (is_users or cls is SimpleNamespace)
        self.is_plain = is_plain or not (self.container or self.is_record)
        members = [member for base in reversed(cls.__mro__) for member in vars(base).values()]
        self.slots = [member for member in members if is_users and type(member) is MemberDescriptorType]
        self.has_dict = cls.__dictoffset__ != 0
        is_callable = any("__call__" in vars(base) for base in cls.__mro__)
        is_definition = cls.__module__ in ("typing", "__future__") or issubclass(cls, (type, type(sys)))
        self.is_data = not is_definition and (is_users or not is_callable)


class Values:
    """Writes values, and gives each object a number that no other object ever gets.

    That takes holding on to the objects, as Python reuses addresses. A program that could
    tell, because it has finalizers, gets addresses instead.
    """

    def __init__(self, folder: str, may_keep_objects: bool) -> None:
        self.folder = folder
        self.may_keep_objects = may_keep_objects
        self.forms: dict[type, Form] = {}
        self.snapshots: dict[int, Snapshot] = {}
        self.numbered: dict[int, tuple[int, object]] = {}
        self.last_number = 0
        self.bytes_kept = 0

    def form(self, value: object) -> Form:
        cls = type(value)
        return self.forms.get(cls) or self.forms.setdefault(cls, Form(cls, self.folder))

    def is_data(self, value: object) -> bool:
        return (self.forms.get(type(value)) or self.form(value)).is_data

    def json(self, value: object) -> str:
        if type(value) is int and -LARGEST_JSON_INT < value < LARGEST_JSON_INT:
            return str(value)
        snapshot = self.snapshots.get(id(value))
        if snapshot and snapshot.is_current():
            return snapshot.json
        if self.form(value).is_plain:
            return f'{{"$text":{quoted(plain_text(value))}}}'
        if self.bytes_kept > BYTES_BETWEEN_SWEEPS:
            self.sweep()
        snapshot = Snapshot(value, self)
        if self.may_keep_objects and snapshot.is_checkable:
            self.snapshots[id(value)] = snapshot
            self.bytes_kept += 500 + 20 * len(snapshot.json)
        return snapshot.json

    def number(self, value: object, form: Form) -> int:
        if not self.may_keep_objects:
            return id(value)
        if id(value) not in self.numbered:
            self.last_number += 1
            self.numbered[id(value)] = self.last_number, value
            self.bytes_kept += 200 + (8 * form.container.__len__(value) if form.container else 0)
        return self.numbered[id(value)][0]

    def sweep(self) -> None:
        """Lets go of the objects that the program no longer has."""
        self.snapshots.clear()
        self.bytes_kept = 0
        for address in list(self.numbered):
            if sys.getrefcount(self.numbered[address][1]) <= 2:  # ours, and the argument
                del self.numbered[address]

    def error_text(self, error: BaseException) -> str:
        """Such as "ZeroDivisionError: division by zero"."""
        cls = type(error)
        has_builtin_str = type(cls.__str__) is not FunctionType
        if has_builtin_str and all(type(part) is str or is_small_int(part) for part in error.args):
            message = str(error)
        else:
            message = ", ".join(part if type(part) is str else self.text(part) for part in error.args)
        return f"{cls.__name__}: {shortened(message)}" if message else cls.__name__

    def text(self, value: object) -> str:
        return plain_text(value) if self.form(value).is_plain else Snapshot(value, self).text


class Snapshot:
    """A container or record as it is now, with a quick way to tell later whether it has changed."""

    def __init__(self, value: object, values: Values) -> None:
        self.value = value  # Kept, so that its address is not reused.
        self.values = values
        self.is_checkable = True
        self.whole_views: list[Collection[object]] = []
        self.cut_views: list[tuple[Collection[object], list[object]]] = []
        self.contents: dict[int, tuple[Form, Sequence[str], list[object], bool]] = {}
        self.choose_contents()
        self.lengths = list(map(len, self.whole_views))
        self.items = list(chain.from_iterable(self.whole_views))

        self.written: set[int] = set()
        self.room = MOST_VALUES + MOST_ITEMS
        self.text = self.write(value, depth=0)
        self.json = f'{{"$text":{quoted(self.text)}}}'
        del self.contents, self.written

    def is_current(self) -> bool:
        for view, items in self.cut_views:
            if len(view) <= MOST_ITEMS or not all(map(is_, view, items)):
                return False
        views = self.whole_views
        if not views:
            return True
        if len(views) == 1:
            return len(views[0]) == len(self.items) and all(map(is_, views[0], self.items))
        return list(map(len, views)) == self.lengths and all(map(is_, chain.from_iterable(views), self.items))

    def choose_contents(self) -> None:
        """Opens objects breadth first, so that a big tree loses its lowest levels and not one side."""
        room = MOST_VALUES
        forms = self.values.forms
        level = [self.value]
        for _ in range(2 * MOST_DEPTH):
            next_level = []
            for value in level:
                form = forms.get(type(value)) or self.values.form(value)
                if form.is_plain or room <= 0 or id(value) in self.contents:
                    continue
                names, parts, is_cut = self.fields(value, form) if form.is_record else self.elements(value, form)
                self.contents[id(value)] = form, names, parts, is_cut
                room -= len(parts)
                next_level += parts
            if not next_level:
                return
            level = next_level

    def fields(self, value: Any, form: Form) -> tuple[Sequence[str], list[object], bool]:
        if form.tuple_fields:
            return form.tuple_fields, list(tuple.__iter__(value)), False
        fields = object.__getattribute__(value, "__dict__") if form.has_dict else {}
        if form.slots:
            self.is_checkable = False
            fields = slot_values(value, form) | fields
        return list(fields), self.watch(fields.values()), len(fields) > MOST_ITEMS

    def elements(self, value: Any, form: Form) -> tuple[Sequence[str], list[object], bool]:
        """The first items of a container. A map gives key, value, key, value and so on."""
        is_cut = form.container.__len__(value) > MOST_ITEMS
        if form.container is dict:
            pairs = zip(self.watch(dict.keys(value)), self.watch(dict.values(value)))
            return (), list(chain.from_iterable(pairs)), is_cut
        if form.container in (tuple, frozenset):  # These cannot change.
            return (), list(islice(form.container.__iter__(value), MOST_ITEMS)), is_cut
        if type(value) is not form.container:  # A subclass may have its own __iter__.
            self.is_checkable = False
            value = list(islice(form.container.__iter__(value), MOST_ITEMS))
        return (), self.watch(value), is_cut

    def watch(self, view: Collection[object]) -> list[object]:
        """The first items of a live collection, which `is_current` will look at again."""
        if len(view) <= MOST_ITEMS:
            self.whole_views.append(view)
            return list(view)
        items = list(islice(view, MOST_ITEMS))
        self.cut_views.append((view, items))
        return items

    def write(self, value: object, depth: int, is_field: bool = False) -> str:
        address = id(value)
        if address not in self.contents:
            return plain_text(value) if self.values.form(value).is_plain else CUT
        form, names, parts, is_cut = self.contents[address]
        has_identity = form.is_record or form.container is not tuple
        identity = f"@{self.values.number(value, form)}" if has_identity else ""
        if has_identity and address in self.written:
            return identity
        if form.is_record or not is_field:  # A node and its list of children are one level.
            depth += 1
        if depth > MOST_DEPTH or self.room <= 0:
            return CUT
        self.room -= len(parts)
        self.written.add(address)
        texts = [self.write(part, depth, form.is_record) for part in parts]
        if form.is_record:
            texts = [f"{name}={text}" for name, text in zip(names, texts)]
            return f"{form.name}({', '.join(texts + [CUT] * is_cut)}){identity}"
        self.written.discard(address)  # A container is written again wherever it is not inside itself.
        return container_text(form.container, texts, is_cut) + identity


def container_text(container: type, texts: list[str], is_cut: bool) -> str:
    if container is dict:
        texts = [f"{key}: {value}" for key, value in zip(texts[::2], texts[1::2])]
    elif container in (set, frozenset):
        if not texts:
            return "set()"
        texts.sort(key=set_order)
    while texts and texts[-1] == CUT:
        texts.pop()
        is_cut = True
    if is_cut:
        texts.append(CUT)
    elif container is tuple and len(texts) == 1:
        return f"({texts[0]},)"
    brackets = BRACKETS[container]
    return brackets[0] + ", ".join(texts) + brackets[1]


def set_order(text: str) -> tuple[float, str]:
    """Numbers by size, then the rest by their text."""
    is_number = text.removeprefix("-").replace(".", "", 1).isdecimal()
    return float(text) if is_number else float("inf"), text


def slot_values(value: object, form: Form) -> dict[str, object]:
    fields = {}
    for slot in form.slots:
        try:
            fields[slot.__name__] = slot.__get__(value)
        except AttributeError:  # Not set yet.
            continue
    return fields


def plain_text(value: Any) -> str:
    cls = type(value)
    if cls is int:
        return str(value) if -SMALLEST_CUT_INT < value < SMALLEST_CUT_INT else cut_int(value)
    if value is None or cls is bool or cls is float or cls is complex:
        return repr(value)
    if cls is str or cls is bytes:
        if len(value) <= MOST_CHARACTERS:
            return repr(value)
        text = repr(value[:MOST_CHARACTERS])
        return text[:-1] + CUT + text[-1]
    return uncommon_text(value, cls)


def uncommon_text(value: Any, cls: type) -> str:
    if is_enum(cls):
        fields = object.__getattribute__(value, "__dict__")
        return f"{cls.__name__}.{fields.get('_name_') or plain_text(fields.get('_value_'))}"
    for base, to_base in (int, int.__int__), (float, float.__float__), (str, str.__str__):
        if issubclass(cls, base):
            return plain_text(to_base(value))
    if cls is range:
        bounds = [value.start, value.stop] + [value.step] * (value.step != 1)
        return f"range({', '.join(map(plain_text, bounds))})"
    if issubclass(cls, BaseException):
        return f"{cls.__name__}({', '.join(map(plain_text, value.args[:3]))})"
    if cls is MethodType:
        return plain_text(value.__func__)
    if cls in (FunctionType, BuiltinFunctionType) or issubclass(cls, type):
        return str(value.__name__).strip("<>")
    if cls.__module__ == "fractions":
        return f"{plain_text(value.numerator)}/{plain_text(value.denominator)}".removesuffix("/1")
    if cls.__module__.partition(".")[0] in ("decimal", "datetime", "pathlib"):
        return shortened(str(value))
    return f"<{cls.__name__}>"


def cut_int(number: int) -> str:
    """Such as 12345…678."""
    size = abs(number)
    dropped_digits = int(log10(size)) - 7
    if dropped_digits < 2000:
        leading = size // 10**dropped_digits
    else:  # Dividing would be slow.
        leading = round(10 ** (log10(size) - dropped_digits))
    return f"{'-' if number < 0 else ''}{str(leading)[:5]}{CUT}{size % 1000:03}"


def shortened(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + CUT


def is_small_int(value: object) -> bool:
    return type(value) is int and abs(value) < SMALLEST_CUT_INT


def is_enum(cls: type) -> bool:
    return any(base.__module__ == "enum" for base in cls.__mro__)


def is_users_class(cls: type, folder: str) -> bool:
    """Whether it comes from the program, or from a module or package beside it."""
    package = str(cls.__module__).partition(".")[0]
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return package == "__main__" or file.startswith(os.path.join(folder, package))
