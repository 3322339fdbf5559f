"""How a game that is decided by independence comes to an end."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Command, Nation, Refusal, World
from entrepot.kernel.cursor import end_game
from entrepot.kernel.state import Ending
from entrepot.systems.independence.events import Dismissed, Retired, RetirementNears
from entrepot.systems.independence.rivals import withdraw_nation
from entrepot.systems.independence.rules import EndingRules
from entrepot.systems.independence.score import final_score
from entrepot.systems.independence.state import Independence
from entrepot.systems.independence.verdict import judge


class NoRetirement(Refusal, frozen=True): ...


class Retire(Command, frozen=True):
    """Leave the game now, with the score as it stands."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if world.of(EndingRules).retirement_year else NoRetirement()

    def apply(self, world: World, seat: Seat) -> None:
        world.emit(Retired(seat))
        _leave(world, seat, Ending("score", cause="retired"))


def check_endings(world: World) -> None:
    """A step at the end of each round, which looks ahead to the turn about to begin."""
    rules, calendar = world.of(EndingRules), world.rules.calendar
    if not rules.retirement_year:
        return
    year = calendar.year(world.turn + 1)
    for nation in _humans(world):
        if not nation.has_declared and year >= rules.dismissal_year:
            _dismiss_if_landless(world, nation.seat)
        elif revolution := world.of(Independence).war_of(nation.seat):
            judge(world, revolution)
            if revolution.outcome == "won":
                end_game(world, Ending("independence", nation.seat, "victory"))
            elif revolution.outcome == "lost":
                _leave(world, nation.seat, Ending("defeat", cause="crushed"))

    last_year = final_year(world)
    if year >= last_year:
        best = max(world.powers(), key=lambda each: final_score(world, each.seat), default=None)
        end_game(world, Ending("score", best.seat if best else NOBODY, "calendar"))
    elif world.year < last_year - rules.notice_years <= year:
        for nation in _humans(world):
            world.emit(RetirementNears(nation.seat, last_year))


def final_year(world: World) -> int:
    rules = world.of(EndingRules)
    is_wartime = any(not each.outcome for each in world.of(Independence).revolutions)
    return rules.wartime_retirement_year if is_wartime else rules.retirement_year


def _humans(world: World) -> list[Nation]:
    return [nation for nation in world.powers() if nation.unaided]


def _dismiss_if_landless(world: World, seat: Seat) -> None:
    if not world.colonies_of(seat):
        world.emit(Dismissed(seat))
        _leave(world, seat, Ending("defeat", cause="dismissed"))


def _leave(world: World, seat: Seat, ending: Ending) -> None:
    """The game ends with its last human; while others play on, it goes on without this one."""
    if all(nation.seat == seat for nation in _humans(world)):
        end_game(world, ending)
        return
    world.of(Independence).last_scores[seat] = final_score(world, seat)
    world.of(Independence).departures[seat] = ending.cause
    withdraw_nation(world, seat)
    if revolution := world.of(Independence).rebellion_of(seat):
        revolution.outcome = "lost"
        withdraw_nation(world, revolution.crown)
