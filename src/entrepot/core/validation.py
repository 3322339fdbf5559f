"""Explains every way in which typed data misses its schema; msgspec stops at the first."""

import json
from collections.abc import Iterator
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec

from entrepot.core.files import BadInput, suggestion

Key = tuple[str | int, ...]

FAULTS_SHOWN = 20

PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "with a length of",
}


class Fault(NamedTuple):
    key: Key
    cause: str
    hint: str = ""

    def __str__(self) -> str:
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.key)
        line = f"{place.removeprefix('.')}: {self.cause}" if place else self.cause
        return f"{line}\n  {self.hint}" if self.hint else line


class Part(NamedTuple):
    """A value within a table or a list, and the type that it should have."""

    name: str | int
    value: Any
    schema: Any


def converted(value: object, schema: Any, source: object) -> Any:
    """The value as its schema's type, or a complaint that names the source and each fault."""
    try:
        return msgspec.convert(value, schema)
    except (msgspec.ValidationError, UnicodeError):
        found = type_faults(value, schema)[:FAULTS_SHOWN]
        raise BadInput("\n".join(f"{source}: {fault}" for fault in found)) from None


def type_faults(value: object, schema: Any, key: Key = ()) -> list[Fault]:
    try:
        msgspec.convert(value, schema)
    except (msgspec.ValidationError, UnicodeError) as error:
        return list(_faults_within(value, schema, key)) or [_reworded(error, value, key)]
    return []


def unwrapped(schema: Any) -> tuple[Any, tuple[object, ...]]:
    """A type without its annotations or its `| None`, and the annotations."""
    if get_origin(schema) is Annotated:
        inner, *notes = get_args(schema)
        kind, more = unwrapped(inner)
        return kind, (*more, *notes)
    kinds = _alternatives(schema)
    return unwrapped(kinds[0]) if len(kinds) == 1 and kinds[0] is not schema else (schema, ())


def parts(value: object, schema: Any) -> Iterator[Part]:
    """Whatever stands where the schema expects something, the keys of a dict included."""
    kind, _ = unwrapped(schema)
    origin, given = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and (struct := _struct_for(value, kind)):
        fields = fields_of(struct)
        yield from (Part(name, value[name], fields[name].type) for name in value if name in fields)
    elif isinstance(value, dict) and origin is dict:
        for name, item in value.items():
            yield Part(name, name, given[0])
            yield Part(name, item, given[1])
    elif isinstance(value, list) and origin in (list, tuple):
        schemas = given if origin is tuple and ... not in given else given[:1] * len(value)
        yield from map(Part, range(len(value)), value, schemas)


def is_struct(schema: Any) -> bool:
    return isinstance(schema, type) and issubclass(schema, msgspec.Struct)


@cache
def fields_of(struct: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}


def _alternatives(schema: Any) -> list[Any]:
    if get_origin(schema) in (Union, UnionType):
        return [kind for kind in get_args(schema) if kind is not NoneType]
    return [schema]


def _struct_for(table: dict[str, Any], kind: Any) -> Any:
    """The struct that a table should be, chosen by its tag where there are several."""
    if is_struct(kind):
        return kind
    for struct in filter(is_struct, _alternatives(kind)):
        if table.get(struct.__struct_config__.tag_field) == struct.__struct_config__.tag:
            return struct
    return None


def _faults_within(value: object, schema: Any, key: Key) -> Iterator[Fault]:
    for part in parts(value, schema):
        yield from type_faults(part.value, part.schema, (*key, part.name))
    kind, _ = unwrapped(schema)
    if isinstance(value, dict) and (struct := _struct_for(value, kind)):
        yield from _faults_of_keys(value, struct, key)
    elif isinstance(value, dict) and all(map(is_struct, _alternatives(kind))):
        configs = [each.__struct_config__ for each in _alternatives(kind)]
        tag = str(value.get(configs[0].tag_field, ""))
        cause = f'"{tag}" is not one of the choices' if tag else "this key is missing"
        yield Fault((*key, configs[0].tag_field), cause, suggestion(tag, [c.tag for c in configs]))
    elif isinstance(value, str) and (choices := _choices_of(kind)):
        yield Fault(key, f'"{value}" is not one of the choices', suggestion(value, choices))


def _faults_of_keys(table: dict[str, Any], struct: Any, key: Key) -> Iterator[Fault]:
    fields = fields_of(struct)
    for name in table:
        if name not in fields and name != struct.__struct_config__.tag_field:
            yield Fault((*key, name), "this key is not known", suggestion(str(name), fields))
    for name, field in fields.items():
        if field.required and name not in table:
            yield Fault(key, f'the key "{name}" is missing')


def _choices_of(schema: Any) -> list[str]:
    if isinstance(schema, type) and issubclass(schema, Enum):
        return [str(member.value) for member in schema]
    return list(map(str, get_args(schema))) if get_origin(schema) is Literal else []


def _reworded(error: Exception, value: object, key: Key) -> Fault:
    expected = str(error).partition(", got")[0].partition(" - at ")[0].replace(" | null", "")
    for jargon, words in PLAIN_WORDS.items():
        expected = expected.replace(jargon, words)
    shown = json.dumps(value) if isinstance(value, bool | None) else repr(value)[:60]
    return Fault(key, f"{expected[:1].lower()}{expected[1:]}, but found {shown}")
