"""What follows a fight with a native nation, once the loser has met its fate."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import FREE_COLONIST, HORSES, MUSKETS, Settlement, Village, World
from entrepot.systems.land.sight import reveal
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.arms import ARMED, MOUNTED, arms_of, equip, return_arms
from entrepot.systems.peoples.events import (
    ColonistKilled,
    PeopleDispersed,
    TreasureFound,
    VillageDestroyed,
)
from entrepot.systems.peoples.missions import send_convert
from entrepot.systems.peoples.raids import raid, raid_chance
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules, RumourRules
from entrepot.systems.peoples.villages import (
    dice,
    is_expert_mission,
    level_of,
    people_of,
    remove_village,
    villages_of,
)
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import remove_colonist
from entrepot.systems.units.roster import create_unit, dissolve_unit
from entrepot.systems.war.events import Battle
from entrepot.systems.war.fighters import Fighter, fighter_at
from entrepot.systems.war.forces import is_native
from entrepot.systems.war.rules import CombatRules


def on_battle(world: World, battle: Battle) -> None:
    if is_native(world, battle.other):
        _after_attack_on_natives(world, battle)
    elif is_native(world, battle.seat):
        _after_native_attack(world, battle)


def attack_alarm(world: World, seat: Seat, village: Village | None) -> int:
    """At an attack on a village, or else on warriors in the open."""
    rules = world.of(PeoplesRules).alarm
    offence = rules.attack + alarm.level_for(world, seat)
    if village is None:
        return offence
    return offence * (rules.attack_capital_times if village.capital else rules.attack_village_times)


def _after_attack_on_natives(world: World, battle: Battle) -> None:
    seat, people = battle.seat, battle.other
    village = world.state.villages.get(battle.village)
    alarm.change_alarm(world, people, seat, attack_alarm(world, seat, village))
    if village:
        alarm.add_grudge(village, seat, world.of(PeoplesRules).alarm.attack_grudge)
    if not battle.won:
        if not village:
            _take_arms(world, battle.defender, battle.attacker_type)
    elif battle.defender_type:
        _recover_arms(world, people, battle.defender_type)
    elif village:
        _sack(world, battle, village)


def _after_native_attack(world: World, battle: Battle) -> None:
    people, seat = battle.seat, battle.other
    settlement = world.state.settlements.get(battle.settlement)
    home = world.state.villages.get(battle.attacker_home)
    if home and (battle.won or settlement):
        alarm.set_grudge(home, seat, 0)
    if not battle.won:
        _recover_arms(world, people, battle.attacker_type)
        if settlement and (battle.hopeless or dice(world).chance(*raid_chance(world, settlement))):
            raid(world, people, settlement)
        return
    if settlement and not battle.defender_type:
        _overrun(world, people, settlement)
    else:
        calm = world.of(PeoplesRules).war.unit_calm - alarm.level_for(world, seat) // 2
        alarm.change_alarm(world, people, seat, -calm)
    if not battle.settlement:
        _take_arms(world, battle.unit, battle.defender_type)
    elif battle.settlement in world.state.settlements and battle.unit in world.state.units:
        return_arms(world, people, battle.attacker_type)
        dissolve_unit(world, world.state.units[battle.unit])


def _recover_arms(world: World, people: Seat, fallen: str) -> None:
    if dice(world).one_in(2):
        return_arms(world, people, fallen)


def _take_arms(world: World, winner: int, beaten: str) -> None:
    """Warriors who win in the field take the loser's horses, or else its muskets."""
    warrior = world.state.units.get(winner)
    if warrior is None or not beaten:
        return
    equipment = world.rules.unit_types[beaten].equipment
    if HORSES in equipment:
        if not arms_of(world, warrior.type) & MOUNTED:
            equip(world, warrior, MOUNTED)
            people_of(world, warrior.seat).herds += 1
    elif MUSKETS in equipment:
        equip(world, warrior, ARMED)


