"""The faith lens: who follows what, and the pressure that flows along routes and roads."""

from collections import Counter
from collections.abc import Iterator

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Settlement, World, text
from entrepot.kernel.lens import LegendEntry, LensView, Link, Mark
from entrepot.systems.faith.congregations import congregation_of, rural_faith, urban_religion
from entrepot.systems.faith.powers import power_faith
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.views.common import charted_powers, charted_towns, is_charted, tag
from entrepot.systems.land.sight import is_explored


def faith_lens(world: World, seat: Seat) -> LensView:
    around = Surroundings(world)
    towns = list(charted_towns(world, seat))
    marks = [mark for town in towns for mark in _marks(world, town)]
    for village in charted_powers(world, seat):
        if creed := power_faith(world, village).creed:
            marks.append(_mark(world, village.tile, creed, is_named=True))
    legend = [
        LegendEntry(tag(world, creed).name, tag(world, creed).colour, hatch=_hatch(world, creed))
        for creed in world.of(Faith).religions
    ]
    return LensView(
        [mark for mark in marks if is_explored(world, seat, mark.tile)],
        [
            *legend,
            LegendEntry(text("faith-lens-centre"), icon="faith"),
            LegendEntry(text("faith-lens-arrows")),
        ],
        [link for town in towns for link in _flows(around, seat, town)],
    )


def _hatch(world: World, creed: str) -> int:
    return list(world.of(FaithRules).creeds).index(creed) + 1


def _mark(world: World, tile: Tile, creed: str, icon: str = "", is_named: bool = False) -> Mark:
    shown = tag(world, creed)
    return Mark(tile, shown.colour, icon, shown.name if is_named else "", _hatch(world, creed))


def _marks(world: World, town: Settlement) -> Iterator[Mark]:
    congregation = congregation_of(world, town)
    followed = {**rural_faith(world, town), town.tile: congregation.urban}
    for tile, creed in followed.items():
        if creed and congregation.centres.get(tile) != creed:
            yield _mark(world, tile, creed, is_named=tile == town.tile)
    for tile, creed in congregation.centres.items():
        yield _mark(world, tile, creed, "faith", is_named=tile == town.tile)


def _flows(around: Surroundings, seat: Seat, town: Settlement) -> Iterator[Link]:
    world = around.world
    sources = [(partner, *around.sent_by(partner)) for partner in around.partners(town)]
    by_road = {urban_religion(world, other): other for other in around.neighbours(town)}
    road = world.of(FaithRules).conversion.road_pressure
    sources += [(other, creed, road) for creed, other in by_road.items()]
    # A route and a road from one place share an arrow.
    arrows: dict[Tile, Counter[str]] = {}
    for source, creed, amount in sources:
        if creed and seat in (source.seat, town.seat) and is_charted(world, seat, source):
            arrows.setdefault(source.tile, Counter())[creed] += amount
    for origin, flow in arrows.items():
        label = ", ".join(f"{tag(world, creed).name} +{amount}" for creed, amount in flow.items())
        yield Link(origin, town.tile, tag(world, max(flow, key=flow.__getitem__)).colour, label)
