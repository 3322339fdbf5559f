"""Defender of the faith: each sphere's tally of losses to the others."""

from entrepot.core.ids import Seat
from entrepot.model.faith import DefenderOfFaith, Grudge
from entrepot.model.world import World
from entrepot.systems.faith.believers import sphere_of


def tally_loss(world: World, loser: Seat, winner: Seat, loss: str) -> None:
    sphere, against = sphere_of(world, loser), sphere_of(world, winner)
    if not sphere or not against or sphere == against:
        return
    rules, grudges = world.rules.faith.defender, world.state.faith.grudges
    grudge = next((g for g in grudges if (g.sphere, g.against) == (sphere, against)), None)
    if grudge is None:
        grudge = Grudge(sphere, against)
        grudges.append(grudge)
    before = grudge.losses
    grudge.losses += rules.losses.get(loss, 0)
    if before < rules.roused_at <= grudge.losses:
        world.emit(DefenderOfFaith(loser, sphere, against))


def fade_grudges(world: World) -> None:
    faith = world.state.faith
    if world.turn % world.rules.faith.defender.fade_turns == 0:
        for grudge in faith.grudges:
            grudge.losses -= 1
        faith.grudges = [grudge for grudge in faith.grudges if grudge.losses > 0]
