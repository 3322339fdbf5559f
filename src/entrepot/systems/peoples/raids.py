"""What warriors who are beaten at a colony may still do to it."""

from collections.abc import Callable

from entrepot.core.ids import Seat
from entrepot.kernel import HORSES, MUSKETS, Settlement, World, add_tons
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.peoples.alarm import change_alarm
from entrepot.systems.peoples.events import BuildingBurned, GoldStolen, GoodsStolen, ShipRaided
from entrepot.systems.peoples.rules import PeoplesRules, Raid
from entrepot.systems.peoples.villages import dice, people_of
from entrepot.systems.settlements.buildings import top_tiers, walls
from entrepot.systems.settlements.census import colonists
from entrepot.systems.settlements.workers import remove_building
from entrepot.systems.units.events import GoodsLost
from entrepot.systems.war.repairs import damage_ship


def _level(world: World, colony: Settlement) -> int:
    human = world.nation(colony.seat).unaided
    return world.level if human else world.of(PeoplesRules).war.computer_raid_level


def raid_chance(world: World, colony: Settlement) -> tuple[int, int]:
    """So many times out of so many."""
    rules = world.of(PeoplesRules).war
    needed = rules.raid_threshold + rules.raid_per_wall * walls(world, colony)
    return rules.raid_roll + 1 + _level(world, colony) - needed, rules.raid_roll + 1


def raid(world: World, people: Seat, colony: Settlement) -> None:
    rules = world.of(PeoplesRules).war
    kind = dice(world).pick(list(rules.raids))
    if kind in ("burn", "ship") and world.turn < rules.gentle_until[world.level]:
        return
    height = walls(world, colony)
    if kind == "burn":
        doused = dice(world).roll(0, rules.guard_roll) > _level(world, colony) + rules.fire_ease
        if doused or height >= rules.fireproof_walls:
            kind = "theft"
    elif kind == "gold" and height:
        kind = "theft"
    if _RAIDS[kind](world, people, colony):
        change_alarm(world, people, colony.seat, -rules.raids[kind])


def _steal_goods(world: World, people: Seat, colony: Settlement) -> bool:
    rules = world.of(PeoplesRules)
    roll = dice(world).roll
    if walls(world, colony) and roll(0, rules.war.guard_roll) > _level(world, colony):
        return False
    goods = [good for good, tons in colony.stock.items() if tons >= rules.war.least_theft]
    if not goods:
        return False
    good = dice(world).pick(goods)
    half = colony.stock[good] // 2
    tons = roll(min(rules.war.least_theft, half), half)
    add_tons(colony.stock, good, -tons)
    stocks = people_of(world, people)
    if good == HORSES:
        stocks.herds += 1
        stocks.horses += rules.life.horses_per_warrior
    elif good == MUSKETS:
        stocks.lots += max(1, min(rules.trade.most_lots, tons // rules.trade.tons_per_lot))
    world.emit(GoodsLost(colony.seat, {good: tons}, "stolen", colony.id))
    world.emit(GoodsStolen(colony.seat, people, colony.tile, colony.id, good, tons))
    return True


def _burn(world: World, people: Seat, colony: Settlement) -> bool:
    buildings = world.rules.buildings
    being_upgraded = buildings[colony.project].upgrades if colony.project in buildings else ""
    targets = [
        name
        for name in top_tiers(world, colony)
        if buildings[name].hammers
        and name != being_upgraded
        and all(effect.on != LandEffect.WALLS for effect in buildings[name].effects)
    ]
    if not targets:
        return False
    target = dice(world).pick(targets)
    remove_building(world, colony, target)
    world.emit(BuildingBurned(colony.seat, people, colony.tile, colony.id, target))
    return True


def _damage_ship(world: World, people: Seat, colony: Settlement) -> bool:
    ships = [u for u in world.units_at(colony.tile) if world.type_of(u).domain == "sea"]
    if not ships or walls(world, colony) >= world.of(PeoplesRules).war.harbour_walls:
        return False
    world.emit(ShipRaided(colony.seat, people, colony.tile, colony.id, ships[0].type))
    damage_ship(
        world, ships[0], world.rules.unit_types[world.of(PeoplesRules).life.warriors[0]].defence
    )
    return True


def _steal_gold(world: World, people: Seat, colony: Settlement) -> bool:
    rules = world.of(PeoplesRules).war
    nation = world.nation(colony.seat)
    most = colony.population * nation.gold // (colonists(world, colony.seat) + 1) + rules.extra_gold
    gold = dice(world).roll(rules.least_gold, most)
    if most < rules.least_gold or gold > nation.gold:
        return False
    nation.gold -= gold
    world.emit(GoldStolen(colony.seat, people, colony.tile, colony.id, gold))
    return True


_RAIDS: dict[Raid, Callable[[World, Seat, Settlement], bool]] = {
    "theft": _steal_goods,
    "burn": _burn,
    "ship": _damage_ship,
    "gold": _steal_gold,
}
