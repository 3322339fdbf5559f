"""The computer takes the side that the outlook favours."""

from entrepot.kernel import Command
from entrepot.systems.colonial_war.events import SideAwaited
from entrepot.systems.colonial_war.outbreak import ChooseSide
from entrepot.systems.colonial_war.outlook import favourite
from entrepot.systems.units.play.player import Player


def answer(player: Player, question: SideAwaited) -> Command:
    return ChooseSide(favourite(player.world, player.seat))
