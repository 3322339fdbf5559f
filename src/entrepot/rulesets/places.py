"""Walks a ruleset's raw tables beside their schema."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

import msgspec

from entrepot.core.shapes import Key, bare, is_struct, item_schemas

Tables = dict[str, Any]


class Place(NamedTuple):
    key: Key
    value: Any
    schema: Any
    field: str
    """As `Struct.field`, or `Struct.field.key` where the value is itself a key."""


def places(value: object, schema: Any, key: Key = (), field: str = "") -> Iterator[Place]:
    """Every value that is where the schema expects one, whether or not it is of the right type."""
    schema = bare(schema)
    yield Place(key, value, schema, field)
    if isinstance(value, dict) and is_struct(schema):
        fields = fields_of(schema)
        for name in filter(fields.__contains__, value):
            yield from places(value[name], fields[name], (*key, name), f"{schema.__name__}.{name}")
    elif isinstance(value, dict) and get_origin(schema) is dict:
        name_schema, item_schema = get_args(schema)
        for name, item in value.items():
            yield Place((*key, name), name, bare(name_schema), f"{field}.key")
            yield from places(item, item_schema, (*key, name), field)
    elif isinstance(value, list) and get_origin(schema) in (list, tuple):
        for index, pair in enumerate(zip(value, item_schemas(schema, len(value)), strict=False)):
            yield from places(*pair, (*key, index), field)


@cache
def fields_of(struct: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(struct)}


def lookup(tables: object, key: Key) -> Any:
    """The value at a key, or None."""
    for part in key:
        if isinstance(tables, dict):
            tables = tables.get(part)
        elif isinstance(tables, list) and isinstance(part, int) and part < len(tables):
            tables = tables[part]
        else:
            return None
    return tables
