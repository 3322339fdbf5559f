"""What a save says about itself, so that it can be listed without being loaded."""

import re

import msgspec
from msgspec.structs import replace

from entrepot.core.texts import ENGLISH, reading_in, retold, text
from entrepot.host.fame import Laurel, laurels_of
from entrepot.host.runner import people_at
from entrepot.kernel import World
from entrepot.rulesets.loader import shipped_name
from entrepot.storage import codec
from entrepot.storage.failures import damaged
from entrepot.storage.savefile import IDENTITY_DIGITS, SaveFile
from entrepot.systems.scenarios.rules import ScenarioRules


class SavedTurn(msgspec.Struct):
    turn: int
    date: str


class Label(msgspec.Struct):
    nation: str
    colour: str
    emblem: str
    ruleset: str
    difficulty: str
    turn: int
    date: str
    ended: bool
    turns: list[SavedTurn]
    """Those that the game can be taken back to."""
    mods: list[str] = []
    laurel: Laurel | None = None
    runners_up: list[Laurel] = []
    """The other people who played at this machine."""
    powers: int = 0
    """How many are still in the game."""

    def laurels(self) -> list[Laurel]:
        return [self.laurel, *self.runners_up] if self.laurel else []

    def as_read(self) -> "Label":
        """It is saved in English."""
        return replace(
            self,
            nation=shipped_name(self.nation),
            ruleset=shipped_name(self.ruleset),
            difficulty=shipped_name(self.difficulty),
            date=retold(self.date, "date-"),
            turns=[SavedTurn(each.turn, retold(each.date, "date-")) for each in self.turns],
            laurel=self.laurel and self.laurel.as_read(),
            runners_up=[each.as_read() for each in self.runners_up],
        )


class Head(msgspec.Struct):
    revision: int
    """Rises with every change, an undo included."""
    saved_at: float
    label: Label
    releases: list[str]
    """The releases that wrote the journal."""
    left_out: list[str] = []
    position: int | None = None
    """That of the latest snapshot, so that its loss can be told."""

    def left_out_as_read(self) -> list[str]:
        """Each is saved in English, and may end in how often it was so."""
        lines = (re.split(r"(?= \(\d+\)$)", each) for each in self.left_out)
        return [retold(what, "left-out-") + "".join(count) for what, *count in lines]


def read_head(save: SaveFile) -> Head:
    return codec.decode(save, "head", save.fact("head") or b"", Head)


def read_identity(save: SaveFile) -> str:
    identity = save.fact("identity") or b""
    if not re.fullmatch(b"[0-9a-f]{%d}" % IDENTITY_DIGITS, identity):
        raise damaged(save.name, text("damage-no-identity"))
    return identity.decode()


@reading_in(ENGLISH)
def label_of(world: World, turns: list[int]) -> Label:
    nation, calendar = world.nation(people_at(world)[0]), world.rules.calendar
    laurels = laurels_of(world)
    return Label(
        nation=nation.name,
        colour=nation.colour,
        emblem=nation.emblem,
        ruleset=world.of(ScenarioRules).name or world.rules.name,
        mods=world.rules.mods,
        difficulty=world.difficulty.name,
        turn=world.turn,
        date=calendar.date(world.turn),
        ended=world.state.ending is not None,
        turns=[SavedTurn(turn, calendar.date(turn)) for turn in turns],
        laurel=next(iter(laurels), None),
        runners_up=laurels[1:],
        powers=len(world.powers()),
    )
