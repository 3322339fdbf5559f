"""Which land is whose home."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.kernel import Settlement, World


def land_at(world: World, tile: Tile) -> str:
    """Empty on the divide, the islets and the open sea."""
    return world.rules.land_ids[world.map.land[tile]]


def homeland_of(world: World, seat: Seat) -> str:
    return world.nation(seat).homeland


def is_distant_good(world: World, seat: Seat, good: GoodId) -> bool:
    ware = world.rules.wares.get(good)
    return ware is not None and ware.land not in ("", homeland_of(world, seat))


def in_homeland(world: World, settlement: Settlement) -> bool:
    return world.is_home(settlement.seat, settlement.tile)


def first_capitals(world: World) -> set[SettlementId]:
    return {nation.capital for nation in world.state.nations if nation.kind == "power"}


def capital_of(world: World, seat: Seat) -> Settlement | None:
    """The first capital while it is held, else the largest city, one at home if there is any."""
    first = world.state.settlements.get(world.nation(seat).capital)
    if first and first.seat == seat:
        return first
    return max(
        world.colonies_of(seat),
        key=lambda city: (in_homeland(world, city), city.population),
        default=None,
    )
