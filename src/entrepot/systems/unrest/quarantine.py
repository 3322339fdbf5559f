"""Quarantine, which keeps both plague and people inside a stricken settlement."""

from entrepot.core.ids import SettlementId, Tile
from entrepot.kernel import Refusal, Settlement, World
from entrepot.systems.unrest.rules import UnrestEffect
from entrepot.systems.unrest.state import Unrest


class Quarantined(Refusal, frozen=True):
    settlement: SettlementId


def is_quarantined(world: World, settlement: Settlement) -> bool:
    stricken = settlement.id in world.of(Unrest).outbreaks
    return stricken and world.effects_at(settlement).has(UnrestEffect.QUARANTINE)


def check_quarantine(world: World, tile: Tile) -> Refusal | None:
    settlement = world.settlement_at.get(tile)
    return Quarantined(settlement.id) if settlement and is_quarantined(world, settlement) else None
