"""The news of war and treaties."""

from entrepot.core.ids import Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable, Silent, Stock, Urgent
from entrepot.systems.war.rules import Fate, Motive
from entrepot.systems.war.state import Terms


class _TreatyNews(Event, frozen=True):
    topic = "diplomacy"


class PowersMet(Notable, _TreatyNews, frozen=True):
    other: Seat


class PeaceMade(Notable, _TreatyNews, frozen=True):
    other: Seat


class WarDeclared(Urgent, _TreatyNews, frozen=True):
    other: Seat
    motive: Motive = ""
    in_truce: bool = False


class TalksHeld(Notable, _TreatyNews, frozen=True):
    host: Seat


class RivalPaidOff(Notable, _TreatyNews, frozen=True):
    other: Seat
    gold: int


class ForcesWithdrawn(Notable, _TreatyNews, frozen=True):
    other: Seat
    units: int


class FavourRefused(Notable, _TreatyNews, frozen=True):
    host: Seat


class DealMade(Notable, _TreatyNews, frozen=True):
    """`seat` proposed it."""

    other: Seat
    offered: Terms
    demanded: Terms
    peace: bool


class DealRefused(Notable, _TreatyNews, frozen=True):
    other: Seat


class Battle(Silent, Event, frozen=True):
    """`seat` attacked `other`. An empty type is a stand-in, or the guns of a fort."""

    other: Seat
    tile: Tile
    origin: Tile
    unit: UnitId
    attacker_type: str
    defender: UnitId
    defender_type: str
    attack: int
    defence: int
    won: bool
    loser_fate: Fate
    settlement: SettlementId = 0
    village: int = 0
    attacker_home: int = 0
    defender_home: int = 0
    hopeless: bool = False


class _Fight(Event, frozen=True):
    """As one side saw it. The facts after the tile are those of `battle.Sides`."""

    tile: Tile
    own: str
    enemy: str
    stand_in: str
    flag: Seat
    known_by: str


class FightWon(Notable, _Fight, frozen=True): ...


class FightLost(Urgent, _Fight, frozen=True):
    fate: Fate
    reduced_to: str = ""


class UnitPromoted(Notable, Event, frozen=True):
    unit: UnitId
    promotion: str


class UnitCaptured(Notable, Event, frozen=True):
    other: Seat
    unit: UnitId
    type: str
    tile: Tile


class SettlementCaptured(Urgent, Event, frozen=True):
    other: Seat
    settlement: SettlementId
    gold: int


class OutpostDestroyed(Urgent, Event, frozen=True):
    other: Seat
    tile: Tile


class ShipEscaped(Notable, Event, frozen=True):
    other: Seat
    tile: Tile
    type: str
    pursuer: str


class ShipDamaged(Notable, Event, frozen=True):
    unit: UnitId
    type: str
    yard: SettlementId
    """0 for the home port."""
    turns: int


class ShipSunk(Urgent, Event, frozen=True):
    unit: UnitId
    type: str
    tile: Tile


class PassengersDrowned(Urgent, Event, frozen=True):
    type: str
    tile: Tile
    passengers: list[str]
    """A colonist by profession, and any other by type."""


class CargoLost(Urgent, Event, frozen=True):
    type: str
    tile: Tile
    goods: Stock


class LostWithSettlement(Urgent, Event, frozen=True):
    settlement: SettlementId
    units: list[str]


class ShipRepaired(Notable, Event, frozen=True):
    unit: UnitId


class ShipSlowed(Event, frozen=True):
    unit: UnitId
    tile: Tile


class CargoLooted(Event, frozen=True):
    unit: UnitId
    good: str
    tons: int
