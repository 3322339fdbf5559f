"""The faith step at a round's end, and what other systems' events mean for faith."""

from entrepot.kernel import World
from entrepot.systems.advances.events import CivicAdopted
from entrepot.systems.cities.events import ReducedToOutpost
from entrepot.systems.faith.beliefs import grant_beliefs
from entrepot.systems.faith.believers import enrolled
from entrepot.systems.faith.defender import fade_grudges, tally_loss
from entrepot.systems.faith.missionaries import close_ministries
from entrepot.systems.faith.offerings import collect_offerings, offerings
from entrepot.systems.faith.powers import sway_powers
from entrepot.systems.faith.pressure import convert_settlements
from entrepot.systems.faith.relics import settle_relics, take_from_fallen
from entrepot.systems.faith.religions import leave_religion, notice_neighbours
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.victory import judge_religions
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.settlements.rehearsal import Rehearsal
from entrepot.systems.war.events import Battle, OutpostDestroyed, SettlementCaptured


def faith_step(world: World) -> None:
    faith = world.of(Faith)
    for seat, record in faith.believers.items():
        record.may_change = False
        if world.nation(seat).out:
            leave_religion(world, seat)
            record.beliefs = []
    if not faith.religions:
        return
    towns = {key: each for key, each in world.state.settlements.items() if each.kind == "colony"}
    # A conquest may have been made an outpost, where nobody lives.
    faith.congregations = {key: each for key, each in faith.congregations.items() if key in towns}
    collect_offerings(world)  # before anyone converts, so that it is what the screens promised
    close_ministries(world)
    sway_powers(world)
    convert_settlements(world, towns.values())
    grant_beliefs(world)
    settle_relics(world)
    notice_neighbours(world)
    fade_grudges(world)
    judge_religions(world)


def free_cards(world: World, adopted: CivicAdopted) -> None:
    enrolled(world, adopted.seat).may_change = True


def count_losses(world: World, event: Battle | OutpostDestroyed | SettlementCaptured) -> None:
    if isinstance(event, Battle):
        winner, loser = (event.seat, event.other) if event.won else (event.other, event.seat)
        take_from_fallen(world, winner, loser)
        if event.loser_fate:
            tally_loss(world, loser, winner, "unit")
    elif isinstance(event, OutpostDestroyed):
        tally_loss(world, event.other, event.seat, "outpost")
    else:
        taken = world.state.settlements.get(event.settlement)
        tally_loss(world, event.other, event.seat, taken.kind if taken else "colony")


def follow_settlement(
    world: World, event: SettlementChangedHands | SettlementRemoved | ReducedToOutpost
) -> None:
    if not isinstance(event, SettlementChangedHands):
        world.of(Faith).congregations.pop(event.settlement, None)
    settle_relics(world)


def rehearse_faith(rehearsal: Rehearsal) -> None:
    if rehearsal.after.of(Faith).religions:
        rehearsal.expect(offerings(rehearsal.after, rehearsal.seat))
    faith_step(rehearsal.after)
