"""What people without a job do: found a colony, or join the one that needs them most."""

from collections import Counter

import numpy as np

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import MUSKETS, Settlement, Unit
from entrepot.rivals.economy.heartland import has_room_to_grow, heartland_scores, lacks_hands
from entrepot.rivals.war.revolution import is_preparing, seeks_independence
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.europe.crossing import landfall_of
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.settlements.census import colonists
from entrepot.systems.settlements.equipment import JoinSettlement
from entrepot.systems.settlements.founding import FoundSettlement, check_room_for_colony
from entrepot.systems.settlements.play.ferries import book_if_quicker
from entrepot.systems.settlements.play.fields import room_in
from entrepot.systems.settlements.play.sites import (
    FAIR_SITE,
    GOOD_SITE,
    Scores,
    best_site,
    reserve_site,
    site_scores,
)
from entrepot.systems.units.commands import Hold, Wake
from entrepot.systems.units.new_day import is_dug_in
from entrepot.systems.units.play.nearby import nearby
from entrepot.systems.units.play.player import Player

_MOST_COLONIES = 13
_RETHINK_TURNS = 4
_NEED_OF_HANDS = 22
_LAST_TURNS = 3


def found_first_colony(player: Player) -> None:
    """With no colony, anyone will do, and the standard for a site falls by the turn."""
    world = player.world
    if world.colonies_of(player.seat):
        return
    people = [u for u in player.free_units() if _may_found(player, u) and u.place == "map"]
    people.sort(key=lambda unit: world.type_of(unit).pioneer)
    if people and not people[0].carrier:
        # Once ashore, it does not wait for the ship to try another shore.
        elsewhere = np.array(world.regions.of) != landmass(world, people[0].tile)
        if (_scores(player)[~elsewhere] > 0).any():
            _scores(player)[elsewhere] = -np.inf
    if people:
        least = max(10, GOOD_SITE - 3.5 * player.turn)
        if (site := _best_site(player, [people[0].tile], least, player.turn)) != NOWHERE:
            _go_and_found(player, people[0], site)
    for unit in people:
        player.take(unit)


def _may_found(player: Player, unit: Unit) -> bool:
    if founders := player.rules.settlements.founders:
        return unit.type in founders
    return (
        player.world.type_of(unit).person and not player.rules.professions[unit.profession].convert
    )


def wants_colony(player: Player) -> bool:
    world = player.world
    colonies = world.colonies_of(player.seat)
    if player.rules.settlements.founders or check_room_for_colony(world, player.seat):
        return False
    if seeks_independence(player):
        return has_room_to_grow(player)
    most = _MOST_COLONIES * 3 // 4 if player.nation.unaided else _MOST_COLONIES
    people_each = 7 - player.personality.spread // 2
    return len(colonies) < most and (
        len(colonies) < (colonists(world, player.seat) + 2) // people_each + 1
        or all(room_in(player, colony) <= 0 for colony in colonies)
    )


def has_site(player: Player) -> bool:
    homes = [colony.tile for colony in player.world.colonies_of(player.seat)]
    return _best_site(player, homes, FAIR_SITE) != NOWHERE


def _scores(player: Player) -> Scores:
    return heartland_scores(player) if seeks_independence(player) else site_scores(player)


def _best_site(player: Player, near: list[Tile], least: float, haste: float = 0) -> Tile:
    return best_site(player, _scores(player), near, least, haste)


def _go_and_found(player: Player, unit: Unit, site: Tile) -> None:
    reserve_site(player, _scores(player), site)
    if _travel(player, unit, site) and player.do(FoundSettlement(unit.id)):
        player.to_review.add(player.world.settlement_at[site].id)


def _travel(player: Player, unit: Unit, goal: Tile) -> bool:
    if unit.tile != goal and is_dug_in(unit):
        player.do(Wake(unit.id))
    return not book_if_quicker(player, unit, goal, goal) and player.send(unit, goal)


