"""Turns state, rules and messages into the bytes that a save holds, and back."""

import re
from typing import TypeVar

import msgspec

from entrepot.core.texts import text
from entrepot.kernel import Ruleset, World
from entrepot.kernel.effects import effect_steps
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.kernel.state import saved_state
from entrepot.kernel.systems import installed
from entrepot.storage import migrations
from entrepot.storage.failures import damaged, newer
from entrepot.storage.savefile import SaveFile, Snapshot
from entrepot.storage.soundness import flaw_in

T = TypeVar("T")

# A later release may add a field or a choice without raising the format. These parts have passed
# their checksum, so an unknown name in them is no damage.
UNKNOWN_NAME = re.compile(r"Object contains unknown field|Invalid (enum )?value '")


class Envelope(msgspec.Struct):
    """Each part names its own format, so the old snapshots of a save need no rewriting."""

    format: int
    content: msgspec.Raw


def encode(part: msgspec.Struct) -> bytes:
    return msgspec.json.encode({"format": migrations.FORMAT_VERSION, "content": part})


def rules_of(save: SaveFile) -> Ruleset:
    rules = decode(save, "rules", save.fact("rules") or b"", whole_ruleset())
    steps = {effect.on for source in rules.effect_sources.values() for effect in source.effects}
    if unknown := (steps - effect_steps().keys()) | (set(rules.systems) - installed().keys()):
        raise newer(save.name, text("newer-rules", name=min(unknown)))
    return rules


def world_at(save: SaveFile, snapshot: Snapshot, rules: Ruleset) -> World:
    state = decode(save, "state", snapshot.state, saved_state())
    if flaw := flaw_in(state, rules):
        raise damaged(save.name, flaw)
    return World(state, rules)


def decode(save: SaveFile, part: migrations.Part, encoded: bytes, schema: type[T]) -> T:
    envelope = _parse(save, encoded, Envelope)
    if envelope.format > migrations.FORMAT_VERSION:
        raise newer(save.name, text("newer-format", format=envelope.format))
    if envelope.format < 1:
        raise damaged(save.name, text("damage-unknown-format", format=envelope.format))
    content = bytes(envelope.content)
    if envelope.format < migrations.FORMAT_VERSION:
        document = _parse(save, content, migrations.Document)
        try:
            migrations.migrate(part, document, envelope.format)
        except (LookupError, TypeError, AttributeError):
            cause = text("damage-wrong-format", part=part, format=envelope.format)
            raise damaged(save.name, cause) from None
        content = msgspec.json.encode(document)
    return _parse(save, content, schema, envelope.format == migrations.FORMAT_VERSION)


def _parse(save: SaveFile, encoded: bytes, schema: type[T], may_be_newer: bool = False) -> T:
    try:
        return msgspec.json.decode(encoded, type=schema)
    except (msgspec.DecodeError, UnicodeError, RecursionError, TypeError) as error:
        complaint = newer if may_be_newer and UNKNOWN_NAME.match(str(error)) else damaged
        raise complaint(save.name, str(error)) from None
