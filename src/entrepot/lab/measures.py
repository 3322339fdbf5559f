"""The figures that the lab reads off a game."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from entrepot.core.ids import GoodId
from entrepot.game.victory import score_of
from entrepot.host.summary import contestants
from entrepot.kernel import World
from entrepot.lab.results import ColonialWars, Player, Timeline
from entrepot.systems.demand.markets import market_of
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.europe import market
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.independence.state import Independence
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
            influence=nation.influence,
        )
        for nation in contestants(world)
    ]


def colonial_wars(world: World) -> ColonialWars:
    wars = world.of(Independence).revolutions if world.uses("colonial_war") else []
    outcomes = Counter[str](war.outcome for war in wars)
    return ColonialWars(outcomes["lost"], outcomes["won"], outcomes["drawn"], outcomes[""])


def sample(world: World, timeline: Timeline) -> None:
    for chart, line, value in readings(world):
        timeline.setdefault(chart, {}).setdefault(line, {})[world.turn] = value


def readings(world: World) -> Iterator[tuple[str, str, float]]:
    for player in players(world):
        yield "Population", player.nation, player.population
        if world.uses("demand"):
            yield "Monopolies", player.nation, player.monopolies
    if world.uses("faith"):
        settlements = Counter(each.urban for each in world.of(Faith).congregations.values())
        for creed in world.of(FaithRules).creeds:
            yield "Settlements of each faith", creed, settlements[creed]
    for good, price in _land_prices(world):
        yield "Prices paid by the lands", good, price
    ports = [power.seat for power in world.powers() if market.has_port(world, power.seat)]
    for good, row in world.rules.goods.items():
        if ports and row.bought:
            yield "Prices in port", good, fmean(market.bid(world, seat, good) for seat in ports)


def _land_prices(world: World) -> Iterator[tuple[GoodId, float]]:
    """What a ton has lately fetched, of each good that was turned in anywhere."""
    for good in world.rules.wares:
        rounds = [
            each for land in world.rules.lands for each in market_of(world, land, good).rounds
        ]
        sales = [sale for each in rounds for sale in each.sales.values()]
        if tons := sum(sale.tons for sale in sales):
            yield good, sum(sale.payout for sale in sales) / tons
