"""Crosses, the emigrants that they bring, and paying an emigrant's passage."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Breakdown, Command, Refusal, World
from entrepot.kernel.refusals import check_gold, check_range
from entrepot.systems.europe.candidates import draw_candidate, draw_specialist, picks_immigrants
from entrepot.systems.europe.docks import welcome
from entrepot.systems.europe.events import ColonistRecruited, ImmigrantArrived
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeEffect, EuropeRules
from entrepot.systems.europe.state import ImmigrantChoice
from entrepot.systems.settlements.census import population


def crosses_needed(world: World, seat: Seat) -> Breakdown:
    rules = world.of(EuropeRules).immigration
    need = Breakdown({"base": rules.need_base})
    need.add("colonists", rules.need_per_head * population(world, seat))
    need.add("units", rules.need_per_head * len(world.units_of(seat)))
    need.become("limit", min(need.total, rules.need_most))
    if not world.nation(seat).unaided:
        need.become("difficulty", need.total * rules.computer_need_eighths[world.level] // 8)
    world.effects(seat).explain(EuropeEffect.CROSSES_NEEDED, need)
    return need


def port_crosses(world: World, seat: Seat) -> int:
    """What the home country adds each turn. People left standing on the docks put others off."""
    rules = world.of(EuropeRules).immigration
    idlers = sum(1 for unit in on_docks(world, seat) if unit.profession)
    if idlers and port_of(world, seat).had_immigrant:
        return -rules.crosses_lost_per_idler * idlers
    return rules.crosses


def add_crosses(world: World, seat: Seat, crosses: int) -> None:
    if is_open(world, seat):
        port = port_of(world, seat)
        port.crosses = max(0, port.crosses + crosses)


def attract_immigrant(world: World, seat: Seat) -> None:
    port = port_of(world, seat)
    add_crosses(world, seat, port_crosses(world, seat))
    if port.crosses > crosses_needed(world, seat).total:
        port.crosses = 0
        port.had_immigrant = True
        send_immigrant(world, seat, by_choice=picks_immigrants(world, seat))


def turns_to_immigrant(world: World, seat: Seat, made: int) -> int | None:
    """If the colonies go on making so many crosses, which count a turn later than the port's."""
    from_port = port_crosses(world, seat)
    need = crosses_needed(world, seat).total
    next_turn = max(0, port_of(world, seat).crosses + from_port)
    if next_turn > need:
        return 1
    return 2 + (need - next_turn) // (made + from_port) if made + from_port > 0 else None


def send_immigrant(world: World, seat: Seat, by_choice: bool) -> None:
    """One candidate emigrates free."""
    candidates = port_of(world, seat).candidates
    if not candidates:
        return
    if by_choice:
        world.ask(ImmigrantChoice(seat))
    else:
        _emigrate(world, seat, world.dice("europe").roll(0, len(candidates) - 1))


def _emigrate(world: World, seat: Seat, slot: int) -> None:
    candidates = port_of(world, seat).candidates
    unit = welcome(world, seat, candidates[slot])
    world.emit(ImmigrantArrived(seat, unit.id, unit.profession))
    skilled = world.turn % world.of(EuropeRules).immigration.specialist_turns == 0
    draw = draw_specialist if skilled and not picks_immigrants(world, seat) else draw_candidate
    candidates[slot] = draw(world, seat)


def passage_price(world: World, seat: Seat) -> Breakdown:
    """The price of recruiting now instead of waiting for enough crosses."""
    rules = world.of(EuropeRules).immigration
    port = port_of(world, seat)
    if world.nation(seat).unaided:
        price = Breakdown({"base": rules.passage[world.level]})
        counted = min(port.recruits_bought, rules.most_recruits_counted)
        price.add("earlier_recruits", rules.passage_step * counted)
    else:
        price = Breakdown({"base": rules.computer_passage[world.level]})
    full = price.total
    floor = max(rules.passage_floor, full // rules.passage_floor_divisor)
    discount = (full - floor) * port.crosses // (crosses_needed(world, seat).total + 1)
    price.become("crosses", max(rules.least_passage, full - discount))
    return price


def _check_slot(world: World, seat: Seat, slot: int) -> Refusal | None:
    last = len(port_of(world, seat).candidates) - 1
    return check_range("place_of_candidate", slot, 0, last)


class Recruit(Command, frozen=True):
    """Pay the passage of one candidate, counted from 0. The crosses gathered so far are spent."""

    slot: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_open(world, seat)
            or _check_slot(world, seat, self.slot)
            or check_gold(world.nation(seat).gold, passage_price(world, seat).total)
        )

    def apply(self, world: World, seat: Seat) -> None:
        port = port_of(world, seat)
        price = passage_price(world, seat).total
        world.nation(seat).gold -= price
        port.crosses = 0
        port.recruits_bought += 1
        unit = welcome(world, seat, port.candidates[self.slot])
        port.candidates[self.slot] = draw_candidate(world, seat)
        world.emit(ColonistRecruited(seat, unit.id, unit.profession, price))


class ChooseImmigrant(Answer[ImmigrantChoice], frozen=True):
    """Say which candidate emigrates."""

    slot: int

    def objection(self, world: World, seat: Seat, _: ImmigrantChoice) -> Refusal | None:
        return _check_slot(world, seat, self.slot)

    def settle(self, world: World, seat: Seat, _: ImmigrantChoice) -> None:
        _emigrate(world, seat, self.slot)
