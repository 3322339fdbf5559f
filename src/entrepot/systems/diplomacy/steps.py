"""The diplomacy step at a round's end, and what other systems' events mean for relations."""

from entrepot.model.base import Event
from entrepot.model.treaties import WarDeclared
from entrepot.model.war import Battle
from entrepot.model.world import World
from entrepot.systems.diplomacy.endeavours import end_pacts, run_pacts
from entrepot.systems.diplomacy.records import forget_the_past, remember
from entrepot.systems.diplomacy.relations import take_stock
from entrepot.systems.war.creeds import share_no_peace


def diplomacy_step(world: World) -> None:
    run_pacts(world)
    forget_the_past(world)
    take_stock(world)


def react(world: World, event: Event) -> None:
    match event:
        case WarDeclared():
            end_pacts(world)
        case Battle(seat=seat, other=other):
            if world.at_peace(seat, other) and share_no_peace(world, seat, other):
                remember(world, other, seat, "raided_us")
