"""Where a unit could go, how long it would take, and what it would meet."""

from entrepot.core.ids import NOBODY, Seat, Tile, UnitId
from entrepot.core.texts import counted
from entrepot.kernel import Action, Unit, View, World, action, name_of, say, text
from entrepot.kernel.glossary import as_common_noun
from entrepot.kernel.views import ENCOUNTERS, Prospect
from entrepot.systems.land.views import banner
from entrepot.systems.units.commands import GoTo, Move
from entrepot.systems.units.journeys import plan, turns_along
from entrepot.systems.units.views import unit_icon
from entrepot.views.map import flag_of, visible_units


class RouteView(View):
    tiles: list[Tile]
    """Where the unit stands, then each step."""
    turns: list[int]
    """The turn of each step, this one being 1."""
    go: Action


class EncounterView(View):
    title: str
    holder: Seat
    prospects: list[Prospect]
    landing: bool = False
    """The actions put passengers ashore, and may all be taken."""


def _unit_on_map(world: World, seat: Seat, unit_id: UnitId) -> Unit | None:
    unit = world.state.units.get(unit_id)
    return unit if unit and unit.seat == seat and unit.place == "map" else None


def route_view(world: World, seat: Seat, unit: UnitId, tile: Tile) -> RouteView | None:
    own = _unit_on_map(world, seat, unit)
    if own is None or tile not in world.grid:
        return None
    path = plan(world, own, [tile]) or []
    turns = [turn + 1 for turn in turns_along(world, own, path)]
    label = (
        text("travel-go-in-turns", turns=turns[-1])
        if turns and turns[-1] > 1
        else text("travel-go")
    )
    return RouteView([own.tile, *path], turns, action(world, seat, label, GoTo(unit, tile)))


def destinations_view(world: World, seat: Seat, unit: UnitId) -> list[Action]:
    """The seat's settlements that the unit can reach, the nearest first."""
    timed = []
    for settlement in world.settlements_of(seat):
        route = route_view(world, seat, unit, settlement.tile)
        if route and route.turns and route.tiles[-1] == settlement.tile:
            turns = route.turns[-1]
            route.go.label = f"{settlement.name}: {counted(turns, 'turn')}"
            timed.append((turns, route.go))
    return [go for _, go in sorted(timed, key=lambda entry: entry[0])]


def _is_landfall(world: World, unit: Unit, tile: Tile) -> bool:
    is_shore = not world.terrain(tile).water and tile not in world.settlement_at
    return is_shore and bool(world.passengers(unit))


def _is_foreign(world: World, unit: Unit, tile: Tile) -> bool:
    return world.holder(tile) not in (NOBODY, unit.seat)


def encounter_tiles(world: World, unit: Unit) -> list[Tile]:
    return [
        tile
        for tile in world.grid.neighbours[unit.tile]
        if _is_foreign(world, unit, tile) or _is_landfall(world, unit, tile)
    ]


def encounter_view(world: World, seat: Seat, unit: UnitId, tile: Tile) -> EncounterView | None:
    own = _unit_on_map(world, seat, unit)
    if own is None or tile not in encounter_tiles(world, own):
        return None
    if not _is_foreign(world, own, tile):
        landings = [
            action(
                world,
                seat,
                text("travel-land", who=as_common_noun(name_of(world, unit_icon(p)))),
                Move(p.id, tile),
            )
            for p in world.passengers(own)
        ]
        return EncounterView(text("travel-landfall"), NOBODY, [Prospect(landings)], landing=True)
    holder = world.holder(tile)
    site = world.settlement_at.get(tile)
    if world.terrain(tile).water:
        holder = max(flag_of(world, seat, ship) for ship in visible_units(world, seat, tile))
    owner = (
        text("travel-no-flag")
        if holder == NOBODY
        else banner(world, seat, world.nation(holder)).name
    )
    title = site.name if site else owner
    prospects = [found for meet in world.added(ENCOUNTERS) if (found := meet(world, own, tile))]
    nothing = Prospect([], say(world, "travel-nothing-to-do", type=own.type))
    return EncounterView(title, holder, prospects or [nothing])
