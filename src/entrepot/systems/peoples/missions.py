"""Missions: founding one, denouncing a rival's, inciting a war, and the converts they bring."""

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import COLONIST, Refusal, Unit, Village, World
from entrepot.kernel.refusals import check_gold
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.peoples.alarm import alarm_of, band_of, change_alarm, outrage, settle_stance
from entrepot.systems.peoples.calling import Call, WrongCaller, check_treaty
from entrepot.systems.peoples.events import (
    ConvertJoined,
    ConvertLeft,
    DenunciationFailed,
    MissionFounded,
    MissionLost,
    WarIncited,
)
from entrepot.systems.peoples.pressure import Pressure, pressures
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.peoples.villages import dice, is_expert_mission, people_of, villages_of
from entrepot.systems.units.pioneers import is_expert_in_role
from entrepot.systems.units.roster import create_unit, dissolve_unit, remove_unit
from entrepot.systems.war.forces import power
from entrepot.systems.war.rules import CombatRules


class MissionStands(Refusal, frozen=True): ...


class NoRivalMission(Refusal, frozen=True): ...


class MissionsNeedFaith(Refusal, frozen=True): ...


class BadTarget(Refusal, frozen=True): ...


def _missions_of(world: World, people: Seat, seat: Seat) -> list[Village]:
    return [village for village in villages_of(world, people) if village.mission == seat]


def founding_alarm(world: World, seat: Seat, village: Village) -> int:
    """A first mission is welcome, and each further one less so."""
    rules = world.of(PeoplesRules).missions
    effects = world.effects(seat)
    missions = effects.apply(
        PeoplesEffect.MISSION_OFFENCE, len(_missions_of(world, village.seat, seat))
    )
    offence = rules.offence * effects.apply(PeoplesEffect.ALARM_RISE, missions)
    change = offence - rules.welcome[band_of(world, village.seat, seat)]
    return change * rules.capital_times if village.capital else change


def plant_mission(world: World, village: Village, seat: Seat, expert: bool) -> None:
    change = founding_alarm(world, seat, village)
    village.mission, village.expert_mission = seat, expert
    world.emit(MissionFounded(seat, village.seat, village.tile))
    change_alarm(world, village.seat, seat, change)


def pass_missions(world: World, former: Seat, seat: Seat) -> None:
    for village in world.state.villages.values():
        if village.mission == former:
            village.mission = seat


def send_convert(world: World, village: Village, seat: Seat, tile: Tile) -> None:
    convert = create_unit(world, seat, COLONIST, tile, world.of(PeoplesRules).life.convert)
    world.emit(ConvertJoined(seat, village.seat, tile, convert.id))


def lose_stray_converts(world: World) -> None:
    """A convert who is too long alone outside settlements goes home."""
    rules = world.of(PeoplesRules).life
    strays = world.of(Peoples).strays
    converts = [unit for unit in world.state.units.values() if unit.profession == rules.convert]
    turns = {unit.id: strays.get(unit.id, 0) + _is_astray(world, unit) for unit in converts}
    world.of(Peoples).strays = {id: count for id, count in turns.items() if count}
    for unit in converts:
        if turns[unit.id] >= rules.convert_patience:
            world.emit(ConvertLeft(unit.seat, unit.tile))
            remove_unit(world, unit, "went_home")


def _is_astray(world: World, unit: Unit) -> bool:
    alone = len(world.units_at(unit.tile)) == 1
    return alone and unit.place == "map" and unit.tile not in world.settlement_at


def _check_missionary(world: World, unit: Unit, village: Village) -> Refusal | None:
    if not world.type_of(unit).missionary:
        return WrongCaller("a_missionary")
    return check_treaty(world, unit.seat, village)


class FoundMission(Call, frozen=True):
    """The missionary stays in the village for good."""

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        if refusal := _check_missionary(world, unit, village):
            return refusal
        if world.uses("faith"):
            return MissionsNeedFaith()
        return None if village.mission == NOBODY else MissionStands()

    def call(self, world: World, unit: Unit, village: Village) -> None:
        plant_mission(world, village, unit.seat, is_expert_in_role(world, unit))
        dissolve_unit(world, unit)


