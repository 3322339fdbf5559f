"""The opening of a game on the three lands: every civilization begins with cities at home."""

from entrepot.core.ids import Seat, Tile
from entrepot.game.lineup import Lineup
from entrepot.kernel import Nation, Ruleset, World
from entrepot.systems.cities.old_cities import raise_city
from entrepot.systems.cities.rules import PLAGUE, StartingCity, StartRules
from entrepot.systems.land.nations import add_nation, add_power
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.land.state import Geography
from entrepot.systems.settlements.names import next_name
from entrepot.systems.units.roster import create_unit, give_orders
from entrepot.systems.war.stances import set_stance
from entrepot.worldgen.three_lands import Layout
from entrepot.worldgen.three_lands.sites import Home


def homes_for(rules: Ruleset, lineup: Lineup) -> list[Home]:
    start = rules.of(StartRules)
    homes = []
    for civilization, land in lineup.homelands.items():
        if civilization == lineup.invaded:
            homes.append(Home(land, start.invasion_cities, start.invasion_cities // 2))
        elif land == lineup.plague_land:
            homes.append(Home(land, start.plague_cities))
        else:
            homes.append(Home(land, len(start.cities)))
    return homes


def settle_homelands(world: World, lineup: Lineup, layout: Layout) -> None:
    geography = world.of(Geography)
    geography.plague_land, geography.invasion_land = lineup.plague_land, lineup.invasion_land
    geography.wonders, geography.late_deposits = layout.wonders, layout.late_deposits
    nations = [add_power(world, each, each in lineup.humans) for each in lineup.homelands]
    for nation, holding in zip(nations, layout.holdings, strict=True):
        nation.homeland = lineup.homelands[nation.id]
        if nation.homeland == lineup.plague_land:
            world.grant(nation, f"disasters.{PLAGUE}")
        chart_homeland(world, nation)
        _establish(world, nation, holding.cities)
    for nation, holding in zip(nations, layout.holdings, strict=True):
        if holding.invaded:
            geography.invaded = nation.seat
            geography.city_states = _free_cities(world, nation, holding.invaded)

    for nation in nations:
        chart_homeland(world, nation)
        # What a people has always known is no discovery.
        for site in geography.wonders:
            if is_explored(world, nation.seat, site.tile):
                site.found_by.append(nation.seat)


def chart_homeland(world: World, nation: Nation) -> None:
    code = world.rules.land_ids.index(nation.homeland)
    reveal(world, nation.seat, (tile for tile, land in enumerate(world.map.land) if land == code))


def _plan(world: World, rank: int) -> StartingCity:
    plans = world.of(StartRules).cities
    return plans[min(rank, len(plans) - 1)]


def _name(world: World, nation: Nation, rank: int) -> str:
    names = world.rules.nations[nation.id].city_names
    return names[rank] if rank < len(names) else ""


def _establish(world: World, nation: Nation, sites: list[Tile]) -> None:
    cities = [
        raise_city(world, nation.seat, site, _name(world, nation, rank), _plan(world, rank))
        for rank, site in enumerate(sites)
    ]
    nation.capital, nation.start = cities[0].id, cities[0].tile
    nation.gold = world.of(StartRules).gold
    for unit_type in world.of(StartRules).units:
        create_unit(world, nation.seat, unit_type, cities[0].tile)


def _free_cities(world: World, loser: Nation, sites: list[Tile]) -> list[Seat]:
    rules, seats = world.of(StartRules).city_states, list[Seat]()
    for rank, site in enumerate(sites, start=len(world.settlements_of(loser.seat))):
        name = _name(world, loser, rank) or next_name(world, loser.seat)
        state = add_nation(world, f"city_state_{len(seats) + 1}", f"{rules.name} {name}", "faction")
        state.adjective, state.colour, state.emblem = name, rules.colour, rules.emblem
        state.homeland = loser.homeland
        for other in (*seats, *(nation.seat for nation in world.powers())):
            set_stance(world, state.seat, other, "peace")
        city = raise_city(world, state.seat, site, name, _plan(world, rank))
        city.project, city.queue, state.capital = "", list(rules.projects), city.id
        for unit_type in rules.garrison:
            give_orders(create_unit(world, state.seat, unit_type, site), "fortified")
        seats.append(state.seat)
    return seats
