"""The news of war and treaties."""

from entrepot.kernel import Event, Rank, Seat, SettlementId, Stock, Tile, UnitId
from entrepot.systems.war.rules import Fate


class _TreatyNews(Event, frozen=True):
    topic = "diplomacy"


class PowersMet(_TreatyNews, frozen=True):
    other: Seat

    rank = Rank.NOTABLE


class PeaceMade(_TreatyNews, frozen=True):
    other: Seat

    rank = Rank.NOTABLE


class WarDeclared(_TreatyNews, frozen=True):
    other: Seat

    rank = Rank.URGENT


class TalksHeld(_TreatyNews, frozen=True):
    host: Seat

    rank = Rank.NOTABLE


class RivalPaidOff(_TreatyNews, frozen=True):
    other: Seat
    gold: int

    rank = Rank.NOTABLE


class ForcesWithdrawn(_TreatyNews, frozen=True):
    other: Seat
    units: int

    rank = Rank.NOTABLE


class FavourRefused(_TreatyNews, frozen=True):
    host: Seat

    rank = Rank.NOTABLE


class PeaceDealAgreed(_TreatyNews, frozen=True):
    other: Seat

    rank = Rank.NOTABLE


class PeaceDealRefused(_TreatyNews, frozen=True):
    other: Seat

    rank = Rank.NOTABLE


class Battle(Event, frozen=True):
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

    rank = Rank.SILENT


class FightWon(Event, frozen=True):
    tile: Tile
    own: str
    enemy: str

    rank = Rank.NOTABLE


class FightLost(Event, frozen=True):
    tile: Tile
    own: str
    enemy: str
    result: str

    rank = Rank.URGENT


class UnitPromoted(Event, frozen=True):
    unit: UnitId
    promotion: str

    rank = Rank.NOTABLE


class UnitCaptured(Event, frozen=True):
    other: Seat
    unit: UnitId
    type: str
    tile: Tile

    rank = Rank.NOTABLE


class SettlementCaptured(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    gold: int

    rank = Rank.URGENT


class OutpostDestroyed(Event, frozen=True):
    other: Seat
    tile: Tile

    rank = Rank.URGENT


class ShipEscaped(Event, frozen=True):
    other: Seat
    tile: Tile
    type: str
    pursuer: str

    rank = Rank.NOTABLE


class ShipDamaged(Event, frozen=True):
    unit: UnitId
    type: str
    yard: str
    turns: int

    rank = Rank.NOTABLE


class ShipSunk(Event, frozen=True):
    unit: UnitId
    type: str
    tile: Tile

    rank = Rank.URGENT


class PassengersDrowned(Event, frozen=True):
    type: str
    tile: Tile
    passengers: list[str]
    """A colonist by profession, and any other by type."""

    rank = Rank.URGENT


class CargoLost(Event, frozen=True):
    type: str
    tile: Tile
    goods: Stock

    rank = Rank.URGENT


class LostWithSettlement(Event, frozen=True):
    settlement: SettlementId
    units: list[str]

    rank = Rank.URGENT


class ShipRepaired(Event, frozen=True):
    unit: UnitId

    rank = Rank.NOTABLE


class ShipSlowed(Event, frozen=True):
    unit: UnitId
    tile: Tile


class CargoLooted(Event, frozen=True):
    unit: UnitId
    good: str
    tons: int
