"""Everything about a game that is saved."""

from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import Any, cast

import msgspec
from msgspec import field

from entrepot.core.ids import NOBODY, Seat, SettlementId, UnitId
from entrepot.kernel.base import Event, Question, SavedState, Urgent
from entrepot.kernel.catalogue import declared
from entrepot.kernel.land import Map
from entrepot.kernel.nations import Handicap, Nation
from entrepot.kernel.settlements import Settlement
from entrepot.kernel.systems import manifests
from entrepot.kernel.units import Unit
from entrepot.kernel.villages import Village


class Options(SavedState):
    open_books: bool = True
    """Show forecasts made from the market's hidden counters."""
    cheats: bool = False
    stories: bool = True
    """Tell the stories that are marked optional, as the ruleset's own are."""
    quirks: dict[str, bool] = {}
    """True keeps the original's behaviour. A quirk not named here is as the ruleset has it."""


class Cursor(SavedState):
    """The next step to run. Once every seat has played, `seat` is NOBODY for the round's end."""

    seat: Seat = 0
    step: str = ""
    """The step's name; empty for the first."""
    company: dict[Seat, str] = {}
    """Those who play this round at the same time, each with its own next step."""


class Ending(SavedState):
    kind: str
    winner: Seat = NOBODY
    cause: str = ""


class GameState(SavedState):
    """What every game has. `saved_state` adds a field for each system's own."""

    seed: int
    difficulty: str
    map: Map
    options: Options = field(default_factory=Options)
    handicap: Handicap = "original"
    """That of the computer's seats."""
    turn: int = 0
    cursor: Cursor = field(default_factory=Cursor)
    rolls: dict[str, int] = {}
    """How often each random stream has been rolled."""
    last_id: int = 0
    nations: list[Nation] = []
    units: dict[UnitId, Unit] = {}
    settlements: dict[SettlementId, Settlement] = {}
    villages: dict[int, Village] = {}
    questions: list[Question] = []
    ending: Ending | None = None
    together: bool = False
    """People play at the same time."""


class GameEnded(Urgent, Event, frozen=True):
    ending: str

    public = concerns_all = True


@cache
def saved_state() -> type[GameState]:
    parts = [(key, kind | None, None) for each in manifests() for key, kind in each.state.items()]
    questions: Any = ("questions", GenericAlias(list, reduce(or_, declared(Question).values())), [])
    return cast(
        type[GameState],
        msgspec.defstruct("SavedGameState", [questions, *parts], bases=(GameState,)),
    )
