"""What next turn adds to a nation's gold, science, culture and influence."""

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.world import World
from entrepot.systems.diplomacy.endeavours import pact_income
from entrepot.systems.faith.offerings import offerings
from entrepot.systems.settlements.production import production


def incomes(world: World, seat: Seat) -> dict[str, Breakdown]:
    """From each settlement, from faith and from pacts. Trade's earnings are not foreseen."""
    by_kind = {kind: Breakdown() for kind in CIVIC_YIELDS}
    for settlement in world.colonies_of(seat):
        produced = production(world, settlement)
        for kind, income in by_kind.items():
            income.add(settlement.name, produced.output(kind))
    for system, source in (("faith", offerings), ("diplomacy", pact_income)):
        if world.uses(system):
            for kind, more in source(world, seat).items():
                for cause, amount in more.parts.items():
                    by_kind.setdefault(kind, Breakdown()).add(cause, amount)
    return by_kind
