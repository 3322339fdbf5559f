"""The industry screen, and the two halves of a realm set side by side again."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.kernel import (
    Action,
    Breakdown,
    Gauge,
    QuestionView,
    Ruleset,
    Settlement,
    Stock,
    View,
    World,
    action,
    listed,
    name_of,
)
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import ColonialWars, Reckoning
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.modern.events import FactoryRan
from entrepot.systems.modern.factories import industry_of, shifts_at, suppliers
from entrepot.systems.modern.migration import realm_of
from entrepot.systems.modern.opening import SpendLegacy, advantages_for
from entrepot.systems.modern.rules import ModernRules
from entrepot.systems.modern.state import LegacyUnspent
from entrepot.systems.modern.wager import better_half, half_in_figures
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.settlements.views.construction import purchase
from entrepot.systems.warehouses.gathering import deposits_in_reach, is_gathered
from entrepot.systems.warehouses.sites import wares_in

_LACKS = {
    "fuel": "Short of {fuel}. Work a deposit, or open a route to a place that has some.",
    "material": "Short of a second resource. Ore, lumber and crafts are none.",
}


class FactoryRow(View):
    settlement: SettlementId
    name: str
    specialists: int
    shifts: int
    """Those that it will work next turn, of the `most` that it has hands for."""
    most: int
    industry: Breakdown
    used: Stock
    suppliers: list[str]
    note: str
    build: Action | None
    """Where there is no factory yet."""


class LodeRow(View):
    tile: Tile
    good: GoodId
    settlement: SettlementId
    name: str
    is_gathered: bool
    stock: int


class IndustryView(View):
    about: str
    made: int
    factories: list[FactoryRow]
    lodes: list[LodeRow]


class HalvesView(View):
    verdict: str
    now: list[Reckoning]
    then: list[Reckoning]
    """The outlook that a side was picked by; empty if none was."""
    then_date: str


def industry_view(world: World, seat: Seat) -> IndustryView | None:
    if not world.uses("modern"):
        return None
    runs = {run.settlement: run for run in rehearsal(world, seat).happened(FactoryRan)}
    lodes = [
        LodeRow(
            tile, good, site.id, site.name, is_gathered(world, site, tile), site.stock.get(good, 0)
        )
        for site in world.settlements_of(seat)
        for tile in deposits_in_reach(world, site)
        if (good := deposit_at(world, tile)) in world.of(ColonialWarRules).prospects
    ]
    rows = [_factory(world, site, runs.get(site.id)) for site in world.colonies_of(seat)]
    rows.sort(key=lambda row: row.build is not None)
    return IndustryView(about_industry(world.rules), industry_of(world, seat), rows, lodes)


def about_industry(ruleset: Ruleset) -> str:
    rules = ruleset.of(ModernRules)
    fuel, product = (ruleset.names.get(each, "").lower() for each in (rules.fuel, rules.product))
    best = listed(
        [f"{ruleset.names[g].lower()} gives {n}% more" for g, n in rules.best_materials.items()]
    )
    materials = [
        ruleset.names[id].lower()
        for id, ware in ruleset.wares.items()
        if ware.kind == "resource" and id != rules.fuel
    ]
    return (
        f"A factory works a shift for every {rules.specialists_per_shift} specialists in its "
        f"settlement, up to {rules.most_shifts} at first. A shift takes {rules.tons_per_shift} "
        f"tons of {fuel} and as many of another resource, and makes {rules.industry_per_shift} "
        f"industry ({best}) and {rules.product_per_shift} tons of {product}. It draws on each "
        "place of yours that trade routes, land connections and railways join it to. "
        f"The other resources are {listed(materials)}."
    )


def _factory(world: World, site: Settlement, run: FactoryRan | None) -> FactoryRow:
    rules, most = world.of(ModernRules), shifts_at(world, site)
    stores = suppliers(world, site)
    fuel = name_of(world, rules.fuel).lower()
    note, build = _LACKS.get(run.lack if run else "", "").format(fuel=fuel), None
    if rules.factory not in site.buildings:
        command = SetProject(site.id, rules.factory)
        build = purchase(world, site, rules.factory) or action(
            world, site.seat, "Build a factory", command
        )
        held = sum(store.stock.get(rules.fuel, 0) for store in stores)
        others = sum(
            tons
            for store in stores
            for good, tons in wares_in(world, store.stock).items()
            if world.rules.wares[good].kind == "resource" and good != rules.fuel
        )
        note = "Being built. " * (site.project == rules.factory)
        note += f"In reach: {held} tons of {fuel}, and {others} of other resources."
    elif not most:
        note = "It has no specialists."
    return FactoryRow(
        site.id,
        site.name,
        len(specialists(site)),
        run.shifts if run else 0,
        most,
        run.industry if run else Breakdown(),
        run.used if run else {},
        [store.name for store in stores[1:]],
        note,
        build,
    )


def halves_view(world: World, seat: Seat) -> HalvesView | None:
    """Only once the age is over, since it hides nothing of the other half."""
    if not (world.uses("modern") and world.state.ending):
        return None
    home, abroad = (half_in_figures(world, seat, side) for side in ("homeland", "colonies"))
    better = better_half(world, seat)
    verdict = (
        f"For each citizen, the {better} made more industry."
        if better
        else "Neither half made more industry for each citizen."
    )
    wager = world.of(ColonialWars).wagers.get(realm_of(world, seat)[0])
    if wager:
        verdict += f" The outlook favoured the {wager.favourite}, and you chose the {wager.side}."
    return HalvesView(
        verdict,
        now=[Reckoning(*line, (home[line],) * 2, (abroad[line],) * 2) for line in home],
        then=[*wager.truth, *wager.lines] if wager else [],
        then_date=world.rules.calendar.date(wager.turn) if wager else "",
    )


def word_legacy(world: World, asked: LegacyUnspent) -> QuestionView:
    choices = enumerate(advantages_for(world, asked.legacy).items(), start=1)
    actions = [
        action(world, asked.seat, each.name, SpendLegacy(id), hint=each.about, key=str(number))
        for number, (id, each) in choices
    ]
    text = "This legacy buys one opening advantage for the modern age."
    return QuestionView(name_of(world, asked.legacy), text, actions)


def industry_gauges(world: World, seat: Seat) -> list[Gauge]:
    coming = Breakdown()
    for run in rehearsal(world, seat).happened(FactoryRan):
        coming.add(world.state.settlements[run.settlement].name, run.industry.total)
    return [Gauge("industry", "Industry", industry_of(world, seat), coming)]
