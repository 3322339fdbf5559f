"""Plays a save's journal again from its first snapshot."""

from collections.abc import Iterable
from itertools import chain

import msgspec

from entrepot.core.release import VERSION
from entrepot.core.texts import text
from entrepot.game.commands import apply, decode_command
from entrepot.game.digest import digest
from entrepot.host.record import GameRecord
from entrepot.kernel import World
from entrepot.kernel.checking import check
from entrepot.storage import codec
from entrepot.storage.savefile import Entry


class Replay(msgspec.Struct, omit_defaults=True):
    digest: str
    matches: bool
    note: str = ""


def play_again(world: World, entries: Iterable[Entry]) -> str | None:
    """Stops at a command that is not allowed, and says which."""
    for number, (seat, given) in enumerate(entries, start=1):
        try:
            command = decode_command(given)
        except msgspec.ValidationError:
            command = None
        if command is None or check(world, seat, command):
            written = msgspec.json.encode(given).decode()
            return text("replay-not-allowed", number=number, command=written)
        apply(world, seat, command)
    return None


def replay(record: GameRecord) -> Replay:
    save = record.save
    start = save.start_of_journal()
    world = codec.world_at(save, start, record.rules)
    stop = play_again(world, chain.from_iterable(save.journal(after=start.position)))
    notes = [stop] if stop else []
    reached = digest(world.state)
    matches = not stop and reached == digest(record.world().state)
    if start.position:
        notes.append(text("replay-recovered", turn=start.turn))
    if others := [release for release in record.head.releases if release != VERSION]:
        notes.append(text("replay-other-release", others=", ".join(others), release=VERSION))
    return Replay(reached, matches, " ".join(notes))
