"""A scout's audience with a chief."""

from entrepot.kernel import Refusal, Unit, Village, World
from entrepot.systems.land.regions import landmass
from entrepot.systems.land.sight import reveal
from entrepot.systems.peoples.alarm import AT_WAR, CONTENT, alarm_of, band_at
from entrepot.systems.peoples.calling import Call, WrongCaller, make_known
from entrepot.systems.peoples.events import (
    ChiefGaveGold,
    ChiefMet,
    ChiefRefusedAudience,
    ChiefToldTales,
    SkillLearned,
    VisitorKilled,
)
from entrepot.systems.peoples.market import market_of, wants
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.skills import settle_skill
from entrepot.systems.peoples.villages import dice, level_of
from entrepot.systems.units.roster import remove_unit


def is_seasoned(world: World, scout: Unit) -> bool:
    return scout.profession == world.of(PeoplesRules).chiefs.seasoned


class SpeakWithChief(Call, frozen=True):
    """Learn what a village teaches and wants, and perhaps be given something."""

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        return None if world.type_of(unit).scout else WrongCaller("a_scout")

    def call(self, world: World, unit: Unit, village: Village) -> None:
        seat, where = unit.seat, (village.seat, village.tile)
        welcome = dice(world).roll(
            0, world.of(PeoplesRules).chiefs.welcome[is_seasoned(world, unit)]
        )
        if _is_deadly(world, unit, village, welcome):
            if _is_protected(world, unit, village):
                world.emit(ChiefRefusedAudience(seat, *where))
            else:
                world.emit(VisitorKilled(seat, *where, unit.type))
                remove_unit(world, unit, "killed")
            return
        make_known(village, seat)
        wanted = wants(world, market_of(world, village))
        world.emit(ChiefMet(seat, *where, settle_skill(world, village), wanted))
        if welcome > alarm_of(world, village.seat, seat) and not village.has_given:
            village.has_given = True
            _make_gift(world, unit, village)


def _is_deadly(world: World, scout: Unit, village: Village, welcome: int) -> bool:
    rules = world.of(PeoplesRules).chiefs
    alarm = alarm_of(world, village.seat, scout.seat)
    band = band_at(world, alarm)
    if band == AT_WAR or (band > CONTENT and welcome <= alarm // rules.danger_divisor):
        return True
    kind = world.of(PeoplesRules).nations.get(world.nation(village.seat).id)
    odds = rules.seasoned_wary_one_in if is_seasoned(world, scout) else rules.wary_one_in
    return kind is not None and kind.wary and dice(world).one_in(odds[world.level])


def _is_protected(world: World, scout: Unit, village: Village) -> bool:
    effects = world.effects(scout.seat)
    calm = not world.at_war(scout.seat, village.seat)
    return effects.has(PeoplesEffect.SAFE_SCOUTS) or (
        calm and effects.has(PeoplesEffect.SAFE_CONDUCT, scout.type)
    )


def _make_gift(world: World, scout: Unit, village: Village) -> None:
    rules = world.of(PeoplesRules).chiefs
    seat, where = scout.seat, (village.seat, village.tile)
    gift = dice(world).pick(("training", "tales", "gold"))
    if gift == "training" and scout.profession and not is_seasoned(world, scout):
        scout.profession = rules.seasoned
        world.emit(SkillLearned(seat, *where, scout.id, rules.seasoned))
    elif gift != "gold":
        home = landmass(world, village.tile)
        near = world.grid.square(village.tile, rules.tales_radius)
        reveal(world, seat, [tile for tile in near if landmass(world, tile) == home])
        world.emit(ChiefToldTales(seat, *where))
    else:
        gold = dice(world).total(rules.gift_dice, 1, rules.gift_die[world.level])
        gold *= rules.gift_multiple * dice(world).roll(*rules.gift_roll)
        gold *= level_of(world, village.seat).rank + 1
        world.nation(seat).gold += gold
        world.emit(ChiefGaveGold(seat, *where, gold))
