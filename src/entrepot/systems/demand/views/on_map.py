"""Trade on the map: the lens, the orders of explorers and carriers, and the top bar's figure."""

from entrepot.core.ids import Seat
from entrepot.kernel import Action, Unit, World, action, name_of, say, text
from entrepot.kernel.lens import LegendEntry, LensView, Link, Mark
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand.hitches import is_source
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.demand.views.flows import carriers_of
from entrepot.systems.demand.views.hitches import convoy_hitch
from entrepot.systems.europe.ports import port_city
from entrepot.systems.outposts.views import stock_words
from entrepot.systems.warehouses import convoys, gathering
from entrepot.systems.warehouses.launching import SendConvoy
from entrepot.systems.warehouses.rules import PACKET
from entrepot.systems.warehouses.sites import warehouses_of

_GATHERED, _UNTAPPED = "#35602a", "#c9a24f"
_LINE, _UNDER_WAY = "#8c2f23", "#24506b"
_DESTINATIONS_OFFERED = 4


def trade_lens(world: World, seat: Seat) -> LensView:
    ledger, chart = Ledger(world, seat), world.nation(seat).chart
    gathered = {
        tile
        for site in ledger.sites
        for tile in gathering.deposits_in_reach(world, site)
        if gathering.is_gathered(world, site, tile)
    }
    marks = [
        Mark(tile, _GATHERED, world.rules.deposit_ids[deposit], "✓")
        if tile in gathered
        else Mark(tile, _UNTAPPED, world.rules.deposit_ids[deposit])
        for tile, deposit in enumerate(chart.deposit)
        if deposit
    ]
    links = _supply_lines(ledger)
    for carrier in carriers_of(world, seat):
        place = convoys.destination_of(world, carrier)
        if place and carrier.path and carrier.cargo:
            links.append(
                Link(carrier.tile, place.tile, _UNDER_WAY, stock_words(world, carrier.cargo))
            )
    legend = [
        LegendEntry(text("demand-lens-gathered"), _GATHERED),
        LegendEntry(text("demand-lens-untapped"), _UNTAPPED),
        LegendEntry(text("demand-lens-line"), _LINE),
        LegendEntry(text("demand-lens-under-way"), _UNDER_WAY),
    ]
    return LensView(marks, legend, links)


def _supply_lines(ledger: Ledger) -> list[Link]:
    world, places = ledger.world, ledger.world.state.settlements
    carried: dict[tuple[int, int], dict[str, None]] = {}
    for line in ledger.lines:
        ways = ledger.ways_into(line.land)
        for site in ledger.sites:
            stop = site.id
            while stop in ways and is_source(world, site, line.good):
                carried.setdefault((stop, ways[stop].to), {})[name_of(world, line.good)] = None
                stop = ways[stop].to
    return [
        Link(places[origin].tile, places[to].tile, _LINE, ", ".join(goods))
        for (origin, to), goods in carried.items()
    ]


def carrier_orders(world: World, unit: Unit) -> list[Action]:
    seat, unit_type = unit.seat, world.type_of(unit)
    if unit_type.holds and unit_type.domain == "sea" and not unit.automation:
        hint = text("demand-serve-hint")
        return [action(world, seat, text("demand-serve"), ServeSupplyLines(unit.id), hint=hint)]
    if not convoys.is_convoy(world, unit) or unit.path:
        return []
    near = sorted(warehouses_of(world, seat), key=lambda s: world.grid.steps(s.tile, unit.tile))
    offers = [
        action(world, seat, text("demand-send-to", place=site.name), SendConvoy(unit.id, site.id))
        for site in near[: 2 * _DESTINATIONS_OFFERED]
        if site is not convoys.destination_of(world, unit)
    ]
    orders = [offer for offer in offers if not offer.refusal][:_DESTINATIONS_OFFERED]
    if port := port_city(world, seat):
        orders.append(
            action(
                world, seat, text("demand-sell-in-port"), SendConvoy(unit.id, port.id, sell=True)
            )
        )
    return orders


def carrier_notes(world: World, unit: Unit) -> list[str]:
    if not convoys.is_convoy(world, unit) and unit.automation != PACKET:
        return []
    hitch, place = convoy_hitch(world, unit), convoys.destination_of(world, unit)
    if not unit.cargo and not unit.path:
        return [text("demand-awaits-load")]
    if hitch or place is None:
        return [hitch.text] if hitch else []
    land = land_at(world, place.tile)
    key = "demand-bound-for-land" if land else "demand-bound-for"
    return [say(world, key, place=place.name, land=land)]
