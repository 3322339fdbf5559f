"""When the King changes the tax rate, and by how much."""

from collections import Counter

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Breakdown, Command, Refusal, World, clamp
from entrepot.kernel.refusals import check_range
from entrepot.systems.europe import boycotts
from entrepot.systems.europe.events import TaxChanged
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.quirks import is_mended, is_original
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import Europe, TaxRaise
from entrepot.systems.settlements.census import population


def is_tax_turn(world: World, turn: int) -> bool:
    rules = world.of(EuropeRules).tax
    year = world.rules.calendar.year(turn)
    cuts = sum(year > limit for limit in rules.period_cut_after)
    period = max(1, rules.period[world.level] - rules.period_cut * cuts)
    return turn >= rules.from_turn and turn % period == 0


def next_tax_turn(world: World) -> int:
    turn = max(world.turn + 1, world.of(EuropeRules).tax.from_turn)
    while not is_tax_turn(world, turn):
        turn += 1
    return turn


def kings_score(world: World, seat: Seat, turn: int) -> Breakdown:
    """What is added to the King's roll: the higher, the harsher."""
    rules = world.of(EuropeRules).tax
    nation = world.nation(seat)
    score = Breakdown()
    score.add("tax_rate", rules.score_per_rate * nation.tax)
    score.add("population", population(world, seat))
    score.add("gold", nation.gold // rules.gold_per_score)
    score.add("time", turn // rules.turns_per_score)
    score.add("rebels", rules.score_per_rebel_percent * nation.rebel_percent)
    return score


def _weddings_held(world: World, seat: Seat) -> int:
    if is_mended(world, Quirk.WEDDING_COUNT):
        return port_of(world, seat).weddings
    return sum(port.weddings for port in world.of(Europe).ports.values())


def _occasion_for(world: World, score: int, weddings: int) -> str:
    occasions = world.of(EuropeRules).tax.occasions
    names = list(occasions)
    starts = [occasion.from_score for occasion in occasions.values()]
    row = max((i for i, start in enumerate(starts) if start is None or score >= start), default=0)
    if 0 < occasions[names[row]].most <= weddings:
        row = min(row + 1, len(names) - 1)
    return names[row]


def tax_odds(world: World, seat: Seat, turn: int) -> Counter[str]:
    """How many faces of the King's die give each occasion, as things stand."""
    bonus = kings_score(world, seat, turn).total
    weddings = _weddings_held(world, seat)
    faces = range(1, world.of(EuropeRules).tax.die + 1)
    return Counter(_occasion_for(world, face + bonus, weddings) for face in faces)


def review_taxes(world: World, seat: Seat) -> bool:
    """Returns whether this was a turn for it, whatever came of it."""
    if not is_tax_turn(world, world.turn) or not world.colonies_of(seat):
        return False
    rules = world.of(EuropeRules).tax
    dice = world.dice("europe")
    score = dice.roll(1, rules.die) + kings_score(world, seat, world.turn).total
    name = _occasion_for(world, score, _weddings_held(world, seat))
    occasion = rules.occasions[name]
    if occasion.most:
        port_of(world, seat).weddings += 1
    points = dice.roll(*occasion.change)
    if occasion.cut:
        change_tax(world, seat, -points, name)
    else:
        raise_tax(world, seat, points, name)
    return True


def raise_tax(world: World, seat: Seat, points: int, occasion: str) -> None:
    """An ordinary raise, which a human seat may refuse if it has something to throw overboard."""
    nation = world.nation(seat)
    points = min(points, world.of(EuropeRules).tax.most - nation.tax)
    if points <= 0:
        return
    if nation.unaided and (party := boycotts.pick_party(world, seat)):
        good, colony = party
        world.ask(TaxRaise(seat, occasion, points, good, colony.id))
    else:
        change_tax(world, seat, points, occasion)


def change_tax(world: World, seat: Seat, points: int, occasion: str) -> None:
    nation = world.nation(seat)
    before = nation.tax
    nation.tax = clamp(before + points, 0, max(before, world.of(EuropeRules).tax.most))
    if nation.tax != before:
        world.emit(TaxChanged(seat, occasion, nation.tax - before, nation.tax))


class AnswerTaxRaise(Answer[TaxRaise], frozen=True):
    """Bow to a raise, or refuse it with a tea party."""

    accept: bool

    def settle(self, world: World, seat: Seat, demand: TaxRaise) -> None:
        if self.accept:
            change_tax(world, seat, demand.points, demand.occasion)
        else:
            boycotts.hold_party(world, seat, demand.good, demand.settlement)


class NoTaxKeys(Refusal, frozen=True): ...


class CheatTax(Command, frozen=True):
    """Move the tax rate a point, and mark the game as cheated."""

    up: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not has_tax_keys(world):
            return NoTaxKeys()
        rate = world.nation(seat).tax + (1 if self.up else -1)
        most = world.of(EuropeRules).tax.most
        return check_open(world, seat) or check_range("tax_rate", rate, 0, most)

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Europe).cheated = True
        change_tax(world, seat, 1 if self.up else -1, "a_cheat")


def has_tax_keys(world: World) -> bool:
    return world.state.options.cheats and is_original(world, Quirk.CHEAT_TAX_KEYS)