def settle(player: Player) -> None:
    world = player.world
    colonies = world.colonies_of(player.seat)
    people = [unit for unit in player.free_units() if _is_civilian(player, unit)]
    if not (player.every(_RETHINK_TURNS) or _is_last_census_near(player)):
        people = [unit for unit in people if not is_dug_in(unit)]
    if not colonies or not people:
        return
    if wants_colony(player):
        # A large nation can have two parties on the way.
        for _ in range(1 + (len(colonies) >= 4)):
            _send_founder(player, people, [colony.tile for colony in colonies])
    coming: Counter[int] = Counter()
    # Those nearest to work choose first, so that nobody is turned back at the gate.
    for unit in sorted(people, key=lambda u: (u.place != "map", u.tile not in world.settlement_at)):
        if unit.id in player.taken or not player.has(unit):
            continue
        goal = world.settlement_at.get(unit.path[-1]) if unit.path else None
        if goal and goal.seat == player.seat and not player.every(_RETHINK_TURNS, unit.id):
            player.take(unit)
            coming[goal.id] += 1
            continue
        here = unit.tile if unit.place == "map" else landfall_of(world, unit)
        ways = _ways(player, here, unit.place != "map" or world.terrain(here).water)
        if _is_last_census_near(player):
            ways = [min(ways, key=lambda way: way[1])]
        colony, _ = max(ways, key=lambda w: _appeal(player, w[0], unit, coming[w[0].id]) - w[1])
        if _travel(player, unit, colony.tile):
            if _join(player, unit, colony):
                continue
            if not unit.orders:
                # Turned away, it waits for room, which is dear to reckon every turn.
                player.do(Hold(unit.id, "fortify"))
        coming[colony.id] += 1


def _is_civilian(player: Player, unit: Unit) -> bool:
    unit_type = player.world.type_of(unit)
    return unit_type.role and MUSKETS not in unit_type.equipment and not unit.automation


def _send_founder(player: Player, people: list[Unit], homes: list[int]) -> None:
    # A human seat has few ships and troops to spread over its colonies.
    haste = 2 if player.nation.unaided else 0
    able = [
        unit
        for unit in people
        if _may_found(player, unit) and unit.place == "map" and unit.id not in player.taken
    ]
    if able and (site := _best_site(player, homes, FAIR_SITE, haste)) != NOWHERE:
        founder = min(able, key=lambda unit: player.world.grid.steps(unit.tile, site))
        _go_and_found(player, founder, site)


def _join(player: Player, unit: Unit, colony: Settlement) -> bool:
    # A little crowding is better than idleness; more than that starves.
    is_welcome = _is_last_census_near(player) or room_in(player, colony) > -1
    if is_welcome and player.do(JoinSettlement(unit.id)):
        player.to_review.add(colony.id)
        return True
    return False


def _is_last_census_near(player: Player) -> bool:
    """Only citizens score, and there is no time left to starve in."""
    return 0 < player.rules.of(AgeRules).last_turn - player.turn <= _LAST_TURNS


def _appeal(player: Player, colony: Settlement, unit: Unit, coming: int) -> float:
    room = room_in(player, colony) - coming
    replaces = unit.profession in player.once(
        ("experts_wanted", colony.id), lambda: _experts_wanted(player, colony)
    )
    small = colony.population + coming < 3
    if is_preparing(player) and room > 0 and lacks_hands(player, colony):
        return _NEED_OF_HANDS - colony.population - coming
    return (min(room, 4) if room > 0 else 3 * room - 30) + 4 * replaces + 3 * small


def _ways(player: Player, here: Tile, afloat: bool) -> list[tuple[Settlement, float]]:
    """The nearer colonies, each with what the way there costs."""
    world = player.world

    def cost(colony: Settlement) -> float:
        steps = world.grid.steps(here, colony.tile)
        if afloat:
            return steps / 4 + (0 if is_port(world, colony.tile) else 4)
        return steps + (0 if landmass(world, here) == landmass(world, colony.tile) else 8)

    def near() -> list[tuple[Settlement, float]]:
        return [(each, cost(each)) for each in nearby(player, world.colonies_of(player.seat), here)]

    return player.once(("ways", here, afloat), near)


def _experts_wanted(player: Player, colony: Settlement) -> set[str]:
    """Those whose work an amateur is doing."""
    jobs = player.rules.jobs
    return {
        jobs[c.job].expert for c in colony.colonists if c.job and jobs[c.job].expert != c.profession
    }
