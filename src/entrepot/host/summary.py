"""What `inspect` says of a game."""

from collections.abc import Iterable

import msgspec

from entrepot.game.digest import digest
from entrepot.kernel import Nation, Settlement, World
from entrepot.systems.europe import market


class ColonySummary(msgspec.Struct):
    name: str
    x: int
    y: int
    population: int
    stock: dict[str, int]


class NationSummary(msgspec.Struct):
    gold: int
    tax: int
    bids: dict[str, int]
    boycotts: list[str]
    fathers: int
    colonies: list[ColonySummary]


class Summary(msgspec.Struct, omit_defaults=True):
    year: int
    turn: int
    difficulty: str
    human: str | None
    map: dict[str, int]
    nations: dict[str, NationSummary]
    digest: str = ""


def contestants(world: World) -> list[Nation]:
    """The players in seat order, with those who have left and colonies that have broken away."""
    # In a 1994 save, the Crown sits in the seat of a power that has withdrawn.
    began_as_powers = world.rules.nations
    return [n for n in world.state.nations if n.kind == "power" or n.id in began_as_powers]


def summary(world: World, with_digest: bool) -> Summary:
    state = world.state
    return Summary(
        year=world.rules.calendar.shown_year(world.turn),
        turn=world.turn,
        difficulty=state.difficulty,
        human=next((nation.id for nation in state.nations if nation.controller == "person"), None),
        map={"width": world.map.width, "height": world.map.height},
        nations={nation.id: _of_nation(world, nation) for nation in contestants(world)},
        digest=digest(state) if with_digest else "",
    )


def _of_nation(world: World, nation: Nation) -> NationSummary:
    seat = nation.seat
    port = market.port_of(world, seat) if market.has_port(world, seat) else None
    colonies = sorted(world.colonies_of(seat), key=lambda colony: colony.tile)
    return NationSummary(
        gold=nation.gold,
        tax=nation.tax,
        bids={good: market.bid(world, seat, good) for good in port.quotes} if port else {},
        boycotts=_in_market_order(world, port.boycotts if port else []),
        fathers=sum(grant.startswith("fathers.") for grant in nation.grants),
        colonies=[_of_colony(world, colony) for colony in colonies],
    )


def _of_colony(world: World, colony: Settlement) -> ColonySummary:
    stock = {good: colony.stock[good] for good in _in_market_order(world, colony.stock)}
    return ColonySummary(colony.name, *world.grid.xy(colony.tile), colony.population, stock)


def _in_market_order(world: World, goods: Iterable[str]) -> list[str]:
    return sorted(goods, key=list(world.rules.goods).index)
