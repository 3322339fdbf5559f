"""The crisis step of a round."""

from entrepot.model.base import Event
from entrepot.model.crises import REVOLUTION, TULIPS, CrisisBegan, CrisisKind
from entrepot.model.settlements import SettlementChangedHands, SettlementRemoved
from entrepot.model.world import World
from entrepot.systems.crises import dark_age, revolution, tulips

KINDS: tuple[CrisisKind, ...] = (REVOLUTION, TULIPS)


def run_crisis(world: World) -> None:
    crisis = world.state.crisis
    if crisis.began is None and world.turn >= world.rules.crises.turn:
        crisis.kind = crisis.kind or world.dice("crises").pick(KINDS)
        crisis.began = world.turn
        world.emit(CrisisBegan(0, crisis.kind))
    if crisis.began is None or crisis.over:
        return
    if crisis.kind == REVOLUTION:
        revolution.run_revolution(world, world.turn - crisis.began)
    else:
        tulips.run_mania(world)


def react(world: World, event: Event) -> None:
    match event:
        case SettlementChangedHands():
            world.state.crisis.agitation.pop(event.settlement, None)
            dark_age.note_loss(world, event)
        case SettlementRemoved():
            world.state.crisis.agitation.pop(event.settlement, None)
            dark_age.offer_dark_age(world, event.seat)
