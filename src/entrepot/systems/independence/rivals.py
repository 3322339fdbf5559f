"""What the rebels' rise does to the other powers."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.independence.events import IndependenceGranted, Succession
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.score import score
from entrepot.systems.independence.state import Independence
from entrepot.systems.settlements.census import colonists
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import remove_unit, transfer_unit
from entrepot.systems.war.forces import is_ship
from entrepot.systems.war.stances import drop_grievance, make_peace


def computers(world: World) -> list[Seat]:
    """The computer's powers, weakest first."""
    seats = [nation.seat for nation in world.powers() if not nation.unaided]
    return sorted(seats, key=lambda seat: _weight(world, seat))


def _weight(world: World, seat: Seat) -> int:
    rules = world.of(IndependenceRules)
    ships = sum(is_ship(world, unit) for unit in world.units_of(seat))
    return (
        colonists(world, seat)
        + rules.succession_per_colony * len(world.colonies_of(seat))
        + rules.succession_per_ship * ships
    )


def watch_sentiment(world: World, seat: Seat) -> None:
    """A step of each power's turn, after its rebels are counted."""
    if world.uses("colonial_war") or world.of(Independence).revolutions:
        return
    rules, nation = world.of(IndependenceRules), world.nation(seat)
    if nation.unaided:
        if nation.rebel_percent >= rules.sentiment_needed:
            settle_succession(world)
    elif seat not in world.of(Independence).freed:
        rebels = colonists(world, seat) * nation.rebel_percent // 100
        if rebels >= rules.rivals_free_at.at(world.level):
            _set_free(world, seat)


def settle_succession(world: World) -> None:
    """Once in a game, the weakest computer leaves all it has to the next."""
    if world.of(Independence).succession_settled:
        return
    world.of(Independence).succession_settled = True
    ranked = computers(world)
    if len(ranked) < 2:
        return
    loser, heir = ranked[:2]
    for unit in list(world.units_of(loser)):
        if unit.place == "map" and not unit.carrier:
            transfer_unit(world, unit, heir)
    for colony in list(world.settlements_of(loser)):
        colony.rebel_bells = 0
        transfer_settlement(world, colony, heir)
    withdraw_nation(world, loser)
    world.emit(Succession(heir, loser))


def withdraw_nation(world: World, seat: Seat) -> None:
    """Its units leave, and its colonies stand as they are, beyond attack."""
    if world.nation(seat).kind == "power":
        world.of(Independence).last_scores.setdefault(seat, score(world, seat).total)
    world.nation(seat).out = True
    for unit in [each for each in world.units_of(seat) if not each.carrier]:
        remove_unit(world, unit, "withdrawn")
    world.state.questions[:] = [each for each in world.state.questions if each.seat != seat]


def _set_free(world: World, seat: Seat) -> None:
    world.of(Independence).freed.append(seat)
    world.emit(IndependenceGranted(seat))
    for other in world.powers():
        if world.has_met(seat, other.seat):
            make_peace(world, seat, other.seat)
            drop_grievance(world, seat, other.seat)
