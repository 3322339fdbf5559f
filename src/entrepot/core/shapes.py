"""Explains every way in which typed data misses its schema; msgspec stops at the first."""

import json
from collections.abc import Iterator
from enum import Enum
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
    "`null`": "null",
    ">=": "of at least",
    "<=": "of at most",
    "> ": "above ",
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


def converted(value: object, schema: Any, source: object) -> Any:
    """The value as its schema's type, or a complaint that names the source and each fault."""
    try:
        return msgspec.convert(value, schema)
    except (msgspec.ValidationError, UnicodeError):
        found = faults(value, schema)[:FAULTS_SHOWN]
        raise BadInput("\n".join(f"{source}: {fault}" for fault in found)) from None


def faults(value: object, schema: Any, key: Key = ()) -> list[Fault]:
    try:
        msgspec.convert(value, schema)
    except (msgspec.ValidationError, UnicodeError) as error:
        return list(_faults_within(value, bare(schema), key)) or [_reworded(error, value, key)]
    return []


def bare(schema: Any) -> Any:
    """A type without its constraints, its new name or its `| None`."""
    if get_origin(schema) is Annotated:
        return bare(get_args(schema)[0])
    if hasattr(schema, "__supertype__"):
        return bare(schema.__supertype__)
    kinds = _alternatives(schema)
    return bare(kinds[0]) if len(kinds) == 1 and kinds[0] is not schema else schema


def _alternatives(schema: Any) -> list[Any]:
    if get_origin(schema) in (Union, UnionType):
        return [kind for kind in get_args(schema) if kind is not NoneType]
    return [schema]


def is_struct(schema: Any) -> bool:
    return isinstance(schema, type) and issubclass(schema, msgspec.Struct)


def item_schemas(schema: Any, count: int) -> tuple[Any, ...]:
    """The type of each item of a list or tuple."""
    given = get_args(schema)
    return given if get_origin(schema) is tuple and ... not in given else given[:1] * count


def _faults_within(value: object, schema: Any, key: Key) -> Iterator[Fault]:
    origin = get_origin(schema)
    if isinstance(value, dict) and is_struct(schema):
        yield from _faults_of_struct(value, schema, key)
    elif isinstance(value, dict) and all(map(is_struct, _alternatives(schema))):
        yield from _faults_of_tagged(value, _alternatives(schema), key)
    elif isinstance(value, dict) and origin is dict:
        name_schema, item_schema = get_args(schema)
        for name, item in value.items():
            yield from faults(name, name_schema, (*key, name))
            yield from faults(item, item_schema, (*key, name))
    elif isinstance(value, list) and origin in (list, tuple):
        for place, pair in enumerate(zip(value, item_schemas(schema, len(value)), strict=False)):
            yield from faults(*pair, (*key, place))
    elif isinstance(value, str) and (choices := _choices_of(schema)):
        yield Fault(key, f'"{value}" is not one of the choices', suggestion(value, choices))


def _faults_of_struct(table: dict[str, Any], schema: Any, key: Key) -> Iterator[Fault]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(schema)}
    for name, value in table.items():
        if name in fields:
            yield from faults(value, fields[name].type, (*key, name))
        elif name != schema.__struct_config__.tag_field:
            yield Fault((*key, name), "this key is not known", suggestion(str(name), fields))
    for name, field in fields.items():
        if field.required and name not in table:
            yield Fault(key, f'the key "{name}" is missing')


def _faults_of_tagged(table: dict[str, Any], kinds: list[Any], key: Key) -> Iterator[Fault]:
    tag_field = kinds[0].__struct_config__.tag_field
    by_tag = {kind.__struct_config__.tag: kind for kind in kinds}
    tag = str(table.get(tag_field, ""))
    if tag in by_tag:
        yield from _faults_of_struct(table, by_tag[tag], key)
    else:
        cause = f'"{tag}" is not one of the choices' if tag else "this key is missing"
        yield Fault((*key, tag_field), cause, suggestion(tag, by_tag))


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
