"""What conquest wins: a legacy for settlements that others founded, and dominion for capitals."""

from collections import Counter

from entrepot.core.ids import Seat, Tile
from entrepot.game.state import Chronicle
from entrepot.kernel import Settlement, World, ceil_div
from entrepot.systems.cities.events import DominionNears
from entrepot.systems.cities.homelands import first_capitals
from entrepot.systems.cities.legacies import claim_victory, complete_legacy
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.land.nations import civilization_of


def capitals_needed(world: World) -> int:
    capitals = sum(nation.kind == "power" and nation.capital > 0 for nation in world.state.nations)
    return max(2, ceil_div(capitals * world.of(AgeRules).dominion_percent, 100))


def capitals_held(world: World, seat: Seat) -> list[Settlement]:
    firsts = first_capitals(world)
    return [settlement for settlement in world.settlements_of(seat) if settlement.id in firsts]


def conquests(world: World) -> Counter[Seat]:
    """Colonies that break away have conquered nothing by it."""
    founders: dict[Tile, Seat] = {}
    for mark in world.of(Chronicle).marks:
        if mark.name:
            founders.setdefault(mark.tile, mark.seat)
        else:
            del founders[mark.tile]
    return Counter(
        town.seat
        for town in world.state.settlements.values()
        if town.kind == "colony" and (founder := founders.get(town.tile, town.seat)) != town.seat
        if civilization_of(world, founder) != civilization_of(world, town.seat)
    )


def reward_conquerors(world: World) -> None:
    rules, streaks = world.of(AgeRules), world.of(Chronicle).dominion_turns
    for seat, held in conquests(world).items():
        if 0 < rules.conquests <= held:
            complete_legacy(world, seat, "conquest")
    for nation in world.powers() if "dominion" in rules.victories else ():
        seat = nation.seat
        if len(capitals_held(world, seat)) < capitals_needed(world):
            streaks.pop(seat, None)
            continue
        streaks[seat] = streaks.get(seat, 0) + 1
        if streaks[seat] >= rules.dominion_turns:
            claim_victory(world, seat, "dominion")
        elif streaks[seat] == 1:
            world.emit(DominionNears(seat, rules.dominion_turns - 1))
