"""Reads what seat 0's screens say of the next turn, plays that turn, and lists what differs."""

from contextlib import suppress

from entrepot.core.ids import NOBODY
from entrepot.game.commands import apply
from entrepot.kernel import HAMMERS, Answer
from entrepot.kernel.cursor import EndTurn, awaited
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.rivals.tasks import play_turn
from entrepot.systems.advances.events import CivicAdopted, TechnologyLearned
from entrepot.systems.advances.views import advances_view
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.state import convene
from entrepot.systems.congress.views.screen import congress_view
from entrepot.systems.europe.events import CustomHouseSale, ImmigrantArrived
from entrepot.systems.europe.market import bid, is_open, port_of
from entrepot.systems.europe.views.hiring import hiring_view
from entrepot.systems.europe.views.prices import price_view
from entrepot.systems.europe.views.routes import custom_house_view
from entrepot.systems.faith.congregations import flock_of
from entrepot.systems.faith.views.settlement import settlement_faith_view
from entrepot.systems.settlements.events import (
    BuildingCompleted,
    CitizenBorn,
    ColonistBorn,
    UnitBuilt,
    WorkCompleted,
)
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.views.status import gauges_view

FINISHED = (BuildingCompleted, UnitBuilt, WorkCompleted)


def promises(world):
    """Each figure as it should stand after the turn. Whatever is none or no is left out."""
    promised = {}
    for site in world.settlements_of(0):
        promised |= {(site.id, *key): value for key, value in _of_settlement(world, site)}
    promised |= dict(_of_nation(world))
    return {key: value for key, value in promised.items() if value}


def _of_settlement(world, site):
    town = colony_view(world, 0, site.id)
    for store in town.stores:
        yield ("store", store.good), store.tons + store.change.total
    if town.is_outpost:
        return
    yield ("grows",), town.growth.turns == 1
    project, works = town.construction.project, town.construction
    if project:
        is_done = project.turns == 1 and not project.tools_short and not project.obstacle
        yield ("finishes",), is_done
        yield ("hammers",), 0 if is_done else works.hammers + works.hammers_a_turn
    _check_benches(world, town)
    if is_open(world, 0):
        for row in custom_house_view(world, 0, site.id).goods:
            yield ("exports", row.good), row.tons and (row.tons, row.invoice.net)
    if faith := settlement_faith_view(world, 0, site.id):
        yield ("zeal",), faith.next_zeal


def _check_benches(world, town):
    """They add up to their part of a figure that is itself compared with the turn."""
    totals = {store.good: store.change for store in town.stores}
    totals |= {gauge.icon: gauge.breakdown for gauge in town.gauges}
    for bench in town.premises:
        if bench.workers and bench.makes in totals:
            parts = totals[bench.makes].parts
            made = parts.get(world.rules.jobs[bench.job].name, 0)
            made += parts.get(f"short_of_{bench.uses}", 0)
            assert sum(worker.output.total for worker in bench.workers) == made, bench


def _of_nation(world):
    for gauge in gauges_view(world, 0):
        if gauge.icon in CIVIC_YIELDS and gauge.breakdown:
            yield gauge.icon, gauge.value + gauge.breakdown.total
    if world.uses("advances"):
        for tree in advances_view(world, 0):
            for advance in tree.advances:
                yield ("learns", advance.id), advance.progress == "current" and advance.turns == 1
    if world.uses("congress") and (congress := congress_view(world, 0)).in_session:
        yield "father", congress.turns == 1
        yield "bells", congress.turns != 1 and congress.bells + congress.income.total
    if is_open(world, 0):
        hiring = hiring_view(world, 0)
        yield "crosses", hiring.crosses_next_turn
        yield "emigrant", hiring.turns_to_immigrant == 1
        yield "bid", price_view(world, 0, "cloth", tons=1).outlook.bids[1]


def deliveries(world, events, building):
    """`building` lists the colonies that had a project."""

    def happened(*kinds):
        return [event for event in events if isinstance(event, kinds) and event.seat == 0]

    nation, found = world.nation(0), {}
    for site in world.settlements_of(0):
        found |= {(site.id, "store", good): tons for good, tons in site.stock.items()}
        if site.id in building:
            found[site.id, HAMMERS] = site.hammers
        if site.kind == "colony" and world.uses("faith"):
            found[site.id, "zeal"] = flock_of(world, site).zeal
    found |= {(each.settlement, "grows"): True for each in happened(CitizenBorn, ColonistBorn)}
    found |= {
        (e.settlement, "finishes"): True for e in happened(*FINISHED) if e.settlement in building
    }
    if is_open(world, 0):
        for sale in happened(CustomHouseSale):
            found[sale.settlement, "exports", sale.good] = (sale.tons, sale.net)
        found["crosses"], found["bid"] = port_of(world, 0).crosses, bid(world, 0, "cloth")
        found["emigrant"] = bool(happened(ImmigrantArrived))
    if world.uses("cities"):
        found |= {kind: getattr(nation, kind) for kind in CIVIC_YIELDS}
    for made in happened(CivicAdopted, TechnologyLearned):
        advance = world.rules.advances[made.advance]
        found["learns", made.advance] = True
        found[advance.paid_in] += advance.cost
    if world.uses("congress") and not nation.has_declared:
        found["father"] = bool(happened(FatherJoined))
        found["bells"] = not found["father"] and convene(world, nation.seat).bells
    return {key: value for key, value in found.items() if value}


class _Answered(Exception):
    pass


def answer_questions(world, events):
    """The computer answers for whoever is asked, and gives no order."""

    def answer(command):
        if not isinstance(command, Answer):
            raise _Answered
        events.extend(apply(world, seat, command))

    while world.question(seat := awaited(world)):
        with suppress(_Answered):
            play_turn(world, seat, answer)


def next_turn(world):
    """Nobody gives an order. Returns the events."""
    events = []
    while True:
        events += apply(world, awaited(world), EndTurn())
        answer_questions(world, events)
        if awaited(world) in (0, NOBODY):
            return events


def broken_promises(world):
    """Plays the turn. Returns its events, and each wrong figure as promised and as delivered."""
    promised = promises(world)
    building = [colony.id for colony in world.colonies_of(0) if colony.project]
    events = next_turn(world)
    found = deliveries(world, events, building)
    return events, {
        key: (promised.get(key), found.get(key))
        for key in promised | found
        if promised.get(key) != found.get(key)
    }
