"""A bot knows the faith of the places on its chart, and its rivals' creeds."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.faith.state import Believer, Faith


def guess_faith(world: World, seat: Seat) -> None:
    faith = world.of(Faith)
    keep(faith.congregations, world.state.settlements)
    for id, congregation in faith.congregations.items():
        if (site := world.state.settlements[id]).seat != seat:
            keep(congregation.centres, [site.tile])
            congregation.rural = {}
    keep(faith.powers, world.state.villages)
    keep(faith.ministries, own_ids(world, seat))
    keep(faith.relics, [id for id, relic in faith.relics.items() if relic.seat == seat])
    for other, believer in faith.believers.items():
        if other != seat:
            faith.believers[other] = Believer(believer.creed)
