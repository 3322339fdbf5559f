"""The strengths with which two sides meet. The preview and the fight share this one function."""

import msgspec

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Effects, EffectSource, Gathering, Unit, World, plus_percent
from entrepot.kernel.effects import Effect
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.war.cover import is_open_ground, take_cover
from entrepot.systems.war.fighters import Fighter, defenders, fighter
from entrepot.systems.war.forces import is_native
from entrepot.systems.war.rules import CombatRules, WarEffect

battle_effects = Gathering[[Seat, Tile, Seat], EffectSource]()
"""What acts on a seat only while it fights from this tile against this enemy."""


def in_battle(name: str, percent: int) -> EffectSource:
    return EffectSource(name=name, effects=[Effect(WarEffect.BATTLE, percent, "percent")])


class Odds(msgspec.Struct):
    attacker: Fighter
    defender: Fighter
    hopeless: bool = False
    """The attacker loses whatever the strengths."""

    @property
    def attack(self) -> int:
        return self.attacker.total

    @property
    def defence(self) -> int:
        return self.defender.total

    @property
    def percent(self) -> int:
        """The attacker's chance, to the nearest point."""
        both = max(1, self.attack + self.defence)
        return 0 if self.hopeless else (200 * self.attack + both) // (2 * both)


def assess(world: World, unit: Unit, tile: Tile) -> Odds:
    """Against the best defender of a tile, which must have one."""
    matches = [
        match(world, fighter(world, unit, "attack"), defender)
        for defender in defenders(world, tile)
    ]
    return max(matches, key=lambda odds: odds.defence)


def match(world: World, attacker: Fighter, defender: Fighter) -> Odds:
    """The steps keep the rules' order, since each rounds down."""
    combat = world.of(CombatRules)
    take_cover(world, attacker, defender)
    attacker.become("attacking", plus_percent(attacker.total, combat.attack_percent))
    for side in (attacker, defender):
        if world.nation(side.seat).unaided:
            side.strength.add("difficulty", combat.human_edge.at(world.level))
    _tire(world, attacker)
    if not world.terrain(defender.tile).water:
        _weigh_arms(world, attacker, defender)
        _weigh_revolution(world, attacker, defender)
    _add_bonuses(world, attacker, defender)
    _show_mercy(world, attacker, defender)
    _shield_colonies(world, attacker, defender)
    return Odds(attacker, defender, _is_hopeless(world, attacker, defender))


def _tire(world: World, attacker: Fighter) -> None:
    whole = world.rules.units.points_per_move
    if attacker.unit and 0 < attacker.unit.moves < whole:
        attacker.become("tired", attacker.total * attacker.unit.moves // whole)


def _weigh_arms(world: World, attacker: Fighter, defender: Fighter) -> None:
    combat, tile = world.of(CombatRules), defender.tile
    if attacker.stat >= combat.armed_from > defender.stat:
        defender.become("outgunned", defender.total // combat.unarmed_divisor)
    if is_open_ground(world, tile) and not _is_dug_in(world, defender):
        for side in (attacker, defender):
            if side.artillery:
                side.become("artillery_in_the_open", side.total // combat.field_artillery_divisor)
    if defender.artillery and tile in world.settlement_at and is_native(world, attacker.seat):
        strength = defender.total * combat.walled_artillery_multiplier
        defender.become("artillery_against_a_raid", strength)
    if tile in world.village_at:
        world.effects(attacker.seat).explain(WarEffect.ATTACK_ON_VILLAGES, attacker.strength)


def _is_dug_in(world: World, defender: Fighter) -> bool:
    orders = defender.unit.orders if defender.unit else ""
    return orders in ("fortifying", "fortified") and not is_native(world, defender.seat)


def _weigh_revolution(world: World, attacker: Fighter, defender: Fighter) -> None:
    combat = world.of(CombatRules)
    revolution = war_of(world, attacker.seat)
    if revolution is None:
        return
    is_crown = attacker.seat == revolution.crown
    # A homeland is a Crown only to its own rebels.
    is_in_this_war = defender.seat in (revolution.rebel, revolution.crown)
    if not is_in_this_war and not is_native(world, defender.seat):
        return
    if colony := world.settlement_at.get(defender.tile):
        if is_crown or revolution.ally_joined:
            attacker.become("bombardment", plus_percent(attacker.total, combat.bombard_percent))
        rebels = rebel_percent(world, colony)
        cause, friends = ("tories_within", 100 - rebels) if is_crown else ("rebels_within", rebels)
        attacker.become(cause, plus_percent(attacker.total, friends))
    elif is_crown:
        percent = combat.crown_field_percent.at(world.level)
        attacker.become("royal_drill", plus_percent(attacker.total, percent))


def _add_bonuses(world: World, attacker: Fighter, defender: Fighter) -> None:
    for side, enemy in ((attacker, defender), (defender, attacker)):
        present = Effects(battle_effects(world, side.seat, side.tile, enemy.seat))
        for effects in (world.effects(side.seat), present):
            effects.explain(WarEffect.BATTLE, side.strength)
    settlement = world.settlement_at.get(defender.tile)
    if settlement and settlement.kind == "outpost":
        world.effects_at(settlement).explain(WarEffect.OUTPOST_DEFENCE, defender.strength)


def _show_mercy(world: World, attacker: Fighter, defender: Fighter) -> None:
    combat = world.of(CombatRules)
    mercy = combat.mercy.get(world.state.difficulty)
    if mercy is None:
        return
    at_colony = defender.tile in world.settlement_at
    in_revolution = war_of(world, defender.seat) is not None
    strength = attacker.total
    if world.nation(defender.seat).unaided and not (at_colony and in_revolution):
        is_early = world.turn < combat.early_turns
        if at_colony and is_early:
            if mercy.early_relief_one_in:
                strength -= strength // mercy.early_relief_one_in
            strength //= mercy.early_divisor
            if mercy.spares_stand_in and defender.unit is None:
                strength = 0
        if is_early or not is_native(world, attacker.seat):
            strength //= mercy.defence_divisor
    if world.nation(attacker.seat).unaided:
        strength *= mercy.attack_multiplier
    attacker.become("difficulty", strength)


def _shield_colonies(world: World, attacker: Fighter, defender: Fighter) -> None:
    colony = world.settlement_at.get(defender.tile)
    if colony is None or colony.kind != "colony":
        return
    if is_native(world, attacker.seat) and len(world.colonies_of(colony.seat)) == 1:
        attacker.become("only_colony", 0)
    if (
        world.nation(colony.seat).unaided
        and colony.population >= population(world, colony.seat) // 2
    ):
        defender.strength.add(
            "chief_colony", world.of(CombatRules).chief_colony_edge.at(world.level)
        )


def _is_hopeless(world: World, attacker: Fighter, defender: Fighter) -> bool:
    return (
        attacker.unit is not None
        and attacker.unit.type in world.of(CombatRules).hopeless_against_artillery
        and defender.artillery
        and world.nation(defender.seat).unaided
    )
