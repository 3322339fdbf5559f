"""What a seat knows of one tile, and the lenses that show such things for all of them."""

from entrepot.core.ids import Seat, Tile
from entrepot.core.texts import counted, word
from entrepot.kernel import FREE_COLONIST, View, World, name_of, say, text
from entrepot.kernel.land import MAJOR_RIVER, MINOR_RIVER, PLOWED, ROAD, RUMOUR, SITE, Chart
from entrepot.kernel.lens import LegendEntry, LensView, Mark
from entrepot.kernel.views import TILE_NOTES
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.cities.tiles import is_developed
from entrepot.systems.land.views import Yield, banner
from entrepot.systems.land.yields import tile_yield
from entrepot.systems.settlements.workers import reach
from entrepot.systems.units.watch import watched_tiles
from entrepot.views.map import claims, flag_of, known_sites, visible_units

_FEATURES = {
    MINOR_RIVER: "tile-river",
    MAJOR_RIVER: "tile-great-river",
    ROAD: "tile-road",
    PLOWED: "tile-plowed",
    RUMOUR: "tile-rumour",
}
_YIELDS_SHOWN = 3
_GOLD = "#e0b040"
_BARREN = "#8a8577"
_CONTENT = "#4f9a4a"
_UNHAPPY = "#c0392b"


class Presence(View):
    seat: Seat
    name: str


class TileView(View):
    tile: Tile
    terrain: str
    """Empty if it is unexplored."""
    riches: list[str] = []
    """Its resource and its deposit."""
    notes: list[str] = []
    yields: list[Yield] = []
    present: list[Presence] = []


def tile_view(world: World, seat: Seat, tile: Tile) -> TileView | None:
    if tile not in world.grid:
        return None
    chart = world.nation(seat).chart
    if not chart.terrain[tile]:
        return TileView(tile, "")
    terrain = world.rules.terrain_table[chart.terrain[tile]]
    notes = [text(key) for feature, key in _FEATURES.items() if chart.features[tile] & feature]
    if terrain.move > 1:
        notes.append(counted(terrain.move, "move"))
    if terrain.defence:
        notes.append(text("tile-defence", percent=terrain.defence))
    notes += TILE_NOTES(world, seat, tile)
    return TileView(
        tile,
        terrain=world.rules.terrain_ids[chart.terrain[tile]],
        riches=_riches(world, chart, tile),
        notes=notes,
        yields=_yields(world, seat, tile),
        present=_present(world, seat, tile),
    )


def _riches(world: World, chart: Chart, tile: Tile) -> list[str]:
    resource = world.rules.resource_ids[chart.resource[tile]]
    return [each for each in (resource, world.rules.deposit_ids[chart.deposit[tile]]) if each]


def _yields(world: World, seat: Seat, tile: Tile) -> list[Yield]:
    """A free colonist's, the largest first."""
    is_water = world.terrain(tile).water
    effects, chart = world.effects(seat), world.nation(seat).chart
    yields = [
        Yield(job.makes, tile_yield(world, tile, job_id, FREE_COLONIST, 0, effects, chart))
        for job_id, job in world.rules.jobs.items()
        if job.outdoors and job.water == is_water
    ]
    return sorted((each for each in yields if each.amount.total), key=lambda e: -e.amount.total)


def _present(world: World, seat: Seat, tile: Tile) -> list[Presence]:
    present = []
    if site := world.nation(seat).chart.sites.get(tile):
        owner = banner(world, seat, world.nation(site.seat)).name
        present.append(Presence(site.seat, site.name or f"{owner}: {word(site.kind)}"))
    if world.units_at(tile) and tile in watched_tiles(world, seat):
        kinds = [
            (flag_of(world, seat, unit), unit.type) for unit in visible_units(world, seat, tile)
        ]
        for owner_seat, kind in dict.fromkeys(kinds):
            count = kinds.count((owner_seat, kind))
            name = name_of(world, kind)
            present.append(Presence(owner_seat, f"{name} ({count})" if count > 1 else name))
    return present


