"""The crisis step of a round."""

from entrepot.kernel import World
from entrepot.systems.crises import dark_age, revolution, tulips
from entrepot.systems.crises.events import CrisisBegan
from entrepot.systems.crises.rules import REVOLUTION, TULIPS, CrisisKind, CrisisRules
from entrepot.systems.crises.state import Crisis
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved

KINDS: tuple[CrisisKind, ...] = (REVOLUTION, TULIPS)


def run_crisis(world: World) -> None:
    crisis = world.of(Crisis)
    if crisis.began is None and not crisis.over and world.turn >= world.of(CrisisRules).turn:
        crisis.kind = crisis.kind or world.dice("crises").pick(KINDS)
        crisis.began = world.turn
        world.emit(CrisisBegan(0, crisis.kind))
    if crisis.began is None or crisis.over:
        return
    if crisis.kind == REVOLUTION:
        revolution.run_revolution(world, world.turn - crisis.began)
    else:
        tulips.run_mania(world)


def note_loss(world: World, event: SettlementChangedHands | SettlementRemoved) -> None:
    world.of(Crisis).agitation.pop(event.settlement, None)
    if isinstance(event, SettlementRemoved):
        dark_age.offer_dark_age(world, event.seat)
    else:
        dark_age.note_loss(world, event)
