"""The faith of all the settlements and independent powers on a seat's chart."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, View, Village, World
from entrepot.systems.faith.congregations import free_urban_tiles, urban_religion
from entrepot.systems.faith.powers import power_faith, pressure_on
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.views.common import CreedTag, charted_powers, charted_towns, tag
from entrepot.systems.faith.views.settlement import outlook_words
from entrepot.systems.land.views import banner


class TownFaith(View):
    id: int
    name: str
    seat: Seat
    urban: CreedTag
    free_tiles: int
    outlook: str
    converts_in: int


class PowerPressure(View):
    creed: CreedTag
    amount: int
    gain: int


class PowerFaithRow(View):
    id: int
    name: str
    tile: int
    creed: CreedTag
    pressure: list[PowerPressure]


class FaithPlacesView(View):
    towns: list[TownFaith]
    powers: list[PowerFaithRow]
    converts_at: int


def faith_places_view(world: World, seat: Seat) -> FaithPlacesView:
    around = Surroundings(world)
    towns = sorted(charted_towns(world, seat), key=lambda town: (town.seat != seat, town.seat))
    return FaithPlacesView(
        [_town(around, seat, town) for town in towns],
        [_power(world, seat, village) for village in charted_powers(world, seat)],
        world.of(FaithRules).powers.converts_at,
    )


def _town(around: Surroundings, seat: Seat, town: Settlement) -> TownFaith:
    world, outlook = around.world, around.outlook(town)
    sighting = world.nation(seat).chart.sites.get(town.tile)
    seen = town if town.seat == seat or sighting is None else sighting
    return TownFaith(
        town.id,
        seen.name,
        seen.seat,
        tag(world, urban_religion(world, town)),
        len(free_urban_tiles(world, town)),
        outlook_words(world, outlook),
        outlook.turns,
    )


def _power(world: World, seat: Seat, village: Village) -> PowerFaithRow:
    faith, gains = power_faith(world, village), pressure_on(world, village)
    pressure = [
        PowerPressure(tag(world, creed), faith.pressure.get(creed, 0), gains.get(creed, 0))
        for creed in {**faith.pressure, **gains}
    ]
    name = banner(world, seat, world.nation(village.seat)).name
    return PowerFaithRow(village.id, name, village.tile, tag(world, faith.creed), pressure)
