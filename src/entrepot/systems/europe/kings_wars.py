"""The wars into which the King takes a player."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.europe.docks import create_in_port
from entrepot.systems.europe.events import KingsWar
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules


def _strength(world: World, seat: Seat) -> int:
    return sum(world.type_of(unit).attack for unit in world.units_of(seat))


def consider_war(world: World, seat: Seat) -> None:
    rules = world.of(EuropeRules).kings_war
    nation, level = world.nation(seat), world.level
    if not nation.unaided or world.turn < rules.from_turn[level]:
        return
    rivals = [power.seat for power in world.powers() if power.seat != seat]
    at_peace = [rival for rival in rivals if world.at_peace(seat, rival)]
    at_war = any(world.at_war(seat, rival) for rival in rivals)
    if not at_peace or at_war or world.effects(seat).has(EuropeEffect.NO_KINGS_WARS):
        return
    dice = world.dice("europe")
    if not dice.chance(rules.chances[level], rules.out_of_by_rivals[: len(at_peace)][-1]):
        return
    enemy = dice.pick(at_peace)
    gap = max(0, _strength(world, enemy) - _strength(world, seat))
    gold = min(rules.gold[level] + rules.gold_per_gap * gap, rules.most_gold[level])
    soldiers = min(1 + gap // rules.gap_per_soldier, rules.most_soldiers[level])
    nation.gold += gold
    for _ in range(soldiers):
        create_in_port(world, seat, rules.type, rules.profession)
    world.emit(KingsWar(seat, enemy, gold, soldiers))
