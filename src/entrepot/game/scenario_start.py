"""The opening of a scenario."""

import numpy as np
from msgspec.structs import replace

from entrepot.core.files import BadInput
from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.core.texts import text
from entrepot.game.homeland_start import chart_homeland
from entrepot.game.setup import Setup
from entrepot.kernel import FREE_COLONIST, Nation, Settlement, World, ceil_div, listed
from entrepot.systems.advances.study import learn, way_to
from entrepot.systems.cities.districts import best_district_site, lay_district
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.old_cities import improve_fields, staff_city
from entrepot.systems.cities.urban import tiers_of
from entrepot.systems.congress.elections import seat_father
from entrepot.systems.europe.market import port_of
from entrepot.systems.faith.believers import enrolled
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Congregation, Faith, Religion
from entrepot.systems.land.nations import add_power
from entrepot.systems.land.sight import reveal
from entrepot.systems.scenarios.drawing import start_of
from entrepot.systems.scenarios.rules import (
    PlacedNation,
    PlacedSettlement,
    PlacedUnit,
    ScenarioRules,
)
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.liberty import count_rebels
from entrepot.systems.settlements.names import name_under
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.cargo import check_boarding
from entrepot.systems.units.roster import create_unit, embark, place_unit
from entrepot.systems.war.forces import is_ship
from entrepot.systems.war.stances import set_stance


def seating(scenario: ScenarioRules, setup: Setup) -> Setup:
    """A scenario seats its own nations, and people play those that it names."""
    played = scenario.played
    if strangers := [each for each in setup.humans or () if played and each not in played]:
        facts = {"scenario": scenario.name, "wanted": listed(played), "given": strangers[0]}
        raise BadInput(text("start-other-nation", **facts))
    if not played:
        return setup
    homelands = {id: each.homeland for id, each in scenario.nations.items() if each.homeland}
    humans = played[:1] if setup.humans is None else setup.humans
    return replace(
        setup, humans=humans, civilizations=[*scenario.nations] or played, homelands=homelands
    )


def seat_on_drawn_map(world: World, setup: Setup) -> None:
    scenario = world.of(ScenarioRules)
    lanes = [tile for tile in range(world.grid.size) if world.terrain(tile).high_seas]
    seas = lanes or np.flatnonzero(world.regions.open_sea_mask).tolist()
    for id, placed in scenario.nations.items():
        nation = add_power(world, id, id in (setup.humans or ()))
        home = world.grid.tile(*start_of(placed))
        nation.start = min(seas, key=lambda tile: world.grid.distance(tile, home), default=home)
        if world.uses("cities"):
            nation.homeland, nation.start = placed.homeland or land_at(world, home), home
            chart_homeland(world, nation)
    # All stand before any spreads, so that none builds on another's ground.
    sites = [
        (_found(world, seat, placed), placed)
        for seat, nation in enumerate(scenario.nations.values())
        for placed in nation.settlements
    ]
    for site, plan in sites:
        _furnish(world, site, plan)
    for nation in world.powers():
        if world.uses("cities"):
            nation.capital = world.settlements_of(nation.seat)[0].id
    world.events.clear()


def _found(world: World, seat: Seat, placed: PlacedSettlement) -> Settlement:
    name = placed.name.strip() and name_under(world, seat, placed.name.strip())
    tile = world.grid.tile(*placed.at)
    return create_settlement(world, seat, tile, name, "outpost" if placed.outpost else "colony")


def _furnish(world: World, site: Settlement, placed: PlacedSettlement) -> None:
    site.stock.update(placed.stock)
    if placed.outpost:
        return
    for _ in range(placed.districts):
        if (tile := best_district_site(world, site)) != NOWHERE:
            lay_district(world, site, tile)
    for building in placed.buildings:
        for tier in reversed(tiers_of(world, building)):
            add_building(world, site, tier)
    for _ in range(placed.population):
        add_colonist(world, site, FREE_COLONIST)
    staff_city(world, site, placed.jobs)
    if world.uses("cities"):
        improve_fields(world, site)
    site.rebel_bells = ceil_div(site.bell_divisor * placed.rebels, 100)
    if placed.religion:
        rural = dict.fromkeys(site.city.improvements, placed.religion)
        zeal, centres = world.of(FaithRules).conversion.zeal, {site.tile: placed.religion}
        world.of(Faith).congregations[site.id] = Congregation(placed.religion, zeal, centres, rural)


def place_units(world: World) -> None:
    """Before native nations take what ground is left."""
    for nation, placed in _placed(world):
        home = world.grid.tile(*start_of(placed)) if world.of(ScenarioRules).map else nation.start
        kinds = world.rules.unit_types
        for each in sorted(placed.units, key=lambda unit: kinds[unit.type].domain != "sea"):
            for _ in range(each.count):
                _place(world, nation.seat, each, world.grid.tile(*each.at) if each.at else home)


def _place(world: World, seat: Seat, placed: PlacedUnit, tile: Tile) -> None:
    """One who finds no berth on a generated map waits in port."""
    unit = create_unit(world, seat, placed.type, profession=placed.profession)
    unit.cargo.update(placed.cargo)
    if is_ship(world, unit) or not world.terrain(tile).water:
        place_unit(world, unit, tile)
    elif ships := [ship for ship in world.units_at(tile) if not check_boarding(world, unit, ship)]:
        embark(world, unit, ships[0])


def endow(world: World) -> None:
    """Once the systems have their first state."""
    scenario, seats = world.of(ScenarioRules), {each.id: each.seat for each in world.powers()}
    for nation, placed in _placed(world):
        seat = nation.seat
        nation.gold, nation.tax = nation.gold if placed.gold is None else placed.gold, placed.tax
        for advance in placed.advances:
            for step in way_to(world, seat, advance):
                learn(world, seat, step)
        for father in dict.fromkeys(placed.fathers):
            seat_father(world, seat, father)
        if placed.creed:
            world.of(Faith).religions[placed.creed] = Religion(seat)
            enrolled(world, seat).creed = placed.creed
        for other, stance in placed.relations.items():
            set_stance(world, seat, seats[other], stance)
        if placed.royal_force is not None:
            port_of(world, seat).royal_force |= placed.royal_force
        count_rebels(world, seat)
    for congregation in world.of(Faith).congregations.values():
        world.of(Faith).religions.setdefault(congregation.urban, Religion())
    for nation in world.powers() if scenario.charted else ():
        reveal(world, nation.seat, range(world.grid.size))


def _placed(world: World) -> list[tuple[Nation, PlacedNation]]:
    placed = world.of(ScenarioRules).nations
    return [(nation, placed[nation.id]) for nation in world.powers() if nation.id in placed]
