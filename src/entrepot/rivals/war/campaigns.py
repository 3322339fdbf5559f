"""Which troops go against which of the enemy's settlements."""

from collections import Counter
from itertools import islice
from math import inf

import numpy as np

from entrepot.core.ids import Tile
from entrepot.kernel import Unit
from entrepot.kernel.land import Sighting
from entrepot.rivals.war.assault import LEAST_ARMY, SIEGE_RANGE, advance, enemies_of
from entrepot.rivals.war.defence import free_troops
from entrepot.rivals.war.intelligence import front_runner, known_troops, troops_to_take
from entrepot.rivals.war.muster import fetch_horses, gather, is_beyond_guns
from entrepot.rivals.war.needs import troops_to_spare
from entrepot.rivals.war.revolution import is_rebelling
from entrepot.rivals.war.tactics import is_ashore, strike
from entrepot.rivals.war.transport import is_in_colonial_war, turns_on_foot, turns_to
from entrepot.systems.diplomacy.proposals import DeclareWar
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.independence.theatre import reserve_weight
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.play.nearby import Remoteness
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.memory import PlanCampaign, campaign_of
from entrepot.systems.war.stances import truce_left

_OVERSEAS_STEPS = 8
_FARTHEST = 30
_DECLARES_WITHIN = 4
_HUNTERS, _HUNTING_PERCENT = 3, 30
_LONGEST_HUNT, _HUNT_IN_PASSING = 10, 1
_KEEPS_ITS_AIM = 0.6
"""The way to the colony that a unit is bound for counts at this share of its length."""
_LEAST_COLUMN, _COLUMN, _MORE_FOR_A_WALL = 5, 6, 2


def campaign(player: Player) -> None:
    """Without a plan, the spare troops on each landmass go against one settlement, and so do those
    afloat."""
    world, army = player.world, free_troops(player)
    if world.uses("diplomacy") and not world.of(Independence).war_of(player.seat):
        _follow_plan(player, army)
        return
    if _has_shot_its_bolt(player):
        army = [u for u in army if u.place == "map" and not world.is_home(player.seat, u.tile)]
    if is_rebelling(player) and is_in_colonial_war(player):
        longest = _HUNT_IN_PASSING if _targets(player, army) else _LONGEST_HUNT
        army = _hunt_invaders(player, army, longest)
    targets = _targets(player, army) if army else {}
    if targets and world.of(Independence).war_of(player.seat):
        for target, column in _divided(player, army, targets).items():
            advance(player, column, target)
        return
    columns: dict[int | None, list[Unit]] = {}
    for unit in army if targets else ():
        ground = landmass(world, unit.tile) if is_ashore(unit) else None
        columns.setdefault(ground, []).append(unit)
    for column in columns.values():
        costs = _costs(player, column, targets)
        target = min(costs, key=lambda tile: (costs[tile], tile))
        if costs[target] <= _FARTHEST:
            advance(player, column, target)


def _divided(
    player: Player, army: list[Unit], targets: dict[Tile, Sighting]
) -> dict[Tile, list[Unit]]:
    """A revolution is too short to take its colonies in turn. Each draws the nearest troops until
    it has enough. Those left over are dealt out again, so that no one colony draws them all."""
    turns = {(unit.id, tile): _march(player, unit, tile) for unit in army for tile in targets}
    queues = {tile: sorted(army, key=lambda unit: turns[unit.id, tile]) for tile in targets}
    columns: dict[Tile, list[Unit]] = {}
    left, unassigned = {unit.id for unit in army}, list(targets)

    def nearest(tile: Tile, count: int) -> list[Unit]:
        return list(islice((unit for unit in queues[tile] if unit.id in left), count))

    while len(left) >= _LEAST_COLUMN or not columns:
        unassigned = unassigned or list(targets)
        target = min(
            unassigned, key=lambda t: sum(turns[u.id, t] for u in nearest(t, _LEAST_COLUMN))
        )
        column = nearest(target, _COLUMN + _MORE_FOR_A_WALL * targets[target].walls)
        columns.setdefault(target, []).extend(column)
        unassigned.remove(target)
        left -= {unit.id for unit in column}
    for unit in [each for each in army if each.id in left]:
        columns[min(columns, key=lambda tile: turns[unit.id, tile])].append(unit)
    return columns


def _march(player: Player, unit: Unit, target: Tile) -> float:
    is_bound = unit.path and player.world.grid.steps(unit.path[-1], target) <= SIEGE_RANGE
    return turns_to(player, unit, target) * (_KEEPS_ITS_AIM if is_bound else 1)


