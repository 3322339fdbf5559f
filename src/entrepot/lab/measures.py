"""The figures that the lab reads off a game."""

from collections import Counter
from collections.abc import Iterator

from entrepot.game.victory import score_of
from entrepot.host.summary import contestants
from entrepot.lab.results import Player, Timeline
from entrepot.model.world import World
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.europe import market
from entrepot.systems.settlements.census import population


def players(world: World) -> list[Player]:
    return [
        Player(
            nation=nation.id,
            settlements=len(world.colonies_of(nation.seat)),
            population=population(world, nation.seat),
            gold=nation.gold,
            score=score_of(world, nation.seat).total,
            monopolies=len(monopolies_of(world, nation.seat)),
        )
        for nation in contestants(world)
    ]


def sample(world: World, timeline: Timeline) -> None:
    for chart, line, value in readings(world):
        timeline.setdefault(chart, {}).setdefault(line, {})[world.turn] = value


def readings(world: World) -> Iterator[tuple[str, str, float]]:
    ports = [power.seat for power in world.powers() if market.has_port(world, power.seat)]
    for good in world.rules.goods if ports else ():
        yield "Prices", good, sum(market.bid(world, seat, good) for seat in ports) / len(ports)
    for player in players(world):
        yield "Population", player.nation, player.population
        if world.uses("demand"):
            yield "Monopolies", player.nation, player.monopolies
    if world.uses("faith"):
        settlements = Counter(each.urban for each in world.state.faith.congregations.values())
        for creed in world.rules.faith.creeds:
            yield "Settlements of each faith", creed, settlements[creed]
