"""Fighting by land and sea."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import NOWHERE, ProfessionId, Seat, SettlementId, Tile, UnitId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.goods import Stock
from entrepot.model.treaties import Dealings, Graded

Fate = Literal["", "demoted", "captured", "destroyed", "damaged", "sunk"]


class Mercy(Rule, frozen=True):
    """How one of the easier difficulties softens a human's fights."""

    early_relief_one_in: Natural = 0
    early_divisor: Positive = 1
    spares_stand_in: bool = False
    defence_divisor: Positive = 1
    attack_multiplier: Positive = 1


class CombatRules(Rule, frozen=True):
    """Cover is counted in quarters of a defender's strength."""

    points_per_stat: Positive
    attack_percent: Natural
    veteran: ProfessionId
    veteran_percent: Natural
    colony_cover: Natural
    cover_per_wall: Natural
    village_cover: Annotated[list[Natural], Entries(4)]
    capital_multiplier: Positive
    fortified_cover: Natural
    fortified_up_to: Natural
    armed_from: Positive
    unarmed_divisor: Positive
    field_artillery_divisor: Positive
    walled_artillery_multiplier: Positive
    bombard_percent: Natural
    crown_field_percent: Graded
    human_edge: Graded
    chief_colony_edge: Graded
    early_turns: Natural
    mercy: dict[Annotated[str, Names("difficulty", ("difficulties",))], Mercy]
    stand_in: Natural
    militia: Natural
    militia_muskets: Natural
    village_horses: Natural
    hopeless_against_artillery: list[UnitTypeId]
    demotions: dict[UnitTypeId, UnitTypeId]
    prizes: list[UnitTypeId]
    promotions: dict[ProfessionId, ProfessionId]
    promotion_ease: dict[ProfessionId, Natural]
    continentals: dict[UnitTypeId, UnitTypeId]
    bells_kept: tuple[Natural, Positive]


class NavalRules(Rule, frozen=True):
    speed_base: Natural
    speed_per_move: Natural
    speed_per_filled_hold: Natural
    speed_multipliers: dict[UnitTypeId, Positive]
    speed_bonuses: dict[UnitTypeId, Natural]
    privateer: UnitTypeId
    frigate: UnitTypeId
    crown_ship: UnitTypeId
    unmasked_percent: Graded
    most_work: dict[UnitTypeId, Positive]
    shore_work_multiplier: Positive
    drydock_work: Positive
    port_work: Positive
    large_fleet: Natural
    obsolete_from_turn: dict[UnitTypeId, Natural]
    colonists_per_hold: Positive
    holds_needed: tuple[Natural, Natural]
    fort_walls: Positive
    fort_guns: Natural
    fort_drag: Natural
    fortress_walls: Positive


class Advantage(Record):
    """A bonus in attack and defence. Each limit that is set narrows where it counts."""

    seat: Seat
    cause: str
    percent: int
    unit: UnitId = 0
    """Only on this unit's tile."""
    tile: Tile = NOWHERE
    radius: int = 0
    against: list[Seat] = []
    until: int = 0
    """The turn on which it lapses."""


class War(Record):
    advantages: list[Advantage] = []
    dealings: dict[Seat, dict[Seat, Dealings]] = {}


class LootOffered(Question):
    """A beaten ship carried more than the winner has room for."""

    unit: UnitId
    goods: Stock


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

    text = "Victory: your {own} beat {enemy}."
    rank = Rank.NOTABLE


class FightLost(Event, frozen=True):
    tile: Tile
    own: str
    enemy: str
    result: str

    text = "Defeat: your {own} lost to {enemy}. {result}"
    rank = Rank.URGENT


class UnitPromoted(Event, frozen=True):
    unit: UnitId
    promotion: str

    text = "Service in battle has earned a promotion: {promotion:name}."
    rank = Rank.NOTABLE


class UnitCaptured(Event, frozen=True):
    other: Seat
    unit: UnitId
    type: str
    tile: Tile

    text = "{seat:seat} has captured a {type:name} from {other:seat}."
    rank = Rank.NOTABLE


class SettlementCaptured(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    gold: int

    text = "{seat:seat} has taken {settlement:settlement} from {other:seat}, and {gold} gold."
    rank = Rank.URGENT


class OutpostDestroyed(Event, frozen=True):
    other: Seat
    tile: Tile

    text = "{seat:seat} has destroyed an outpost of {other:seat}."
    rank = Rank.URGENT


class ShipEscaped(Event, frozen=True):
    other: Seat
    tile: Tile
    type: str
    pursuer: str

    text = "A {type:name} has outrun a {pursuer:name}."
    rank = Rank.NOTABLE


class ShipDamaged(Event, frozen=True):
    unit: UnitId
    type: str
    yard: str
    turns: int

    text = "Your damaged {type:name} goes to {yard} for {turns:turns} of repair."
    rank = Rank.NOTABLE


class ShipSunk(Event, frozen=True):
    unit: UnitId
    type: str
    tile: Tile

    text = "Your {type:name} has gone down."
    rank = Rank.URGENT


class PassengersDrowned(Event, frozen=True):
    type: str
    tile: Tile
    passengers: list[str]
    """A colonist by profession, and any other by type."""

    text = "Everyone aboard your {type:name} is drowned: {passengers:name}."
    rank = Rank.URGENT


class CargoLost(Event, frozen=True):
    type: str
    tile: Tile
    goods: Stock

    text = "The cargo of your {type:name} is lost: {goods:stock}."
    rank = Rank.URGENT


class LostWithSettlement(Event, frozen=True):
    settlement: SettlementId
    units: list[str]

    text = "Lost with {settlement:settlement}: {units:name}."
    rank = Rank.URGENT


class ShipRepaired(Event, frozen=True):
    unit: UnitId

    text = "Your {unit:unit} is seaworthy again."
    rank = Rank.NOTABLE


class ShipSlowed(Event, frozen=True):
    unit: UnitId
    tile: Tile

    text = "Your {unit:unit} loses way, keeping clear of hostile guns."


class CargoLooted(Event, frozen=True):
    unit: UnitId
    good: str
    tons: int

    text = "Your {unit:unit} takes {tons} {good:name} as a prize."
