"""What a deal binds both sides to, and what it costs to go back on one's word."""

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, World
from entrepot.systems.diplomacy.events import WordBroken
from entrepot.systems.diplomacy.records import remember, remembers
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Cession, Diplomacy, Instalment, Pact, Pledge
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.war.events import Battle, DealMade, SettlementCaptured, WarDeclared
from entrepot.systems.war.stances import declare_war, keep_truce, partners, record

_FORCED = ("pact", "king")
"""Wars that are not of a nation's choosing."""


def seal(world: World, deal: DealMade) -> None:
    """A peace begins a truce."""
    rules = world.of(DiplomacyRules)
    for giver, taker, terms in (
        (deal.seat, deal.other, deal.offered),
        (deal.other, deal.seat, deal.demanded),
    ):
        if deal.peace:
            keep_truce(world, giver, taker, rules.deal_turns)
            remember(world, giver, taker, "made_terms")
        between = record(world, taker, giver)
        between.taken = [each for each in between.taken if each not in terms.settlements]
        until = world.turn + rules.sold_for_turns
        world.of(Diplomacy).cessions += [Cession(giver, each, until) for each in terms.settlements]


def distrusts(world: World, seat: Seat, other: Seat) -> bool:
    return remembers(world, seat, other, "broke_word")


def defenders_of(world: World, seat: Seat) -> list[Seat]:
    return [pledge.seat for pledge in world.of(Diplomacy).pledges if pledge.other == seat]


def _spread(world: World, doer: Seat, victim: Seat, deed: str) -> None:
    """All who have met the victim hear of it."""
    for seat in (victim, *partners(world, victim)):
        if seat != doer:
            remember(world, seat, doer, deed)


def _break_word(world: World, seat: Seat, victim: Seat, how: str) -> None:
    state = world.of(Diplomacy)
    state.pledges = [each for each in state.pledges if (each.seat, each.other) != (victim, seat)]
    _spread(world, seat, victim, "broke_word")
    world.emit(WordBroken(seat, victim, how))


def hold_to_account(world: World, event: WarDeclared | SettlementCaptured | Battle) -> None:
    seat, victim = event.seat, event.other
    if not world.nation(seat).kind == world.nation(victim).kind == "power":
        return
    match event:
        case WarDeclared():
            _end_promises(world)
            if event.motive not in _FORCED:
                if event.in_truce:
                    _break_word(world, seat, victim, "truce")
                _call_defenders(world, victim, seat)
        case SettlementCaptured():
            sold = {(each.seat, each.settlement) for each in world.of(Diplomacy).cessions}
            if (seat, event.settlement) in sold:
                _break_word(world, seat, victim, "sale")
            site = world.state.settlements.get(event.settlement)
            is_won_back = event.settlement not in record(world, victim, seat).taken
            if site and site.kind == "colony" and not (is_won_back or war_of(world, seat)):
                _spread(world, seat, victim, "conquered")
        case Battle(settlement=settlement) if settlement and world.at_war(seat, victim):
            # Strangers who never signed a treaty need not declare a war.
            if record(world, seat, victim).war_since is None:
                for one, two in ((seat, victim), (victim, seat)):
                    record(world, one, two).war_since = world.turn
                _call_defenders(world, victim, seat)


def _call_defenders(world: World, victim: Seat, attacker: Seat) -> None:
    for seat in defenders_of(world, victim):
        if seat != attacker and not world.nation(seat).out:
            declare_war(world, seat, attacker, "pact")


def still_binds(world: World, promise: Pact | Instalment | Pledge) -> bool:
    """Not once its time is up, or a war or a nation's fall has broken it."""
    has_fallen = world.nation(promise.seat).out or world.nation(promise.other).out
    is_peace = world.at_peace(promise.seat, promise.other)
    return promise.turns_left > 0 and is_peace and not has_fallen


def _end_promises(world: World) -> None:
    state = world.of(Diplomacy)
    state.instalments = [each for each in state.instalments if still_binds(world, each)]
    state.pledges = [each for each in state.pledges if still_binds(world, each)]
    state.cessions = [each for each in state.cessions if each.until > world.turn]


def instalments_of(world: World, seat: Seat) -> Breakdown:
    """Gold a turn, in and out."""
    gold, held = Breakdown(), world.nation(seat).gold
    for each in world.of(Diplomacy).instalments:
        if seat == each.other:
            gold.add("instalments_received", each.gold)
        elif seat == each.seat and each.gold <= held + gold.total:
            gold.add("instalments_paid", -each.gold)
    return gold


def keep_promises(world: World) -> None:
    """Whoever cannot pay an instalment pays no more of it, and has broken its word."""
    state = world.of(Diplomacy)
    _end_promises(world)
    for each in state.instalments:
        payer = world.nation(each.seat)
        if payer.gold < each.gold:
            each.turns_left = 0
            _break_word(world, each.seat, each.other, "debt")
        else:
            payer.gold -= each.gold
            world.nation(each.other).gold += each.gold
            each.turns_left -= 1
    for pledge in state.pledges:
        pledge.turns_left -= 1
    _end_promises(world)