def yields_lens(world: World, seat: Seat) -> LensView:
    chart = world.nation(seat).chart
    marks = []
    worked_out: dict[tuple[int, ...], list[Yield]] = {}
    for tile in range(world.grid.size):
        if not chart.terrain[tile] or chart.features[tile] & SITE:
            continue
        kind: tuple[int, ...] = (chart.terrain[tile], chart.features[tile])
        kind += (chart.resource[tile], world.map.land[tile])
        if world.terrain(tile).water:
            shores = sum(not world.terrain(near).water for near in world.grid.neighbours[tile])
            if not shores:
                continue
            kind += (shores,)
        if kind not in worked_out:
            worked_out[kind] = _yields(world, seat, tile)[:_YIELDS_SHOWN]
        marks += [Mark(tile, icon=y.good, label=str(y.amount.total)) for y in worked_out[kind]]
    return LensView(marks, [LegendEntry(text("tile-yields-legend"))])


def deposits_lens(world: World, seat: Seat) -> LensView:
    """Only a deposit can be gathered, so a resource is named for the yield that it raises."""
    rules, chart = world.rules, world.nation(seat).chart
    built_over = {
        tile
        for site in world.settlements_of(seat)
        for tile in site.city.ground()
        if not is_developed(site, tile)
    }
    marks = []
    for tile in range(world.grid.size):
        if good := rules.deposit_ids[chart.deposit[tile]]:
            name, is_lost = name_of(world, good), tile in built_over
            label = text("tile-built-over", name=name) if is_lost else name
            marks.append(Mark(tile, _BARREN if is_lost else _GOLD, good, label))
        if resource := rules.resource_ids[chart.resource[tile]]:
            marks.append(Mark(tile, _CONTENT, resource, _resource_label(world, resource)))
    legend = [LegendEntry(text("tile-resource-legend"), _CONTENT)]
    if world.uses("warehouses"):
        legend.insert(0, LegendEntry(text("tile-deposit-legend"), _GOLD))
    return LensView(marks, legend)


def _resource_label(world: World, resource_id: str) -> str:
    resource = world.rules.resources[resource_id]
    goods = [world.rules.jobs[job].makes for job in (*resource.adds, *resource.doubles)]
    if not (goods and world.uses("warehouses")):
        return name_of(world, resource_id)
    return say(world, "tile-more-of", goods=list(dict.fromkeys(goods)))


def owners_lens(world: World, seat: Seat) -> LensView:
    """A village is tagged with its nation's name, so only the others need a hatching and a key."""
    sites = known_sites(world, seat)
    banners = {site.seat: banner(world, seat, world.nation(site.seat)) for site in sites}
    keyed = sorted({site.seat for site in sites if site.kind != "village"})
    hatches = {owner: hatch for hatch, owner in enumerate(keyed, 1)}
    names = {site.tile: banners[site.seat].name for site in sites if site.kind == "village"}
    marks = [
        Mark(tile, banners[owner].colour, label=names.get(tile, ""), hatch=hatches.get(owner, 0))
        for tile, owner in claims(world, seat, sites).items()
    ]
    legend = [
        LegendEntry(banners[owner].name, banners[owner].colour, banners[owner].emblem, hatch)
        for owner, hatch in hatches.items()
    ]
    return LensView(marks, legend)


def happiness_lens(world: World, seat: Seat) -> LensView:
    marks = []
    for colony in world.colonies_of(seat):
        mood = happiness(world, colony).total
        colour = _UNHAPPY if mood < 0 else _CONTENT
        marks.append(Mark(colony.tile, colour, "revolt" if mood < 0 else "happiness", f"{mood:+}"))
        marks += [Mark(tile, colour) for tile in reach(world, colony)]
    legend = [
        LegendEntry(text("tile-content"), _CONTENT, "happiness"),
        LegendEntry(text("tile-unhappy"), _UNHAPPY, "revolt"),
    ]
    return LensView(marks, legend)
