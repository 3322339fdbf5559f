"""Defender of the faith: each sphere's tally of losses to the others."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.faith.believers import sphere_of
from entrepot.systems.faith.events import DefenderOfFaith
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith, Grudge


def tally_loss(world: World, loser: Seat, winner: Seat, loss: str) -> None:
    sphere, against = sphere_of(world, loser), sphere_of(world, winner)
    if not sphere or not against or sphere == against:
        return
    rules, grudges = world.of(FaithRules).defender, world.of(Faith).grudges
    grudge = next((g for g in grudges if (g.sphere, g.against) == (sphere, against)), None)
    if grudge is None:
        grudge = Grudge(sphere, against)
        grudges.append(grudge)
    before = grudge.losses
    grudge.losses += rules.losses.get(loss, 0)
    if before < rules.roused_at <= grudge.losses:
        world.emit(DefenderOfFaith(loser, sphere, against))


def fade_grudges(world: World) -> None:
    faith = world.of(Faith)
    if world.turn % world.of(FaithRules).defender.fade_turns == 0:
        for grudge in faith.grudges:
            grudge.losses -= 1
        faith.grudges = [grudge for grudge in faith.grudges if grudge.losses > 0]