def denunciation_odds(world: World, seat: Seat, village: Village) -> tuple[int, int]:
    """The weights for the accuser and for the mission, before a capital's rolls."""
    rules = world.of(PeoplesRules).missions
    owner = village.mission
    felt = pressures(world).get(village.id, Pressure())
    weariness = sum(
        each.size * (1 + is_expert_mission(world, each)) * (1 + each.capital)
        for each in villages_of(world, village.seat)
        if each.mission != NOBODY
    )
    times = rules.capital_alarm_times if village.capital else 1
    weariness += times * alarm_of(world, village.seat, owner)
    weariness += felt.amount if felt.seat == owner else 0
    distrust = 0 if village.capital else alarm_of(world, village.seat, seat) // 2
    distrust += felt.amount if felt.seat == seat else 0
    return weariness, distrust * (1 + is_expert_mission(world, village))


class DenounceMission(Call, frozen=True):
    """Try to take over a rival's mission. The missionary is used up either way."""

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        if refusal := _check_missionary(world, unit, village):
            return refusal
        if world.uses("faith"):
            return MissionsNeedFaith()
        return NoRivalMission() if village.mission in (NOBODY, unit.seat) else None

    def call(self, world: World, unit: Unit, village: Village) -> None:
        rules = world.of(PeoplesRules).missions
        roll = dice(world).roll
        seat, owner, where = unit.seat, village.mission, (village.seat, village.tile)
        ours, theirs = denunciation_odds(world, seat, village)
        if village.capital:
            ours += roll(*rules.capital_roll)
            theirs += roll(*rules.capital_roll)
        if dice(world).chance(ours, ours + theirs):
            winner, loser = seat, owner
            village.mission, village.expert_mission = seat, is_expert_in_role(world, unit)
            world.emit(MissionFounded(seat, *where))
            world.emit(MissionLost(owner, *where, seat))
            dissolve_unit(world, unit)
        else:
            winner, loser = owner, seat
            world.emit(DenunciationFailed(seat, *where))
            remove_unit(world, unit, "denounced")
        change_alarm(world, village.seat, winner, -roll(*rules.verdict))
        change_alarm(world, village.seat, loser, roll(*rules.verdict))


def incite_price(world: World, missionary: Unit, village: Village) -> int:
    rules = world.of(PeoplesRules).missions
    seat, people = missionary.seat, people_of(world, village.seat)
    arms = power(world, village.seat) // world.of(CombatRules).points_per_stat
    arms += people.lots + people.herds
    price = 2 * arms + rules.incite_per_village * len(villages_of(world, village.seat))
    price *= alarm_of(world, village.seat, seat) + rules.incite_alarm
    price = world.effects(seat).apply(PeoplesEffect.INCITE_PRICE, price)
    for mission in _missions_of(world, village.seat, seat):
        price -= rules.incite_discount[is_expert_mission(world, mission)] * (1 + mission.capital)
    if is_expert_in_role(world, missionary):
        price -= rules.jesuit_discount
    if village.capital:
        price -= rules.capital_discount
    return max(rules.least_incite, price)


def incite_targets(world: World, seat: Seat) -> list[Seat]:
    if revolution := war_of(world, seat):
        return [revolution.crown if revolution.rebel == seat else revolution.rebel]
    return [rival.seat for rival in world.powers() if world.has_met(seat, rival.seat)]


class Incite(Call, frozen=True):
    """Pay the village's nation to make war on another."""

    against: Seat

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        if refusal := _check_missionary(world, unit, village):
            return refusal
        if self.against not in incite_targets(world, unit.seat):
            return BadTarget()
        return check_gold(world.nation(unit.seat).gold, incite_price(world, unit, village))

    def call(self, world: World, unit: Unit, village: Village) -> None:
        price = incite_price(world, unit, village)
        world.nation(unit.seat).gold -= price
        world.emit(WarIncited(unit.seat, village.seat, village.tile, self.against, price))
        if not world.has_met(village.seat, self.against):
            settle_stance(world, village.seat, self.against)
        outrage(world, village.seat, self.against)