def _hunt_invaders(player: Player, army: list[Unit], most_turns: int) -> list[Unit]:
    """One soldier left ashore keeps the war going, so the nearest troops go to where each was last
    seen. Returns the rest."""
    world, enemies = player.world, enemies_of(player)
    trails = Counter(
        troop.tile
        for troop in known_troops(player)
        if troop.seat in enemies and troop.tile not in player.nation.chart.sites
        if not world.is_home(troop.seat, troop.tile)
        if troop.tile not in player.visible() or world.holder(troop.tile) == troop.seat
    )
    for tile, invaders in trails.items():
        hunters = (unit for unit in army if not world.type_of(unit).artillery)
        turns = {unit.id: turns_on_foot(player, unit, tile) for unit in hunters}
        near = [unit for unit in army if turns.get(unit.id, inf) <= most_turns]
        party = sorted(near, key=lambda unit: turns[unit.id])[: _HUNTERS * invaders]
        for unit in party if len(party) > invaders else ():
            player.send(unit, tile)
            strike(player, unit, [tile], _HUNTING_PERCENT)
        army = [unit for unit in army if unit.id not in player.taken]
    return army


def _follow_plan(player: Player, army: list[Unit]) -> None:
    world, plan = player.world, campaign_of(player.world, player.seat)
    site = plan and player.nation.chart.sites.get(plan.target)
    if not (plan and site) or site.seat == player.seat:
        return
    spare, army = troops_to_spare(player), fetch_horses(player, army, plan.target)
    if is_beyond_guns(player, plan.target):
        army = [unit for unit in army if not world.type_of(unit).artillery]
    if not plan.marching:
        if not gather(player, army, plan.target) or truce_left(world, player.seat, site.seat):
            return
        player.do(PlanCampaign(plan.target, plan.motive, marching=True))
    if 2 * max(spare, len(army)) < troops_to_take(player, plan.target):
        player.do(PlanCampaign())
        return
    places = [unit.tile for unit in army if unit.place == "map"]
    if any(world.grid.steps(tile, plan.target) <= _DECLARES_WITHIN for tile in places):
        player.do(DeclareWar(site.seat, plan.motive))
    advance(player, army, plan.target)


def _has_shot_its_bolt(player: Player) -> bool:
    """Once the Royal force has all landed, a homeland sends no city guards to die in its wake."""
    revolution = player.world.of(Independence).war_of(player.seat)
    if revolution is None or revolution.crown != player.seat:
        return False
    return (
        reserve_weight(player.world, revolution) < player.rules.of(IndependenceRules).spent_reserve
    )


def _targets(player: Player, army: list[Unit]) -> dict[Tile, Sighting]:
    enemies = enemies_of(player)
    ashore = Counter(unit.tile for unit in army if is_ashore(unit))
    return {
        tile: site
        for tile, site in player.nation.chart.sites.items()
        if site.seat in enemies and site.kind in ("colony", "outpost")
        if _is_worth_taking(player, tile, site)
        if _is_within_means(player, army, site) or _has_besiegers(player, ashore, tile)
    }


def _is_worth_taking(player: Player, tile: Tile, site: Sighting) -> bool:
    """Rebels must win back the colonies that rose, and a homeland need only take their ports."""
    revolution = player.world.of(Independence).war_of(player.seat)
    if revolution and revolution.crown == player.seat:
        return site.kind == "colony" and is_port(player.world, tile)
    return revolution is None or not revolution.claims or site.id in revolution.claims


def _is_within_means(player: Player, army: list[Unit], site: Sighting) -> bool:
    is_crown = player.world.of(Independence).war_of(player.seat) and not is_rebelling(player)
    return len(army) >= (1 if is_crown or site.kind == "outpost" else LEAST_ARMY + site.walls)


def _has_besiegers(player: Player, ashore: Counter[Tile], tile: Tile) -> bool:
    near = ashore.keys() & player.world.grid.square(tile, SIEGE_RANGE)
    return sum(ashore[each] for each in near) > 1


def _costs(player: Player, column: list[Unit], targets: dict[Tile, Sighting]) -> dict[Tile, int]:
    """Measured from the nearest troops, so that an army that has set out keeps its aim."""
    world, leader = player.world, front_runner(player)
    bases = {unit.tile for unit in column if unit.place == "map"}
    bases = bases or {colony.tile for colony in world.colonies_of(player.seat)}
    aims = Remoteness(world, list(targets))
    marches = [aims.of(base, _OVERSEAS_STEPS) for base in bases]
    shortest = np.min(marches, axis=0).tolist() if marches else [_FARTHEST] * len(targets)
    return {
        tile: steps + 3 * site.walls - 2 * is_port(world, tile) - 8 * (site.seat == leader)
        for (tile, site), steps in zip(targets.items(), shortest, strict=True)
    }
