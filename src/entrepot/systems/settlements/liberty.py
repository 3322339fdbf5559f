"""Rebels, Tories and the morale that they make."""

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, Settlement, World, clamp
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.events import LibertyChanged
from entrepot.systems.settlements.rules import LibertyRules, SettlementEffect


def rebel_percent(world: World, settlement: Settlement) -> int:
    if world.is_home(settlement.seat, settlement.tile):
        return 0
    divisor = settlement.bell_divisor
    share = settlement.rebel_bells * 100 // divisor if divisor > 0 else 0
    return min(100, world.effects_at(settlement).apply(SettlementEffect.LIBERTY, share))


def tories(world: World, settlement: Settlement) -> int:
    if world.is_home(settlement.seat, settlement.tile):
        return 0
    return (settlement.population * (100 - rebel_percent(world, settlement)) + 50) // 100


def morale(world: World, settlement: Settlement) -> Breakdown:
    """What each worker gains or loses. A homeland city has neither rebels nor Tories."""
    parts = Breakdown()
    if world.is_home(settlement.seat, settlement.tile):
        return parts
    parts.add("liberty", settlement.liberty_bonus)
    if world.nation(settlement.seat).unaided:
        parts.add("tories", -(tories(world, settlement) // world.difficulty.tory_divisor))
    return parts


def ring_bells(world: World, settlement: Settlement, bells: int) -> None:
    rules = world.of(LibertyRules)
    revolution = war_of(world, settlement.seat)
    is_crowns = revolution is not None and revolution.crown == settlement.seat
    if is_crowns and not world.is_home(settlement.seat, settlement.tile):
        bells = -(bells // 2)
    elif bells < settlement.population:
        bells -= rebel_percent(world, settlement) // rules.drag
    divisor = max(1, settlement.bell_divisor - settlement.bell_divisor // rules.fade)
    settlement.bell_divisor = divisor + rules.bells_per_head * settlement.population
    kept = settlement.rebel_bells - settlement.rebel_bells // rules.fade
    settlement.rebel_bells = clamp(kept + bells, 0, settlement.bell_divisor)

    percent = rebel_percent(world, settlement)
    bonus = settlement.liberty_bonus
    if bonus < len(rules.gained_at) and percent >= rules.gained_at[bonus]:
        bonus += 1
    elif bonus > 0 and percent < rules.lost_below[bonus - 1]:
        bonus -= 1
    if bonus != settlement.liberty_bonus:
        settlement.liberty_bonus = bonus
        world.emit(LibertyChanged(settlement.seat, settlement.id, percent, bonus))


def sentiment(world: World, seat: Seat) -> int:
    """The rebel percentage of all a nation's colonies together, as it stands now."""
    colonies = [each for each in world.colonies_of(seat) if not world.is_home(seat, each.tile)]
    people = sum(colony.population for colony in colonies)
    rebels = sum(rebel_percent(world, colony) * colony.population for colony in colonies)
    return rebels // people if people else 0


def count_rebels(world: World, seat: Seat) -> None:
    nation = world.nation(seat)
    if not nation.has_declared:
        nation.rebel_percent = sentiment(world, seat)
