"""The lessons beside the course in a game of three lands, in the order in which they matter."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World, action
from entrepot.rivals.guide.lessons import Guide, Lesson, lesson
from entrepot.rivals.statecraft.view import bargain_view
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.diplomacy.proposals import ProposePeaceDeal
from entrepot.systems.europe.docks import EnterCity
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.religions import check_founder
from entrepot.systems.settlements.founding import FoundSettlement, SetGovernor
from entrepot.systems.war.forces import is_troop
from entrepot.systems.war.state import Terms

_OPENING_TURNS = 3


def homeland_lessons(world: World, seat: Seat) -> Iterator[Lesson]:
    if not (cities := world.colonies_of(seat)):
        return
    if world.turn < _OPENING_TURNS:
        text = (
            "You rule a homeland under a Crown. Click a city to see who works where, or give it "
            "a governor. The button at the map's lower right takes you through whatever is idle, "
            "and then ends the turn."
        )
        shown = next((each for each in cities if not each.governor), cities[0])
        welcome = lesson("district", "Your cities", text, "colony", shown.id)
        yield _with_governor(world, shown, welcome)
    yield from _garrison(world, seat)
    if world.uses("diplomacy"):
        yield from _peace(world, seat)
    if world.uses("faith") and check_founder(world, seat) is None:
        text = (
            "You may found a religion, and each creed goes to the first who asks. Its beliefs "
            "enrich your cities, and spreading it far is one way to win."
        )
        yield lesson("faith", "Found a religion", text, "faith")
    if world.uses("faith") and (creed := creed_of(world, seat)):
        yield from _preaching(world, cities, creed)
    founders = world.rules.settlements.founders
    if settlers := [u for u in world.units_of(seat) if u.type in founders and u.place == "map"]:
        text = (
            f"Lead your settler at least {world.rules.settlements.spacing} tiles from any "
            "settlement. The sites lens, under the small map, marks good places."
        )
        founding = lesson("found", "Found a settlement", text, tile=settlers[0].tile)
        founding.actions = [action(world, seat, "Found it here", FoundSettlement(settlers[0].id))]
        Guide(world, seat).name_key(founding, settlers[0])
        yield founding
    if city := next((each for each in cities if happiness(world, each).total <= 0), None):
        text = (
            f"{city.name} has no happiness to spare, and unhappy cities work less and may revolt. "
            "Build a tavern or a garden, a district for more houses, or a settler to lead people "
            "away."
        )
        warning = lesson("happiness", "Keep them content", text, "colony", city.id)
        yield _with_governor(world, city, warning)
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


def _garrison(world: World, seat: Seat) -> Iterator[Lesson]:
    troops = (unit for unit in on_docks(world, seat) if is_troop(world, unit))
    orders = (action(world, seat, "Enter the city", EnterCity(unit.id)) for unit in troops)
    if order := next((each for each in orders if not each.refusal), None):
        text = "Troops wait on the docks, where they defend nothing. Bring them into the city."
        reminder = lesson("soldier", "Man the walls", text, "port")
        reminder.actions, reminder.step = [order], True
        yield reminder


def _peace(world: World, seat: Seat) -> Iterator[Lesson]:
    for enemy in world.powers():
        offer = action(world, seat, "Offer peace", ProposePeaceDeal(enemy.seat))
        if offer.refusal:
            continue
        text = (
            f"You are at war with {enemy.name}, and a city's watch cannot hold off an army for "
            "long. Arm people on the port's docks, or offer peace."
        )
        warning = lesson("diplomacy", "You are at war", text, "diplomacy")
        envoy = bargain_view(world, seat, enemy.seat, Terms(), Terms())
        if envoy and envoy.fair and not envoy.agrees:
            label = f"Pay the {envoy.fair.offered.gold:,} gold that they ask"
            offer = action(world, seat, label, ProposePeaceDeal(enemy.seat, envoy.fair.offered))
        warning.actions, warning.step = [offer], True
        yield warning


def _with_governor(world: World, city: Settlement, given: Lesson) -> Lesson:
    if not city.governor:
        order = SetGovernor(city.id, "growth")
        given.actions = [action(world, city.seat, f"Give {city.name} a governor", order)]
    return given


def _preaching(world: World, cities: list[Settlement], creed: str) -> Iterator[Lesson]:
    if city := next((each for each in cities[1:] if urban_religion(world, each) != creed), None):
        text = (
            f"{city.name} does not share your religion, and rivals will preach there. In the "
            "port, recruit someone; then, on its docks, equip them as a missionary and have them "
            "enter the city. Have them build a centre in a city, or automate them."
        )
        yield lesson("missionary", "Spread your faith", text, "port")
