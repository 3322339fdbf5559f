"""What religion and commanders change in war."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import EffectSource, World
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.war.odds import in_battle


def creed_bonuses(world: World, seat: Seat, tile: Tile, enemy: Seat) -> list[EffectSource]:
    bonuses = _led(world, seat, tile) | _against_another_sphere(world, seat, enemy)
    return [in_battle(cause, percent) for cause, percent in bonuses.items()]


def _led(world: World, seat: Seat, tile: Tile) -> dict[str, int]:
    rules = world.of(FaithRules).relics
    commanders = [
        unit.id
        for unit in world.units_at(tile)
        if unit.type == rules.commander and unit.seat == seat
    ]
    if not commanders or world.terrain(tile).water:
        return {}
    if any(relic.commander in commanders for relic in world.of(Faith).relics.values()):
        return {"commander_with_a_relic": rules.commander_strength + rules.relic_strength}
    return {"commander": rules.commander_strength}


def _against_another_sphere(world: World, seat: Seat, enemy: Seat) -> dict[str, int]:
    rules, faith = world.of(FaithRules), world.of(Faith)
    ours, theirs = (rules.sphere_of(faith.creed_of(side)) for side in (seat, enemy))
    if not ours or not theirs or ours == theirs:
        return {}
    affinities = [rules.affinities[affinity] for affinity in faith.affinities_of(seat)]
    bonuses = {each.name: each.stranger_strength for each in affinities if each.stranger_strength}
    for grudge in faith.grudges:
        roused = grudge.losses >= rules.defender.roused_at
        if roused and (grudge.sphere, grudge.against) == (ours, theirs):
            bonuses["defender_of_the_faith"] = rules.defender.strength
    return bonuses


def share_no_peace(world: World, seat: Seat, other: Seat) -> bool:
    """Whether they are different creeds of one sphere, and either has no peace beyond the line."""
    rules, faith = world.of(FaithRules), world.of(Faith)
    ours, theirs = faith.creed_of(seat), faith.creed_of(other)
    if ours == theirs or rules.sphere_of(ours) != rules.sphere_of(theirs):
        return False
    held = (*faith.affinities_of(seat), *faith.affinities_of(other))
    return any(rules.affinities[affinity].beyond_the_line for affinity in held)


def beyond_the_line(world: World, seat: Seat, other: Seat, tile: Tile) -> bool:
    """Whether an attack on this tile keeps the peace: at sea or on an outpost, in no homeland."""
    if not share_no_peace(world, seat, other):
        return False
    land = world.rules.land_ids[world.map.land[tile]]
    if land and land in (world.nation(seat).homeland, world.nation(other).homeland):
        return False
    settlement = world.settlement_at.get(tile)
    return settlement.kind == "outpost" if settlement else world.terrain(tile).water
