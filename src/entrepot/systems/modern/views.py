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
    say,
    text,
    translated,
)
from entrepot.kernel.words import in_a_sentence
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import ColonialWars, Reckoning
from entrepot.systems.colonial_war.views import in_words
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
    fuel, product = (in_a_sentence(ruleset, each) for each in (rules.fuel, rules.product))
    best = listed(
        text("modern-best-material", good=in_a_sentence(ruleset, good), percent=percent)
        for good, percent in rules.best_materials.items()
    )
    materials = [
        in_a_sentence(ruleset, id)
        for id, ware in ruleset.wares.items()
        if ware.kind == "resource" and id != rules.fuel
    ]
    return text(
        "modern-about",
        specialists=rules.specialists_per_shift,
        shifts=rules.most_shifts,
        tons=rules.tons_per_shift,
        fuel=fuel,
        industry=rules.industry_per_shift,
        best=best,
        made=rules.product_per_shift,
        product=product,
        materials=materials,
    )


def _factory(world: World, site: Settlement, run: FactoryRan | None) -> FactoryRow:
    rules, most = world.of(ModernRules), shifts_at(world, site)
    stores = suppliers(world, site)
    note = say(world, f"modern-lacks-{run.lack}", fuel=rules.fuel) if run and run.lack else ""
    build = None
    if rules.factory not in site.buildings:
        command = SetProject(site.id, rules.factory)
        build = purchase(world, site, rules.factory) or action(
            world, site.seat, text("modern-build-factory"), command
        )
        held = sum(store.stock.get(rules.fuel, 0) for store in stores)
        others = sum(
            tons
            for store in stores
            for good, tons in wares_in(world, store.stock).items()
            if world.rules.wares[good].kind == "resource" and good != rules.fuel
        )
        note = say(world, "modern-in-reach", tons=held, fuel=rules.fuel, others=others)
        if site.project == rules.factory:
            note = " ".join([text("modern-being-built"), note])
    elif not most:
        note = text("modern-no-specialists")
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
    verdict = text("modern-better-half", side=better) if better else text("modern-even-halves")
    wager = world.of(ColonialWars).wagers.get(realm_of(world, seat)[0])
    if wager:
        verdict += " " + text("modern-wager", favourite=wager.favourite, side=wager.side)
    now = [Reckoning(*line, (home[line],) * 2, (abroad[line],) * 2) for line in home]
    return HalvesView(
        verdict,
        now=[in_words(world, line) for line in now],
        then=[in_words(world, line) for line in (*wager.truth, *wager.lines)] if wager else [],
        then_date=world.rules.calendar.date(wager.turn) if wager else "",
    )


def word_legacy(world: World, asked: LegacyUnspent) -> QuestionView:
    choices = enumerate(advantages_for(world, asked.legacy).items(), start=1)
    actions = [
        action(
            world,
            asked.seat,
            translated(world.rules, each.name),
            SpendLegacy(id),
            hint=translated(world.rules, each.about),
            key=str(number),
        )
        for number, (id, each) in choices
    ]
    text = say(world, "modern-legacy")
    return QuestionView(name_of(world, asked.legacy), text, actions)


def industry_gauges(world: World, seat: Seat) -> list[Gauge]:
    coming = Breakdown()
    for run in rehearsal(world, seat).happened(FactoryRan):
        coming.add(world.state.settlements[run.settlement].name, run.industry.total)
    return [Gauge("industry", text("modern-industry"), industry_of(world, seat), coming)]
