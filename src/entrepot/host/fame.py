"""The hall of fame: the best finished games, which stay in it when their saves are deleted."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from entrepot.core.files import BadInput, read_text
from entrepot.core.texts import retold, text
from entrepot.host.runner import people_at
from entrepot.kernel import World
from entrepot.rulesets.loader import shipped_name
from entrepot.storage.failures import failure_reported
from entrepot.systems.europe.state import Europe
from entrepot.systems.independence.rules import EndingRules
from entrepot.systems.independence.score import final_score, rating
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.views.score import verdict

FILE_NAME = "hall-of-fame.json"
PLACES = 10


class Laurel(msgspec.Struct, frozen=True):
    rating: int
    score: int
    nation: str
    difficulty: str
    date: str
    ending: str
    seed: int
    """Tells two games with the same result from two copies of one."""

    def as_read(self) -> "Laurel":
        """It is kept in English."""
        return replace(
            self,
            nation=shipped_name(self.nation),
            difficulty=shipped_name(self.difficulty),
            date=retold(self.date, "date-"),
            ending=retold(self.ending, "verdict-"),
        )


def laurels_of(world: World) -> list[Laurel]:
    """One for each person, best first, in a finished game of the rated kind with no cheats."""
    ending = world.state.ending
    if ending is None or not world.of(EndingRules).retirement_year or world.of(Europe).cheated:
        return []
    if world.of(ScenarioRules).name:
        return []
    scores = {seat: final_score(world, seat) for seat in people_at(world)}
    return [
        Laurel(
            rating=rating(world, points),
            score=points,
            nation=world.nation(seat).name,
            difficulty=world.difficulty.name,
            date=world.rules.calendar.date(world.turn),
            ending=verdict(world, seat, ending).title,
            seed=world.state.seed,
        )
        for seat, points in sorted(scores.items(), key=lambda each: -each[1])
    ]


def enter_hall(folder: Path, newcomers: Iterable[Laurel]) -> list[Laurel]:
    """The hall, best first, once these have been given their chance of a place."""
    path = folder / FILE_NAME
    kept = _read(path)
    ranked = sorted(
        dict.fromkeys([*kept, *newcomers]), key=lambda each: (-each.rating, -each.score)
    )
    best = ranked[:PLACES]
    if best != kept:
        with failure_reported(FILE_NAME):
            draft = path.with_suffix(".new")
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(best)))
            draft.replace(path)
    return best


def _read(path: Path) -> list[Laurel]:
    if not path.exists():
        return []
    try:
        return msgspec.json.decode(read_text(path), type=list[Laurel])
    except msgspec.DecodeError as error:
        raise BadInput(text("fame-garbled", file=path, cause=error)) from None
