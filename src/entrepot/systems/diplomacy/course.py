"""The diplomacy step at a round's end, and what other systems' events mean for relations."""

from entrepot.kernel import World
from entrepot.kernel.goods import GOLD
from entrepot.systems.diplomacy.endeavours import end_pacts, pact_income, run_pacts
from entrepot.systems.diplomacy.promises import instalments_of, keep_promises
from entrepot.systems.diplomacy.records import forget_the_past, remember
from entrepot.systems.diplomacy.relations import take_stock
from entrepot.systems.faith.holy_war import share_no_peace
from entrepot.systems.land.nations import gain
from entrepot.systems.settlements.rehearsal import Rehearsal
from entrepot.systems.war.events import Battle, WarDeclared


def diplomacy_step(world: World) -> None:
    run_pacts(world)
    keep_promises(world)
    forget_the_past(world)
    take_stock(world)


def react(world: World, event: WarDeclared | Battle) -> None:
    match event:
        case WarDeclared():
            end_pacts(world)
        case Battle(seat=seat, other=other):
            if world.at_peace(seat, other) and share_no_peace(world, seat, other):
                remember(world, other, seat, "raided_us")


def rehearse_pacts(rehearsal: Rehearsal) -> None:
    rehearsal.expect(pact_income(rehearsal.after, rehearsal.seat))
    run_pacts(rehearsal.after)
    promised = instalments_of(rehearsal.after, rehearsal.seat)
    rehearsal.expect({GOLD: promised})
    gain(rehearsal.after, rehearsal.seat, GOLD, promised.total)
