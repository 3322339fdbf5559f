"""The guide's lessons for a game of three lands, in the order in which they matter."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.model.settlements import Settlement
from entrepot.model.world import World
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand.orders import orders_of
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.religions import check_founder
from entrepot.systems.settlements.happiness import happiness
from entrepot.views.advice import Advice, lesson
from entrepot.views.words import name_of

_OPENING_TURNS = 3


def homeland_lessons(world: World, seat: Seat) -> Iterator[Advice]:
    if not (cities := world.colonies_of(seat)):
        return
    if world.turn < _OPENING_TURNS:
        text = (
            "You rule a homeland under a Crown. Click a city to see who works where, or give it "
            "a governor. Enter takes you through whatever is idle, and then ends the turn."
        )
        yield lesson("district", "Your cities", text, "colony", cities[0].id)
    if world.uses("faith") and check_founder(world, seat) is None:
        text = (
            "You may found a religion, and each creed goes to the first who asks. Its beliefs "
            "enrich your cities, and spreading it far is one way to win."
        )
        yield lesson("faith", "Found a religion", text, "faith")
    if world.uses("demand"):
        yield from _abroad(world, seat)
    if world.uses("faith") and (creed := creed_of(world, seat)):
        yield from _preaching(world, cities, creed)
    founders = world.rules.settlements.founders
    if settlers := [u for u in world.units_of(seat) if u.type in founders and u.place == "map"]:
        text = (
            f"Lead your settler at least {world.rules.settlements.spacing} tiles from any "
            "settlement and press B. The sites lens, under the small map, marks good places."
        )
        yield lesson("found", "Found a settlement", text, tile=settlers[0].tile)
    if city := next((each for each in cities if happiness(world, each).total <= 0), None):
        text = (
            f"{city.name} has no happiness to spare, and unhappy cities work less and may revolt. "
            "Build a tavern or a garden, a district for more houses, or a settler to lead people "
            "away."
        )
        yield lesson("happiness", "Keep them content", text, "colony", city.id)
    if world.uses("advances") and not world.nation(seat).studies:
        text = (
            "Culture buys civics and science buys technologies. Choose a goal in each, or leave "
            "them be and the cheapest comes next."
        )
        yield lesson("science", "Choose what to study", text, "advances")
    if world.turn >= _OPENING_TURNS:
        text = (
            "Win by holding many monopolies, by spreading your religion, or by leading in score "
            "when the age ends. The Victory screen shows how near everyone is."
        )
        yield lesson("victory", "How to win", text, "victory")


def _preaching(world: World, cities: list[Settlement], creed: str) -> Iterator[Advice]:
    if city := next((each for each in cities[1:] if urban_religion(world, each) != creed), None):
        text = (
            f"{city.name} does not share your religion, and rivals will preach there. In the "
            "port, recruit someone; then, on its docks, equip them as a missionary and have them "
            "enter the city. Press H in a city to build a centre, or A to leave it to them."
        )
        yield lesson("missionary", "Spread your faith", text, "port")


def _abroad(world: World, seat: Seat) -> Iterator[Advice]:
    distant = set(world.rules.lands) - {world.nation(seat).homeland}
    explorers = [u for u in world.units_of(seat) if world.type_of(u).explorer and u.place == "map"]
    if any(land_at(world, site.tile) in distant for site in world.settlements_of(seat)):
        if not orders_of(world, seat):
            text = (
                "An outpost gathers the deposits beside it, and sells your homeland's goods. On "
                "the Trade screen, choose a good that you gather in a land that craves it and "
                "press Supply: it then travels and sells by itself, and may win a monopoly."
            )
            yield lesson("monopoly", "Meet a demand", text, "trade")
    elif arrived := [unit for unit in explorers if land_at(world, unit.tile) in distant]:
        tile = arrived[0].tile
        text = (
            f"Your explorer has reached the {name_of(world, land_at(world, tile))}. Click it, "
            "stand it beside some deposits (the gold-rimmed roundels), on the coast if you can, "
            "and press Y to found an outpost."
        )
        yield lesson("outpost", "Plant an outpost", text, tile=tile)
    elif explorers:
        text = (
            f"Each land pays well for what the others produce. {_bearings(world, seat)}Lead your "
            "explorer there (S in a harbour puts it on the next ship out), or press A to leave "
            "the search and the outposts to it."
        )
        yield lesson("explorer", "Seek the distant lands", text, tile=explorers[0].tile)


def _bearings(world: World, seat: Seat) -> str:
    """Where the next land lies to the east and to the west, which everyone knows."""
    plan, homeland = world.rules.worldgen.three_lands, world.nation(seat).homeland
    lands = [sector.land for sector in plan.sectors.values() if sector.land] if plan else []
    if plan is None or homeland not in lands:
        return ""
    ways = []
    for step, quarter in ((1, "east"), (-1, "west")):
        land = lands[(lands.index(homeland) + step) % len(lands)]
        way = "overland" if land in plan.lands_joined_to(homeland) else "by sea"
        ways.append(f"{quarter} {way} for the {name_of(world, land)}")
    return f"Go {', or '.join(ways)}. "
