"""A bot does not know where coal will be found."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.colonial_war.state import ColonialWars


def guess_colonial_war(world: World, seat: Seat) -> None:
    wars = world.of(ColonialWars)
    wars.prospects = {}
    keep(wars.wagers, [seat])
    for wager in wars.wagers.values():
        wager.truth = []
