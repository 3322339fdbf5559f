"""Quarantine, which keeps both plague and people inside a stricken settlement."""

from entrepot.core.ids import SettlementId, Tile
from entrepot.model.base import Refusal
from entrepot.model.effects import On
from entrepot.model.settlements import Settlement
from entrepot.model.world import World


class Quarantined(Refusal, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} is in quarantine: no unit may leave until the plague is over."


def is_quarantined(world: World, settlement: Settlement) -> bool:
    stricken = settlement.id in world.state.unrest.outbreaks
    return stricken and world.effects_at(settlement).has(On.QUARANTINE)


def check_free_to_leave(world: World, tile: Tile) -> Refusal | None:
    settlement = world.settlement_at.get(tile)
    return Quarantined(settlement.id) if settlement and is_quarantined(world, settlement) else None
