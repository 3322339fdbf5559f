"""The lessons beside the course in a game of three lands, in the order in which they matter."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World, action, say, text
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
        text = say(world, "guide-welcome")
        shown = next((each for each in cities if not each.governor), cities[0])
        welcome = lesson("district", "guide-your-cities", text, "colony", shown.id)
        yield _with_governor(world, shown, welcome)
    yield from _garrison(world, seat)
    if world.uses("diplomacy"):
        yield from _peace(world, seat)
    if world.uses("faith") and check_founder(world, seat) is None:
        text = say(world, "guide-may-found-religion")
        yield lesson("faith", "guide-found-religion", text, "faith")
    if world.uses("faith") and (creed := creed_of(world, seat)):
        yield from _preaching(world, cities, creed)
    founders = world.rules.settlements.founders
    if settlers := [u for u in world.units_of(seat) if u.type in founders and u.place == "map"]:
        text = say(world, "guide-lead-settler", spacing=world.rules.settlements.spacing)
        founding = lesson("found", "guide-found-settlement", text, tile=settlers[0].tile)
        founding.actions = [
            action(world, seat, say(world, "guide-found-here"), FoundSettlement(settlers[0].id))
        ]
        Guide(world, seat).name_key(founding, settlers[0])
        yield founding
    if city := next((each for each in cities if happiness(world, each).total <= 0), None):
        text = say(world, "guide-no-happiness", city=city.name)
        warning = lesson("happiness", "guide-keep-content", text, "colony", city.id)
        yield _with_governor(world, city, warning)
    if world.uses("advances") and not world.nation(seat).studies:
        text = say(world, "guide-studies")
        yield lesson("science", "guide-choose-study", text, "advances")
    if world.turn >= _OPENING_TURNS:
        text = say(world, "guide-win-the-age")
        yield lesson("victory", "guide-how-to-win", text, "victory")


def _garrison(world: World, seat: Seat) -> Iterator[Lesson]:
    troops = (unit for unit in on_docks(world, seat) if is_troop(world, unit))
    orders = (
        action(world, seat, say(world, "guide-enter-city"), EnterCity(unit.id)) for unit in troops
    )
    if order := next((each for each in orders if not each.refusal), None):
        text = say(world, "guide-troops-on-docks")
        reminder = lesson("soldier", "guide-man-walls", text, "port")
        reminder.actions, reminder.step = [order], True
        yield reminder


def _peace(world: World, seat: Seat) -> Iterator[Lesson]:
    for enemy in world.powers():
        offer = action(world, seat, say(world, "guide-offer-peace"), ProposePeaceDeal(enemy.seat))
        if offer.refusal:
            continue
        text = say(world, "guide-at-war-with", enemy=enemy.seat)
        warning = lesson("diplomacy", "guide-at-war", text, "diplomacy")
        envoy = bargain_view(world, seat, enemy.seat, Terms(), Terms())
        if envoy and envoy.fair and not envoy.agrees:
            label = say(world, "guide-pay-for-peace", gold=envoy.fair.offered.gold)
            offer = action(world, seat, label, ProposePeaceDeal(enemy.seat, envoy.fair.offered))
        warning.actions, warning.step = [offer], True
        yield warning


def _with_governor(world: World, city: Settlement, given: Lesson) -> Lesson:
    if not city.governor:
        order = SetGovernor(city.id, "growth")
        given.actions = [
            action(world, city.seat, text("guide-give-governor", city=city.name), order)
        ]
    return given


def _preaching(world: World, cities: list[Settlement], creed: str) -> Iterator[Lesson]:
    if city := next((each for each in cities[1:] if urban_religion(world, each) != creed), None):
        text = say(world, "guide-preach", city=city.name)
        yield lesson("missionary", "guide-spread-faith", text, "port")
