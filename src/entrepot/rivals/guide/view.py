"""The guide's view. Each lesson is offered while the game stands where it applies."""

from collections.abc import Iterator

from entrepot.core.ids import Seat
from entrepot.kernel import BELLS, HAMMERS, World, say
from entrepot.kernel.words import resident
from entrepot.rivals.guide.abroad import toward_first_import
from entrepot.rivals.guide.first_sale import has_sold, toward_first_sale
from entrepot.rivals.guide.homeland import homeland_lessons
from entrepot.rivals.guide.lessons import Guide, Lesson, lesson
from entrepot.rivals.guide.voyage import toward_first_colony
from entrepot.systems.europe.market import is_open
from entrepot.systems.settlements.production import production
from entrepot.systems.units.cargo import is_carrier


def guide_view(world: World, seat: Seat) -> list[Lesson]:
    """The first is the one to show, unless the player has dismissed it."""
    if world.nation(seat).has_declared or world.state.ending:
        return []
    step = _next_step(Guide(world, seat))
    others = list(_colony(world, seat))
    if world.uses("cities"):
        others = [*_port(world, seat), *homeland_lessons(world, seat), *others]
    elif step is None:
        others = [*_port(world, seat), *others, *_onward(world)]
    if step is None:
        return others
    # A wait is the time to learn the rest.
    return [*others, step] if step.waits else [step, *others]


def _next_step(guide: Guide) -> Lesson | None:
    world, seat = guide.world, guide.seat
    if world.uses("cities"):
        has_trade = world.uses("demand") and world.uses("outposts")
        return toward_first_import(guide) if has_trade and world.colonies_of(seat) else None
    if not world.colonies_of(seat):
        return toward_first_colony(guide)
    return toward_first_sale(guide) if is_open(world, seat) and not has_sold(world, seat) else None


def _colony(world: World, seat: Seat) -> Iterator[Lesson]:
    colonies = world.colonies_of(seat)
    if not colonies:
        return
    first = colonies[0]
    if world.turn < first.founded + 3:
        text = say(world, "guide-choose-worker", colony=first.name, resident=resident(world))
        yield lesson("colonist", "guide-set-to-work", text, "colony", first.id)
    if first.governor:
        return
    produced = production(world, first)
    if first.population >= 3 and not produced.output(HAMMERS):
        text = say(world, "guide-hammers")
        yield lesson("hammers", "guide-build", text, "colony", first.id)
    if first.population >= 4 and produced.output(BELLS) <= 1 and not world.uses("cities"):
        text = say(world, "guide-bells")
        yield lesson("bells", "guide-ring-bells", text, "colony", first.id)


def _port(world: World, seat: Seat) -> Iterator[Lesson]:
    in_port = [unit for unit in world.units_of(seat) if unit.place == "port"]
    if any(is_carrier(world, unit) and not unit.automation for unit in in_port):
        text = say(world, "guide-ship-in-port")
        yield lesson("port", "guide-trade-in-port", text, "port")


def _onward(world: World) -> Iterator[Lesson]:
    if world.uses("independence"):
        text = say(world, "guide-win-independence")
        yield lesson("flag", "guide-how-to-win", text, "independence")
