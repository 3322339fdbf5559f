"""Makes a new game of all that is sound in a damaged save, which is only read."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from entrepot.core.files import BadInput
from entrepot.core.release import VERSION
from entrepot.core.texts import text
from entrepot.host.label import Head, label_of, read_head
from entrepot.host.record import GameRecord, write_facts
from entrepot.host.replay import play_again
from entrepot.host.runner import people_at
from entrepot.kernel import Ruleset, World
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.storage import codec, reading
from entrepot.storage.failures import Damaged
from entrepot.storage.savefile import SPARE_RULES, SaveFile, Snapshot
from entrepot.views.messages import SavedMessage


class Recovery(NamedTuple):
    record: GameRecord
    sound: str
    """How far the game goes, in words."""


def recover(path: Path, name: str) -> Recovery:
    save = reading.salvage(path, name)
    encoded_rules = save.fact("rules") or save.fact(SPARE_RULES)
    if not encoded_rules or not save.turns():
        raise Damaged(text("recovery-too-little", file=name))
    was = None
    with suppress(Damaged):
        was = read_head(save)
    with save.transaction():
        world, position = _furthest(
            save, codec.decode(save, "rules", encoded_rules, whole_ruleset())
        )
        save.forget_after(position)
        save.forbid_undo()
        _drop_garbled_messages(save, world)
        save.set_latest(Snapshot(position, world.turn, codec.encode(world.state)))
        label, releases = label_of(world, save.turns()), was.releases if was else [VERSION]
        write_facts(save, encoded_rules, Head(0, time.time(), label, releases, [], position))
    is_whole = was is not None and was.position == position
    date = world.rules.calendar.date(world.turn)
    sound = text("recovery-whole" if is_whole else "recovery-partial", date=date, turn=world.turn)
    return Recovery(GameRecord(save), sound)


def what_is_sound(path: Path, name: str) -> str:
    """Empty if nothing is."""
    with suppress(BadInput):
        return recover(path, name).sound
    return ""


@contextmanager
def recovery_offered(path: Path) -> Iterator[None]:
    """Adds to a complaint of damage what can be recovered, and by which command."""
    try:
        yield
    except Damaged as error:
        if sound := what_is_sound(path, str(path)):
            how = text("recovery-how")
            raise Damaged(f"{error} {sound} {how}") from None
        raise


def _drop_garbled_messages(save: SaveFile, world: World) -> None:
    """Those of format 1 had no checksum."""
    for told in [each for seat in people_at(world) for each in save.messages(seat)]:
        try:
            codec.decode(save, "message", told, SavedMessage)
        except BadInput:
            save.forget_message(told)


def _furthest(save: SaveFile, rules: Ruleset) -> tuple[World, int]:
    """The last sound snapshot, played on by as much of the journal as follows it."""
    snapshot = save.latest()
    changes = list(save.journal(after=snapshot.position))
    world = codec.world_at(save, snapshot, rules)
    allowed = next((n for n, each in enumerate(changes) if play_again(world, each)), len(changes))
    if allowed < len(changes):  # or half a change would stay
        world = codec.world_at(save, snapshot, rules)
        play_again(world, (entry for change in changes[:allowed] for entry in change))
    return world, snapshot.position + allowed
