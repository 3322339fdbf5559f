"""Plays a save's journal again from its first snapshot."""

import msgspec

from entrepot.core.release import VERSION
from entrepot.game.commands import apply, check, decode_command
from entrepot.game.digest import digest
from entrepot.host.record import Record
from entrepot.storage import codec


class Replay(msgspec.Struct, omit_defaults=True):
    digest: str
    matches: bool
    note: str = ""


def replay(record: Record) -> Replay:
    save = record.save
    world = codec.world_at(save, save.earliest(), record.rules)
    notes = []
    for number, (seat, text) in enumerate(save.journal(), start=1):
        try:
            command = decode_command(msgspec.json.decode(text))
        except (msgspec.DecodeError, TypeError):
            command = None
        if command is None or check(world, seat, command):
            notes.append(f"Command {number} of the journal is not allowed: {text}.")
            break
        apply(world, seat, command)
    reached = digest(world.state)
    matches = not notes and reached == digest(record.world().state)
    if others := [release for release in record.head.releases if release != VERSION]:
        notes.append(
            f"The journal was written by release {', '.join(others)}, and this is {VERSION}. "
            "Only within one release is a replay sure to match."
        )
    return Replay(reached, matches, " ".join(notes))
