"""Where each good is gathered, stored and under way, and what last turn's trade brought."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Stock, Unit, View, World, action, name_of, say
from entrepot.systems.cities.homelands import in_homeland, land_at
from entrepot.systems.demand.events import GoodsTurnedIn
from entrepot.systems.demand.state import Commerce
from entrepot.systems.demand.views.board import OrderChoice
from entrepot.systems.demand.views.hitches import HitchView, convoy_hitch, shown, warehouse_hitches
from entrepot.systems.outposts.views import amount_of
from entrepot.systems.units.journeys import turns_along
from entrepot.systems.warehouses import convoys, supplies
from entrepot.systems.warehouses.gathering import harvest, turns_to_gathering
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.sites import convoy_types, is_warehouse, wares_in


class WarehouseRow(View):
    id: SettlementId
    name: str
    land: str
    is_outpost: bool
    gathers: Stock
    stock: Stock
    launches: list[str]
    hitches: list[HitchView]


class ConvoyRow(View):
    id: UnitId
    type: str
    tile: Tile
    cargo: Stock
    origin: str
    destination: str
    turns: int
    hitch: HitchView | None


class NamedPlace(View):
    id: SettlementId
    name: str


class SuppliesView(View):
    credits: int
    needed: int
    tons: int
    good: GoodId
    kinds: list[OrderChoice]
    destination: SettlementId
    colonies: list[NamedPlace]
    hitch: HitchView | None


class FlowsView(View):
    gathering_turns: int
    next_gathering: int
    warehouses: list[WarehouseRow]
    convoys: list[ConvoyRow]
    supplies: SuppliesView


class TurnInRow(View):
    land: str
    good: GoodId
    demand: int
    supply: int
    tons: int
    payout: int
    tax: int
    is_monopoly: bool


def flows_view(world: World, seat: Seat) -> FlowsView | None:
    if not world.uses("warehouses"):
        return None
    return FlowsView(
        gathering_turns=world.of(WarehouseRules).gathering_turns,
        next_gathering=turns_to_gathering(world),
        warehouses=[
            WarehouseRow(
                site.id,
                site.name,
                land_at(world, site.tile),
                site.kind == "outpost",
                harvest(world, site) if is_warehouse(world, site) else {},
                wares_in(world, site.stock),
                list(convoy_types(world, site)) if is_warehouse(world, site) else [],
                list(warehouse_hitches(world, site)),
            )
            for site in world.settlements_of(seat)
        ],
        convoys=[_convoy_row(world, carrier) for carrier in carriers_of(world, seat)],
        supplies=_supplies(world, seat),
    )


def carriers_of(world: World, seat: Seat) -> list[Unit]:
    """Convoys, and ships that serve the supply lines."""
    return [
        unit
        for unit in world.units_of(seat)
        if unit.place == "map" and convoys.is_about_its_trade(world, unit)
    ]


def _convoy_row(world: World, carrier: Unit) -> ConvoyRow:
    origin = world.state.settlements.get(carrier.haul.origin)
    place = convoys.destination_of(world, carrier)
    return ConvoyRow(
        id=carrier.id,
        type=carrier.type,
        tile=carrier.tile,
        cargo=dict(carrier.cargo),
        origin=origin.name if origin and carrier.cargo else "",
        destination=place.name if place else "",
        turns=turns_along(world, carrier, carrier.path)[-1] if carrier.path else 0,
        hitch=convoy_hitch(world, carrier) if carrier.cargo else None,
    )


def _supplies(world: World, seat: Seat) -> SuppliesView:
    rules, account = world.of(WarehouseRules), supplies.account_of(world, seat)
    chosen = supplies.next_supply(world, seat)
    sites = world.settlements_of(seat)
    colonies = [s for s in sites if is_warehouse(world, s) and not in_homeland(world, s)]
    destination = account.destination if any(s.id == account.destination for s in colonies) else 0
    kinds = []
    for good in supplies.supply_kinds(world):
        ware, choice = world.rules.wares[good], supplies.ChooseSupplies(good, destination)
        hint = say(world, "demand-supply-kind", bonus=ware.about, reward=reward_words(world, good))
        kinds.append(
            OrderChoice(
                action(world, seat, name_of(world, good), choice, hint=hint), good == chosen
            )
        )
    hitch = supplies.supplies_hitch(world, seat)
    return SuppliesView(
        credits=account.credits,
        needed=rules.supply_credits,
        tons=rules.supply_tons,
        good=chosen,
        kinds=kinds,
        destination=destination,
        colonies=[NamedPlace(site.id, site.name) for site in colonies],
        hitch=shown(world, hitch) if hitch else None,
    )


def reward_words(world: World, good: GoodId) -> str:
    reward = world.rules.wares[good].reward
    return ", ".join(amount_of(world, amount, kind) for kind, amount in reward.items())


def turn_ins_view(world: World, seat: Seat) -> list[TurnInRow]:
    """The summary of the last round."""
    rows = []
    for land, trade in world.of(Commerce).lands.items():
        for good, market in trade.markets.items():
            last = market.rounds[-1] if market.rounds else None
            if last and (sale := last.sales.get(seat)):
                supply = sum(each.tons for each in last.sales.values())
                figures = (last.demand, supply, sale.tons, sale.payout, sale.tax)
                rows.append(TurnInRow(land, good, *figures, is_monopoly=market.holder == seat))
    return rows


def is_daily_business(world: World, seat: Seat, event: Event) -> bool | None:
    """A turn-in is news only if it had sold nothing before the market day just held."""
    if not isinstance(event, GoodsTurnedIn):
        return None
    markets = (m for land in world.of(Commerce).lands.values() for m in land.markets.values())
    return any(seat in past.sales for market in markets for past in market.rounds[:-1])
