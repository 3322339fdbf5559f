"""What is different at sea: ships may run, and a beaten one is looted, then damaged or sunk."""

from entrepot.core.ids import Seat
from entrepot.kernel import Stock, Unit, World, add_tons, clamp
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.census import colonists
from entrepot.systems.units.cargo import holds_used
from entrepot.systems.units.roster import full_moves
from entrepot.systems.war.events import ShipEscaped
from entrepot.systems.war.fates import capture_unit, is_prize
from entrepot.systems.war.fighters import Fighter
from entrepot.systems.war.forces import is_ship, is_warship
from entrepot.systems.war.loot import offer_loot
from entrepot.systems.war.losses import tell_of_cargo
from entrepot.systems.war.odds import Odds
from entrepot.systems.war.repairs import damage_ship, sink
from entrepot.systems.war.rules import Fate, NavalRules


def speed(world: World, ship: Unit) -> int:
    naval = world.of(NavalRules)
    moves = full_moves(world, ship) // world.rules.units.points_per_move
    knots = naval.speed_per_move * moves + naval.speed_base
    knots = knots * naval.speed_multipliers.get(ship.type, 1)
    knots += naval.speed_bonuses.get(ship.type, 0)
    return max(1, knots - naval.speed_per_filled_hold * holds_used(world, ship))


def escape_chance(world: World, odds: Odds) -> tuple[int, int]:
    """So many times, out of so many. Only the less well armed ship runs."""
    hunter, quarry = odds.attacker.unit, odds.defender.unit
    if hunter is None or quarry is None or not is_ship(world, hunter):
        return 0, 1
    if world.type_of(hunter).attack <= world.type_of(quarry).attack:
        return 0, 1
    return speed(world, quarry), speed(world, quarry) + speed(world, hunter)


def evades(world: World, odds: Odds) -> bool:
    hunter, quarry = odds.attacker.unit, odds.defender.unit
    if hunter and quarry and world.dice("war").chance(*escape_chance(world, odds)):
        world.emit(ShipEscaped(hunter.seat, quarry.seat, quarry.tile, quarry.type, hunter.type))
        return True
    return False


def defeat_ships(world: World, ships: list[Unit], winner: Fighter, may_choose: bool) -> Fate:
    """Returns the fate of the first, which did the fighting."""
    fates: list[Fate] = []
    spoils: Stock = {}
    for ship in ships:
        if is_prize(world, ship):
            fates.append(_take_prize(world, ship, winner))
            continue
        if winner.unit:
            tell_of_cargo(world, ship)
            for good, tons in ship.cargo.items():
                add_tons(spoils, good, tons)
            ship.cargo = {}
        if _sinks(world, ship, winner):
            fates.append(sink(world, ship))
        elif winner.unit:
            fates.append(damage_ship(world, ship, world.type_of(winner.unit).defence, by_ship=True))
        else:
            fates.append(damage_ship(world, ship, winner.stat))
    if winner.unit and spoils:
        offer_loot(world, winner.unit, spoils, may_choose)
    return fates[0]


def _take_prize(world: World, ship: Unit, winner: Fighter) -> Fate:
    if winner.unit is None:
        return sink(world, ship)
    capture_unit(world, ship, winner.seat, winner.tile)
    return "captured"


def sinking_chance(world: World, ship: Unit, winner: Fighter) -> tuple[int, int]:
    guns = world.type_of(winner.unit).guns if winner.unit else winner.stat
    return guns, guns + world.type_of(ship).hull


def _sinks(world: World, ship: Unit, winner: Fighter) -> bool:
    guns, out_of = sinking_chance(world, ship, winner)
    if not guns:
        return False
    fate = _fixed_fate(world, ship, winner)
    return fate == "sunk" if fate else world.dice("war").chance(guns, out_of)


def _fixed_fate(world: World, ship: Unit, winner: Fighter) -> Fate:
    """The owner's position can override the roll: a last ship is spared, a spare one is not."""
    naval = world.of(NavalRules)
    fleet = [unit for unit in world.units_of(ship.seat) if is_ship(world, unit)]
    sisters = _count(world, ship.seat, ship.type)
    revolution = war_of(world, ship.seat)
    if revolution and revolution.crown == ship.seat and ship.type == naval.crown_ship:
        return "damaged" if sisters == 1 else ""
    if not is_warship(world, ship):
        return _traders_fate(world, ship, fleet)
    if revolution:
        return ""
    colonies = len(world.colonies_of(ship.seat))
    if sisters == 1 and colonies:
        return "damaged"
    is_duel = winner.unit is not None and ship.type == winner.unit.type == naval.frigate
    outnumbers = is_duel and _count(world, winner.seat, naval.frigate) < sisters
    warships = sum(is_warship(world, each) for each in fleet)
    return "sunk" if sisters > colonies or warships > naval.large_fleet or outnumbers else ""


def _traders_fate(world: World, ship: Unit, fleet: list[Unit]) -> Fate:
    naval = world.of(NavalRules)
    traders = [u for u in fleet if not is_warship(world, u) and world.type_of(u).holds]
    other_holds = sum(world.type_of(each).holds for each in traders if each is not ship)
    needed = clamp(colonists(world, ship.seat) // naval.colonists_per_hold, *naval.holds_needed)
    if other_holds < needed:
        return "damaged"
    obsolete_from = naval.obsolete_from_turn.get(ship.type)
    is_obsolete = obsolete_from is not None and world.turn >= obsolete_from
    return "sunk" if len(traders) > naval.large_fleet or is_obsolete else ""


def _count(world: World, seat: Seat, unit_type: str) -> int:
    return sum(unit.type == unit_type for unit in world.units_of(seat))
