"""The attack: who may make one, and how it is carried out."""

from entrepot.core.ids import NOBODY, Seat, Tile, UnitId
from entrepot.kernel import Command, Query, Refusal, Unit, World
from entrepot.systems.units.checks import check_beside
from entrepot.systems.units.movement import check_free_to_leave
from entrepot.systems.units.roster import disembark, give_orders, place_unit
from entrepot.systems.war import naval
from entrepot.systems.war.battle import fight
from entrepot.systems.war.conquest import capture_settlement, destroy_outpost
from entrepot.systems.war.fighters import defenders
from entrepot.systems.war.forces import is_native, is_privateer, is_ship
from entrepot.systems.war.odds import Odds, assess
from entrepot.systems.war.rules import NavalRules
from entrepot.systems.war.stances import add_grievance, declare_war, record, truce_left

keeps_the_peace = Query[[Seat, Seat, Tile], bool]()
"""Whether one seat can attack another on this tile without going to war."""


class CannotAttack(Refusal, frozen=True):
    reason: str


class TruceHolds(Refusal, frozen=True):
    turns: int


class Attack(Command, frozen=True):
    """Attack a neighbouring tile. This ends the unit's turn, and breaks any treaty."""

    unit: UnitId
    tile: Tile
    raze: bool = False
    """Destroy a beaten outpost instead of taking it."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_beside(world, seat, self.unit, self.tile) or check_attack(
            world, world.state.units[self.unit], self.tile
        )

    def apply(self, world: World, seat: Seat) -> None:
        attack(world, world.state.units[self.unit], self.tile, self.raze)


def check_attack(world: World, unit: Unit, tile: Tile) -> Refusal | None:
    """For a unit on the map."""
    if reason := _unfit(world, unit) or _out_of_reach(world, unit, tile):
        return CannotAttack(reason)
    # A ship that wins moves in, and troops on land fight from where they stand.
    if is_ship(world, unit) and (refusal := check_free_to_leave(world, unit.tile)):
        return refusal
    turns = truce_left(world, unit.seat, world.holder(tile))
    # Under a person's rules a truce can be broken, at the cost of one's name.
    if (
        turns
        and not world.nation(unit.seat).unaided
        and starts_war(world, assess(world, unit, tile))
    ):
        return TruceHolds(turns)
    return None


def _unfit(world: World, unit: Unit) -> str:
    if not world.type_of(unit).attack:
        return "attacker_unarmed"
    if unit.repair:
        return "attacker_under_repair"
    if unit.carrier and unit.tile not in world.settlement_at:
        return "attacker_aboard"
    least = 1 if world.nation(unit.seat).unaided else world.rules.units.points_per_move
    return "attacker_spent" if unit.moves < least else ""


def _out_of_reach(world: World, unit: Unit, tile: Tile) -> str:
    if tile not in world.grid.neighbours[unit.tile]:
        return "target_too_far"
    enemy = world.holder(tile)
    if enemy in (NOBODY, unit.seat) or not defenders(world, tile):
        return "target_empty"
    if world.nation(enemy).out:
        return "target_out_of_the_game"
    if is_ship(world, unit) != world.terrain(tile).water:
        return "target_in_another_element"
    return ""


def starts_war(world: World, odds: Odds) -> bool:
    seat, enemy = odds.attacker.seat, odds.defender.seat
    if world.at_war(seat, enemy) or is_native(world, seat) or is_native(world, enemy):
        return False
    if keeps_the_peace(world, seat, enemy, odds.defender.tile):
        return False
    sides = (odds.attacker.unit, odds.defender.unit)
    return not any(unit and is_privateer(world, unit) for unit in sides)


def attack(world: World, unit: Unit, tile: Tile, raze: bool = False) -> None:
    """Carry out an attack that `check_attack` allows."""
    odds = assess(world, unit, tile)
    enemy = odds.defender.seat
    if starts_war(world, odds):
        declare_war(world, unit.seat, enemy)
    if is_privateer(world, unit):
        _provoke(world, enemy, unit.seat)
    disembark(world, unit)
    give_orders(unit, "")
    unit.moves, unit.has_moved = 0, True

    if is_ship(world, unit):
        if not naval.evades(world, odds) and fight(world, odds) and not world.units_at(tile):
            place_unit(world, unit, tile)
        return
    settlement = world.settlement_at.get(tile)
    is_unguarded = odds.defender.unit is None and not odds.defender.behind
    if fight(world, odds) and settlement and is_unguarded and not is_native(world, unit.seat):
        # Beyond the line an outpost may be destroyed in peacetime, but not taken.
        if (raze or not world.at_war(unit.seat, enemy)) and settlement.kind == "outpost":
            destroy_outpost(world, settlement, unit)
        else:
            capture_settlement(world, settlement, unit)


def _provoke(world: World, victim: Seat, owner: Seat) -> None:
    record(world, victim, owner).raided = True
    if world.dice("war").chance(world.of(NavalRules).unmasked_percent.at(world.level), 100):
        add_grievance(world, victim, owner)
