"""A settlement as a city: its ground, building slots, growth and happiness."""

from typing import Literal

from entrepot.core.ids import NOWHERE, Seat, SettlementId, Tile
from entrepot.kernel import (
    COLONIST,
    FOOD,
    Action,
    Breakdown,
    Gauge,
    Settlement,
    View,
    World,
    action,
    name_of,
    say,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.systems.cities.districts import PlanDistrict, best_district_site
from entrepot.systems.cities.happiness import happiness, housing, yield_loss
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.public_works import FundPublicWorks, works_price
from entrepot.systems.cities.rules import DISTRICT, SETTLER, CityRules, Wonder
from entrepot.systems.cities.tiles import building_sites, urban_tiles
from entrepot.systems.cities.urban import ruined_fields
from entrepot.systems.cities.watch import companies, full_watch
from entrepot.systems.land.reach import radius_of
from entrepot.systems.land.sight import is_explored
from entrepot.systems.land.state import Geography
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.settlements.food import food_for_birth
from entrepot.systems.settlements.projects import SetProject, all_projects, project_cost
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.settlements.workers import reach

Use = Literal["urban", "rural", "ruin", "wild", "foreign"]


class CityPlot(View):
    tile: Tile
    column: int
    row: int
    terrain: str
    water: bool
    deposit: str
    use: Use
    caption: str
    slots: list[str]
    """On an urban tile: a building, "ruin" or "" for each."""
    district: Action | None
    """Offered where a district could go."""
    planned: bool


class CityView(View):
    standing: str
    plots: list[CityPlot]
    population: int
    housing: Breakdown
    happiness: Breakdown
    mood: str
    food: int
    food_needed: int
    food_a_turn: int
    turns_to_grow: int | None
    yields: dict[str, Breakdown]
    projects: list[Action]
    watch: str


def city_view(world: World, seat: Seat, settlement: SettlementId) -> CityView | None:
    if not world.uses("cities") or check_own_colony(world, seat, settlement):
        return None
    city = world.state.settlements[settlement]
    outlook = Outlook(world, city)
    projects = [DISTRICT, SETTLER]
    projects += [COLONIST] if world.is_home(seat, city.tile) else []
    return CityView(
        standing=_standing(world, city),
        plots=_plots(world, city),
        population=city.population,
        housing=housing(world, city),
        happiness=happiness(world, city),
        mood=_mood(world, city),
        food=city.stock.get(FOOD, 0),
        food_needed=food_for_birth(world, city),
        food_a_turn=outlook.produced.net(FOOD),
        turns_to_grow=outlook.turns_to_grow(),
        yields={kind: outlook.net(kind) for kind in CIVIC_YIELDS},
        projects=[_project(world, city, project) for project in projects] + [_works(world, city)],
        watch=_watch(world, city),
    )


def _standing(world: World, city: Settlement) -> str:
    land = land_at(world, city.tile)
    if world.is_home(city.seat, city.tile):
        return say(world, "cities-homeland-city", land=land)
    return say(world, "cities-colony-in", land=land) if land else text("cities-colony-between")


def _mood(world: World, city: Settlement) -> str:
    if loss := yield_loss(world, city):
        return text("cities-unhappy", percent=loss)
    if city.city.ruins:
        return text("cities-ruins")
    if city.population >= housing(world, city).total:
        cost = world.of(CityRules).overpopulation_unhappiness
        return text("cities-houses-full", cost=cost)
    return text("cities-content")


def _watch(world: World, city: Settlement) -> str:
    full = full_watch(world.rules, city.population) * world.is_home(city.seat, city.tile)
    if not full:
        return text("cities-no-watch")
    return text("cities-watch", standing=companies(world, city), full=full)


def _works(world: World, city: Settlement) -> Action:
    rules = world.of(CityRules).public_works
    label = text("cities-public-works", gold=works_price(world, city))
    hint = text("cities-public-works-hint", housing=rules.housing, happiness=rules.happiness)
    return action(world, city.seat, label, FundPublicWorks(city.id), hint=hint)


def _project(world: World, city: Settlement, project: str) -> Action:
    table = all_projects(world)[project]
    label = say(
        world, "cities-project", name=table.name, hammers=project_cost(world, city, project).hammers
    )
    return action(
        world,
        city.seat,
        label,
        SetProject(city.id, project),
        hint=translated(world.rules, table.about),
    )


def _plots(world: World, city: Settlement) -> list[CityPlot]:
    radius = radius_of(world, "colony")
    within = (city.tile, *reach(world, city))
    planned = best_district_site(world, city) if city.project == DISTRICT else NOWHERE
    plots = []
    for row in range(2 * radius + 1):
        for column in range(2 * radius + 1):
            tile = world.grid.offset(city.tile, column - radius, row - radius)
            if tile in within and is_explored(world, city.seat, tile):
                use, caption = _use(world, city, tile)
                plots.append(
                    CityPlot(
                        tile,
                        column,
                        row,
                        world.terrain_id(tile),
                        world.terrain(tile).water,
                        deposit_at(world, tile),
                        use,
                        caption,
                        _slots(world, city, tile) if use == "urban" else [],
                        _district(world, city, tile),
                        planned=tile == planned,
                    )
                )
    return plots


def _use(world: World, city: Settlement, tile: Tile) -> tuple[Use, str]:
    if tile in urban_tiles(world, city):
        return "urban", text("cities-plot-centre") if tile == city.tile else text(
            "cities-plot-district"
        )
    if tile in city.city.improvements:
        return "rural", text("cities-plot-improved")
    if owner := world.built_on.get(tile):
        return (
            ("ruin", text("cities-plot-ruin"))
            if owner == city.id
            else ("foreign", text("cities-plot-foreign"))
        )
    if turns := city.city.labour.get(tile):
        return "wild", text(
            "cities-plot-worked", turns=turns, needed=world.of(CityRules).improvement_turns
        )
    return "wild", text("cities-plot-wild")


def _slots(world: World, city: Settlement, tile: Tile) -> list[str]:
    slots = [building for building, site in building_sites(world, city).items() if site == tile]
    slots += ["ruin" for ruin in city.city.ruins if ruin.tile == tile]
    return slots + [""] * (world.of(CityRules).buildings_per_tile - len(slots))


def _district(world: World, city: Settlement, tile: Tile) -> Action | None:
    command = PlanDistrict(city.id, tile)
    if command.refusal(world, city.seat):
        return None
    if tile in ruined_fields(city):
        hint = text("cities-district-over-ruin")
    elif deposit := deposit_at(world, tile):
        hint = say(world, "cities-district-over-deposit", good=deposit)
    else:
        hint = text("cities-district-over-field")
    label = text(
        "cities-build-district", terrain=as_common_noun(name_of(world, world.terrain_id(tile)))
    )
    return action(world, city.seat, label, command, hint=hint)


def city_gauges(world: World, city: Settlement) -> list[Gauge]:
    if city.kind != "colony":
        return []
    mood = Gauge(
        "happiness", text("cities-happiness"), None, happiness(world, city), note=_mood(world, city)
    )
    return [mood, Gauge("housing", text("cities-housing"), None, housing(world, city))]


def land_notes(world: World, seat: Seat, tile: Tile) -> list[str]:
    notes = []
    if land := land_at(world, tile):
        notes.append(say(world, "cities-land", land=land, home=world.is_home(seat, tile)))
    for site in world.of(Geography).wonders:
        if site.tile == tile:
            wonder = world.rules.table(Wonder)[site.id]
            notes.append(say(world, "cities-wonder", name=wonder.name, happiness=wonder.happiness))
    return notes
