"""A bot knows neither the crisis to come nor its rivals' stakes in it."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep, own_ids
from entrepot.systems.crises.state import Crisis


def guess_crises(world: World, seat: Seat) -> None:
    crisis = world.of(Crisis)
    if crisis.began is None:
        crisis.kind = ""
    keep(crisis.agitation, own_ids(world, seat))
    keep(crisis.speculators, [seat])
    keep(crisis.lost, [seat])
