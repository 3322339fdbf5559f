"""Charter points, and the charter that sets a civilization's explorers and outposts apart."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.kernel import Breakdown, Settlement, World, add_tons
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.outposts.rules import Charter, OutpostEffect, OutpostRules
from entrepot.systems.outposts.state import CharterAccount, Outposts
from entrepot.systems.peoples.events import VillageDestroyed
from entrepot.systems.units.events import CargoLoaded
from entrepot.systems.war.events import SettlementCaptured
from entrepot.systems.warehouses.state import Shipping

_CHARTERS = "charters."
_PLAIN = Charter(name="Charter")  # not shown


def grant_charters(world: World) -> None:
    """At the start of a game."""
    for nation in world.powers():
        world.of(Outposts).charters[nation.seat] = CharterAccount(
            world.of(OutpostRules).starting_points
        )
        if nation.id in world.rules.table(Charter):
            world.grant(nation, _CHARTERS + nation.id)


def charter_of(world: World, seat: Seat) -> Charter:
    """Found by its grant, which colonies that break away keep."""
    for path in world.nation(seat).grants:
        if path.startswith(_CHARTERS):
            return world.rules.table(Charter)[path.removeprefix(_CHARTERS)]
    return _PLAIN


def points_of(world: World, seat: Seat) -> int:
    account = world.of(Outposts).charters.get(seat)
    return account.points if account else 0


def open_account(world: World, seat: Seat) -> CharterAccount:
    return world.of(Outposts).charters.setdefault(seat, CharterAccount())


def award(world: World, seat: Seat, points: int, cause: str) -> None:
    if points > 0:
        account = open_account(world, seat)
        account.points += points
        account.earned[cause] = account.earned.get(cause, 0) + points


def outposts_of(world: World, seat: Seat) -> list[Settlement]:
    return [site for site in world.settlements_of(seat) if site.kind == "outpost"]


def outpost_cost(world: World, seat: Seat) -> Breakdown:
    rules = world.of(OutpostRules)
    cost = Breakdown({"base": rules.cost})
    cost.add("outposts_owned", rules.cost_per_outpost * len(outposts_of(world, seat)))
    world.effects(seat).explain(OutpostEffect.OUTPOST_COST, cost)
    return cost


def count_shipment(world: World, site_id: SettlementId, good: GoodId, tons: int) -> None:
    """Goods leave an outpost. Only what it gathered itself counts, and only once."""
    warehouse = world.of(Shipping).warehouses.get(site_id)
    site = world.state.settlements.get(site_id)
    if not (warehouse and site and site.kind == "outpost" and good in warehouse.unshipped):
        return
    counted = min(tons, warehouse.unshipped[good])
    add_tons(warehouse.unshipped, good, -counted)
    account = open_account(world, site.seat)
    points, account.tons = divmod(account.tons + counted, world.of(OutpostRules).tons_per_point)
    award(world, site.seat, points, "trade")


def count_cargo(world: World, loaded: CargoLoaded) -> None:
    count_shipment(world, loaded.settlement, loaded.good, loaded.tons)


def reward_conquest(world: World, event: SettlementCaptured | VillageDestroyed) -> None:
    """Once for each settlement or independent power in a distant land."""
    if isinstance(event, VillageDestroyed):
        _reward(world, event.seat, event.village, event.tile)
    elif prize := world.state.settlements.get(event.settlement):
        _reward(world, event.seat, prize.id, prize.tile)


def _reward(world: World, seat: Seat, conquered: int, tile: Tile) -> None:
    is_distant = bool(land_at(world, tile)) and not world.is_home(seat, tile)
    if not is_distant or world.nation(seat).kind != "power":
        return
    account = open_account(world, seat)
    if conquered not in account.conquered:
        account.conquered.append(conquered)
        points = world.of(OutpostRules).points_per_conquest
        award(
            world,
            seat,
            world.effects(seat).apply(OutpostEffect.CONQUEST_POINTS, points),
            "conquest",
        )
