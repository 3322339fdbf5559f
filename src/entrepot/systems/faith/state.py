"""What a save holds of faith and relics."""

from entrepot.core.ids import NOBODY, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import SavedState
from entrepot.systems.faith.rules import NO_RELIGION, CreedId


class Relic(SavedState):
    """It lies in a building, goes with a commander, or waits in its owner's treasury."""

    seat: Seat
    settlement: SettlementId = 0
    building: str = ""
    commander: UnitId = 0

    @property
    def slotted(self) -> bool:
        return bool(self.settlement or self.commander)


class Religion(SavedState):
    founder: Seat = NOBODY
    """NOBODY once its last player has left it. Its centres stand all the same."""
    converts: list[Seat] = []
    affinities: list[str] = []
    neighbour: CreedId = NO_RELIGION
    """The first other religion that it met."""
    had_convert: bool = False
    gift: str = ""
    """The card that its founder picked for the converts."""

    def members(self) -> list[Seat]:
        return [] if self.founder == NOBODY else [self.founder, *self.converts]


class Believer(SavedState):
    """One player's standing in matters of faith."""

    creed: CreedId = NO_RELIGION
    beliefs: list[str] = []
    may_change: bool = False
    """A civic has just been completed, so cards may be taken out of their slots."""
    turns_held: int = 0
    won_over: list[int] = []
    """The settlements whose conversion has been rewarded, as the next is for powers."""
    powers_won_over: list[int] = []


class Congregation(SavedState):
    """The faith of one settlement."""

    urban: CreedId = NO_RELIGION
    zeal: int = 0
    centres: dict[Tile, CreedId] = {}
    rural: dict[Tile, CreedId] = {}


class PowerFaith(SavedState):
    creed: CreedId = NO_RELIGION
    pressure: dict[CreedId, int] = {}


class Ministry(SavedState):
    """What a unit has spent its charges on."""

    used: int = 0
    built_in: list[SettlementId] = []


class Grudge(SavedState):
    """One sphere's tally of losses to another."""

    sphere: str
    against: str
    losses: int = 0


class Faith(SavedState):
    religions: dict[CreedId, Religion] = {}
    believers: dict[Seat, Believer] = {}
    congregations: dict[SettlementId, Congregation] = {}
    powers: dict[int, PowerFaith] = {}
    ministries: dict[UnitId, Ministry] = {}
    grudges: list[Grudge] = []
    relics: dict[str, Relic] = {}

    def creed_of(self, seat: Seat) -> CreedId:
        return self.believers[seat].creed if seat in self.believers else NO_RELIGION

    def affinities_of(self, seat: Seat) -> list[str]:
        creed = self.creed_of(seat)
        return self.religions[creed].affinities if creed else []
