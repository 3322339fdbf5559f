"""The course of a game of three lands: until the first distant good is brought home."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Command, Hitch, Settlement, Unit, World, say
from entrepot.rivals.guide.lessons import Guide, Lesson
from entrepot.systems.cities.homelands import is_distant_good, land_at
from entrepot.systems.demand.market_day import is_barred
from entrepot.systems.demand.markets import market_of
from entrepot.systems.demand.orders import order_for
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import Ledger, SupplyGood
from entrepot.systems.demand.views.hitches import line_hitches
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.land.regions import is_port
from entrepot.systems.outposts.charters import outpost_cost, points_of
from entrepot.systems.outposts.founding import FoundOutpost
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.units.commands import Automate, GoTo
from entrepot.systems.units.views import hitch_words
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.gathering import harvest, prospective_harvest, turns_to_gathering
from entrepot.systems.warehouses.network import network_of
from entrepot.systems.warehouses.rules import PACKET, WAGON, WarehouseRules
from entrepot.systems.warehouses.ways import has_packets

_LONG_HAUL = 15
"""Turns by wagon, beyond which a ship is worth the trouble."""


def _has_imported(world: World, seat: Seat) -> bool:
    home = world.nation(seat).homeland
    goods = [good for good in world.rules.wares if is_distant_good(world, seat, good)]
    cities = [city for city in world.colonies_of(seat) if world.is_home(seat, city.tile)]
    quotes = port_of(world, seat).quotes if has_port(world, seat) else {}
    return any(
        any(city.stock.get(good) for city in cities)
        or any(seat in past.sales for past in market_of(world, home, good).rounds)
        or (good in quotes and quotes[good].net_sold > 0)
        for good in goods
    )


def toward_first_import(guide: Guide) -> Lesson | None:
    world, seat = guide.world, guide.seat
    if _has_imported(world, seat):
        return None
    ledger, home = Ledger(world, seat), world.nation(seat).homeland
    sources = [site for site in ledger.sites if _goods_of(guide, site)]
    if not sources:
        return _seek(guide)
    for site in sources:
        if step := _supply(guide, site):
            return step
    for carrier in world.units_of(seat):
        place = convoys.destination_of(world, carrier)
        if place and any(is_distant_good(world, seat, good) for good in carrier.cargo):
            text = say(world, "guide-carrying", unit=carrier.id, place=place.name)
            return guide.step("trade", "guide-homeward", _with_hitch(world, text, carrier), carrier)
    legs = ledger.ways_into(home)
    linked = [site for site in sources if site.id in legs]
    is_slow = all(legs[site.id].by == WAGON and legs[site.id].turns > _LONG_HAUL for site in linked)
    if is_slow and (step := _by_sea(guide, sources)):
        return step
    if linked:
        return _gather(guide, linked)
    hitches = line_hitches(ledger, home, _goods_of(guide, sources[0])[0])
    text = " ".join(hitch.text for hitch in hitches) or say(
        world, "guide-no-way-home", place=sources[0].name
    )
    return guide.step("trade", "guide-find-way-home", text, sources[0])


def _goods_of(guide: Guide, site: Settlement) -> list[GoodId]:
    """What it gathers that the homeland lacks and would take."""
    world, seat = guide.world, guide.seat
    home = world.nation(seat).homeland
    distant = [good for good in harvest(world, site) if is_distant_good(world, seat, good)]
    return [good for good in distant if not is_barred(world, seat, home, good)]


def _with_hitch(world: World, text: str, unit: Unit) -> str:
    return f"{text} {hitch_words(world, unit) or ''}".strip()


def _seek(guide: Guide) -> Lesson:
    world, seat = guide.world, guide.seat
    explorers = [unit for unit in world.units_of(seat) if world.type_of(unit).explorer]
    if not explorers:
        text = say(world, "guide-no-explorer")
        return guide.step("explorer", "guide-find-explorer", text, world.colonies_of(seat)[0])
    cost, held = outpost_cost(world, seat).total, points_of(world, seat)
    if held < cost:
        text = say(world, "guide-too-few-points", cost=cost, held=held)
        return guide.step("charter_points", "guide-earn-points", text)
    distant = set(world.rules.lands) - {world.nation(seat).homeland}
    explorer = max(explorers, key=lambda u: u.place == "map" and land_at(world, u.tile) in distant)
    land = land_at(world, explorer.tile) if explorer.place == "map" else ""
    if explorer.automation == "prospect":
        return _follow(guide, explorer, land if land in distant else "")
    orders: dict[str, Command] = {
        say(world, "guide-leave-to-explorer"): Automate(explorer.id, "prospect")
    }
    if land not in distant:
        text = say(world, "guide-lands-pay")
        lead = say(world, "guide-lead-explorer")
        text = " ".join(filter(None, (text, _bearings(world, seat), lead)))
        return guide.step("explorer", "guide-seek-lands", text, explorer, orders)
    found = FoundOutpost(explorer.id)
    goods = prospective_harvest(world, seat, explorer.tile) if guide.allows(found) else {}
    if any(is_distant_good(world, seat, good) for good in goods):
        orders = {say(world, "guide-found-here"): found}
    text = say(world, "guide-land-reached", land=land)
    return guide.step("outpost", "guide-plant-outpost", text, explorer, orders)


def _follow(guide: Guide, explorer: Unit, land: str) -> Lesson:
    """The explorer has been left to the search."""
    world, ships = guide.world, guide.ships()
    if Hitch("awaits_ship") in explorer.hitches and not any(
        ship.automation == "ship" for ship in ships
    ):
        if not ships:
            text = say(world, "guide-no-ship-for-explorer")
            return guide.step("port", "guide-find-ship", text, screen="port")
        ship = max(ships, key=lambda each: each.id == explorer.carrier)
        text = say(world, "guide-needs-ferry", unit=ship.id)
        orders = {say(world, "guide-send-ship"): Automate(ship.id, "ship")}
        return guide.step("sail", "guide-ferry", text, ship, orders)
    text = say(world, "guide-explorer-on-way")
    if land:
        text = say(world, "guide-explorer-searches", land=land)
    return guide.step(
        "explorer", "guide-search-goes-on", _with_hitch(world, text, explorer), explorer
    )


def _supply(guide: Guide, site: Settlement) -> Lesson | None:
    world, seat = guide.world, guide.seat
    home = world.nation(seat).homeland
    for good in _goods_of(guide, site):
        if not ((order := order_for(world, seat, home, good)) and order.supplied):
            text = say(world, "guide-homeland-craves", place=site.name, good=good)
            orders = {say(world, "guide-bring-home", good=good): SupplyGood(good, home)}
            return guide.step("monopoly", "guide-meet-demand", text, None, orders, "trade")
    return None


def _gather(guide: Guide, sites: list[Settlement]) -> Lesson:
    world = guide.world

    def held(site: Settlement) -> int:
        return sum(site.stock.get(good, 0) for good in _goods_of(guide, site))

    site, rules = max(sites, key=held), world.of(WarehouseRules)
    goods = _goods_of(guide, site)
    text = say(
        world,
        "guide-load-held",
        place=site.name,
        tons=held(site),
        goods=goods,
        needed=rules.least_cargo,
    )
    if held(site) < rules.least_cargo:
        tons = sum(harvest(world, site)[good] for good in goods)
        every, due = rules.gathering_turns, turns_to_gathering(world)
        text += " " + say(world, "guide-gathers-more", tons=tons, every=every, due=due)
    else:
        packets = [ship for ship in guide.ships() if ship.automation == PACKET]
        text += " " + say(world, "guide-load-leaves")
        text = _with_hitch(world, text, packets[0]) if packets else text
    return guide.step("trade", "guide-gather-load", text, site)


def _by_sea(guide: Guide, sources: list[Settlement]) -> Lesson | None:
    """None if a ship can do no more than is being done."""
    world, seat = guide.world, guide.seat
    title = "guide-find-way-home"
    ships = [ship for ship in guide.ships() if ship.place == "map"]
    ports = [site for site in sources if is_port(world, site.tile)]
    if not ships or not ports:
        return None
    cities = {city.id for city in world.colonies_of(seat) if world.is_home(seat, city.tile)}
    by_sea = network_of(world, seat).by_sea
    charted = [site for site in ports if cities & by_sea.get(site.id, {}).keys()]
    if charted and has_packets(world, seat):
        return None
    site = (charted or ports)[0]
    ship = min(ships, key=lambda each: len(world.passengers(each)))
    if ship.automation == "ship" and world.passengers(ship):
        text = say(world, "guide-ship-busy", place=site.name, unit=ship.id)
        return guide.step("sail", title, _with_hitch(world, text, ship), ship)
    if charted:
        text = say(world, "guide-no-fleet", place=site.name, unit=ship.id)
        return guide.step(
            "sail", title, text, ship, {say(world, "guide-send-ship"): ServeSupplyLines(ship.id)}
        )
    text = say(world, "guide-uncharted", place=site.name)
    if ship.path and not ship.automation:
        more = say(world, "guide-under-way", unit=ship.id)
        return guide.step("sail", title, f"{text} {more}", ship)
    goal = site
    if ship.tile == site.tile:
        goal = max(world.colonies_of(seat), key=lambda city: is_port(world, city.tile))
    voyage = GoTo(ship.id, goal.tile)
    if not guide.allows(voyage):
        return None
    orders = {say(world, "guide-sail-to", place=goal.name): voyage}
    more = say(world, "guide-chart-it", unit=ship.id)
    return guide.step("sail", title, f"{text} {more}", ship, orders)


def _bearings(world: World, seat: Seat) -> str:
    """Where the next land lies to the east and to the west, which everyone knows."""
    plan, homeland = world.rules.worldgen.three_lands, world.nation(seat).homeland
    lands = [sector.land for sector in plan.sectors.values() if sector.land] if plan else []
    if plan is None or homeland not in lands or world.of(ScenarioRules).map:
        return ""
    ways: dict[str, object] = {}
    for step, quarter in ((1, "east"), (-1, "west")):
        land = lands[(lands.index(homeland) + step) % len(lands)]
        overland = land in plan.lands_joined_to(homeland)
        ways |= {quarter: land, f"overland_{quarter}": overland}
    return say(world, "guide-bearings", **ways)
