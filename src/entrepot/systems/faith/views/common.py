"""What the views of faith share."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, View, Village, World, text, translated
from entrepot.systems.faith.rules import CreedId, FaithRules

NO_COLOUR = "#8a8172"


class CreedTag(View):
    """A religion as it is shown. With an empty id, no religion."""

    id: str
    name: str
    colour: str


def tag(world: World, creed: CreedId) -> CreedTag:
    if not creed:
        return CreedTag("", text("faith-no-religion"), NO_COLOUR)
    rules = world.of(FaithRules).creeds[creed]
    return CreedTag(creed, translated(world.rules, rules.name), rules.colour)


def is_charted(world: World, seat: Seat, place: Settlement | Village) -> bool:
    sighting = world.nation(seat).chart.sites.get(place.tile)
    return place.seat == seat or (sighting is not None and sighting.id == place.id)


def charted_towns(world: World, seat: Seat) -> Iterator[Settlement]:
    """News of faith travels, so a seat knows that of every settlement which it has seen."""
    for settlement in world.state.settlements.values():
        if settlement.kind == "colony" and is_charted(world, seat, settlement):
            yield settlement


def charted_powers(world: World, seat: Seat) -> Iterator[Village]:
    return (
        village for village in world.state.villages.values() if is_charted(world, seat, village)
    )
