"""A bot knows only the stories that it has heard."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.stories.state import Stories


def guess_stories(world: World, seat: Seat) -> None:
    stories = world.of(Stories)
    stories.told = {id: {seat: told[seat]} for id, told in stories.told.items() if seat in told}
    stories.sequels = [each for each in stories.sequels if each.seat == seat]
    stories.fortunes = [each for each in stories.fortunes if each.seat == seat]
    stories.reputations = [each for each in stories.reputations if each.seat == seat]
