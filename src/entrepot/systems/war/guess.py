"""A bot knows nothing of its rivals' dealings with each other, or of their plans."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.war.state import War


def guess_war(world: World, seat: Seat) -> None:
    for other, dealings in world.of(War).dealings.items():
        if other != seat:
            keep(dealings, [seat])
    keep(world.of(War).seen, [seat])
    keep(world.of(War).campaigns, [seat])
