"""Making two seats of one, and one of two again. Nothing is lost and nothing is doubled."""

from collections.abc import Iterable
from copy import deepcopy

from entrepot.core.ids import Seat
from entrepot.kernel import Nation, Settlement, Unit, World
from entrepot.systems.colonial_war.halves import halves
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.congress.state import congress_of, convene
from entrepot.systems.demand.monopolies import hand_over
from entrepot.systems.europe.opening import inherit_prices
from entrepot.systems.faith.relics import hand_over_relic, relics_of, settle_relics
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.nations import add_nation
from entrepot.systems.peoples.contact import inherit_regards
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import transfer_unit
from entrepot.systems.war.forces import is_native
from entrepot.systems.war.stances import set_stance

COLONIES = "_colonies"
"""The colonies' id is their homeland's with this after it."""


def split(world: World, seat: Seat) -> Nation:
    """Returns the colonies, which have a seat of their own from the next turn on."""
    share = halves(world, seat)["colonies"]
    homeland = world.nation(seat)
    colonies = _seat_colonies(world, homeland)
    _pass(world, homeland, colonies, share.settlements, share.units, share.gold)
    return colonies


def reunite(world: World, colonies: Nation, homeland: Nation) -> None:
    seat = colonies.seat
    _pass(
        world, colonies, homeland, world.settlements_of(seat), world.units_of(seat), colonies.gold
    )
    for relic in relics_of(world, seat):
        hand_over_relic(world, relic, homeland.seat, "the_end_of_the_colonial_war")
    colonies.out = True


def _seat_colonies(world: World, homeland: Nation) -> Nation:
    rules = world.of(ColonialWarRules)
    name = f"Free {homeland.adjective} Colonies"  # not shown
    colonies = add_nation(world, homeland.id + COLONIES, name, "power")
    colonies.seat_the_computer(world.state.handicap)
    colonies.adjective = f"Free {homeland.adjective}"  # not shown
    earlier_wars = len(world.of(Independence).revolutions)
    colonies.colour = rules.colours[earlier_wars % len(rules.colours)]
    colonies.emblem = "star"  # under the homeland's, only colour would tell the sides apart
    colonies.homeland, colonies.start = homeland.homeland, homeland.start
    # Its settlements have already had their turn in this round, under the homeland.
    colonies.first_turn = world.turn + 1
    colonies.chart = deepcopy(homeland.chart)
    colonies.studies = dict(homeland.studies)
    convene(world, colonies.seat).fathers = list(congress_of(world, homeland.seat).fathers)
    for path in homeland.grants:
        if path.partition(".")[0] in rules.inherited:
            world.grant(colonies, path)
    for other, stance in homeland.stances.items():
        if not is_native(world, other):
            set_stance(world, colonies.seat, other, stance)
    inherit_regards(world, homeland.seat, colonies.seat)
    inherit_prices(world, colonies.seat, homeland.seat)
    return colonies


def _pass(
    world: World,
    giver: Nation,
    taker: Nation,
    settlements: Iterable[Settlement],
    units: Iterable[Unit],
    gold: int,
) -> None:
    giver.gold -= gold
    taker.gold += gold
    for unit in [each for each in units if not each.carrier]:
        was_dug_in = unit.orders == "fortified"
        transfer_unit(world, unit, taker.seat)
        if was_dug_in:
            unit.orders = "fortified"
    for settlement in list(settlements):
        transfer_settlement(world, settlement, taker.seat, inherited=True)
    hand_over(world, giver.seat, taker.seat)
    settle_relics(world)
