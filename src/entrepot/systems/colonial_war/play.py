"""The computer takes the side with more people."""

from entrepot.kernel import Command
from entrepot.systems.colonial_war.events import SideAwaited
from entrepot.systems.colonial_war.halves import halves
from entrepot.systems.colonial_war.outbreak import ChooseSide
from entrepot.systems.units.play.player import Player


def answer(player: Player, question: SideAwaited) -> Command:
    both = halves(player.world, player.seat)
    return ChooseSide(
        max(both, key=lambda side: sum(each.population for each in both[side].settlements))
    )