def _overrun(world: World, people: Seat, settlement: Settlement) -> None:
    """A worker dies, and a settlement with no other burns."""
    rules = world.of(PeoplesRules).war
    seat = settlement.seat
    if settlement.population > 1:
        victim = dice(world).pick(settlement.colonists)
        remove_colonist(world, settlement, victim)
        world.emit(ColonistKilled(seat, people, settlement.tile, settlement.id, victim.profession))
        alarm.change_alarm(world, people, seat, alarm.level_for(world, seat) - rules.worker_calm)
        return
    stocks = people_of(world, people)
    stocks.lots += MUSKETS in settlement.stock
    stocks.herds += HORSES in settlement.stock
    remove_settlement(world, settlement, "burned_by_raiders")
    alarm.change_alarm(world, people, seat, -rules.burning_calm)


def _sack(world: World, battle: Battle, village: Village) -> None:
    rules = world.of(PeoplesRules).missions
    seat = battle.seat
    if village.mission == seat:
        zeal = (
            1
            + is_expert_mission(world, village)
            + world.effects(seat).total(PeoplesEffect.CONVERT_CHANCE)
        )
        if dice(world).chance(rules.war_converts * zeal, rules.war_converts_out_of):
            send_convert(world, village, seat, battle.origin)
    if village.size > 1:
        village.size -= 1
    else:
        _destroy(world, battle, village)
    reveal(world, seat, [village.tile])


def _destroy(world: World, battle: Battle, village: Village) -> None:
    seat, people = battle.seat, village.seat
    stocks, count = people_of(world, people), len(villages_of(world, people))
    stocks.horses -= stocks.horses // count
    stocks.herds -= stocks.herds // count
    alarm.regard(world, people, seat).razed += 1
    remove_village(world, village)
    world.emit(VillageDestroyed(seat, people, village.tile, village.id, battle.unit))
    if count == 1:
        world.emit(PeopleDispersed(seat, people, village.tile))
    elif village.capital:
        cowed = world.of(PeoplesRules).war.capital_lost_alarm
        alarm.set_alarm(world, people, seat, min(cowed, alarm.alarm_of(world, people, seat)))
        alarm.clear_grudges(world, people, seat)
    if village.mission == seat:
        _return_missionary(world, battle, village)
    if gold := plunder(world, seat, village):
        treasure = create_unit(world, seat, world.of(RumourRules).treasure, battle.origin)
        treasure.treasure = gold
        world.emit(TreasureFound(seat, battle.origin, treasure.id, "the_ruins", gold))


def _return_missionary(world: World, battle: Battle, village: Village) -> None:
    missionary = next(id for id, kind in world.rules.unit_types.items() if kind.missionary)
    experts = [id for id, each in world.rules.professions.items() if missionary in each.expert_as]
    profession = experts[0] if village.expert_mission and experts else FREE_COLONIST
    create_unit(world, battle.seat, missionary, battle.origin, profession)


def plunder(world: World, seat: Seat, village: Village) -> int:
    """Roll for the gold in a destroyed village."""
    rules = level_of(world, village.seat).plunder
    level, effects = people_of(world, village.seat).level, world.effects(seat)
    one_in = effects.apply(PeoplesEffect.PLUNDER_ODDS, rules.one_in, level)
    if not village.capital and not dice(world).one_in(max(1, one_in)):
        return 0
    roll = dice(world).roll(*(rules.capital_roll if village.capital else rules.roll))
    multiple = rules.capital_multiple if village.capital else rules.multiple
    value = roll * effects.apply(PeoplesEffect.PLUNDER_MULTIPLE, multiple, level)
    return world.of(PeoplesRules).war.gold_per_plunder * effects.apply(
        PeoplesEffect.PLUNDER, value, level
    )


def villagers(world: World, tile: Tile) -> Fighter | None:
    if not (village := world.village_at.get(tile)):
        return None
    combat, tribe = world.of(CombatRules), people_of(world, village.seat)
    arms = (tribe.lots > 0) + (tribe.horses >= combat.village_horses)
    return fighter_at(world, village, "villagers", combat.stand_in + arms)
