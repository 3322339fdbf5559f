"""Winning and losing a scenario."""

from entrepot.core.files import BadInput
from entrepot.core.ids import Seat
from entrepot.kernel import Nation, Settlement, World
from entrepot.kernel.conditions import Condition, is_local
from entrepot.kernel.cursor import end_game
from entrepot.kernel.state import Ending
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.scenarios.rules import ScenarioRules
from entrepot.systems.stories.facts import hold


def players_of(world: World) -> list[Nation]:
    """Those whom the goals are for. With none named, the first seat."""
    played = world.of(ScenarioRules).played
    named = [each for each in world.powers() if civilization_of(world, each.seat) in played]
    return named if played else [each for each in world.powers() if each.seat == 0]


def best_place(world: World, seat: Seat, goals: list[Condition]) -> Settlement | None:
    """The settlement that meets most of those goals which ask about one."""
    local = list(filter(is_local, goals))
    sites = world.colonies_of(seat) if local else []
    return max(
        sites, key=lambda site: sum(hold(world, seat, site, [goal]) for goal in local), default=None
    )


def are_met(world: World, seat: Seat, goals: list[Condition]) -> bool:
    return bool(goals) and hold(world, seat, best_place(world, seat, goals), goals)


def judge_goals(world: World) -> None:
    """After every order, and as each round ends."""
    rules, ending = world.of(ScenarioRules), world.state.ending
    players = players_of(world) if rules.name else []
    winner = next((each.seat for each in players if are_met(world, each.seat, rules.win)), None)
    if ending and ending.winner == winner:
        ending.kind = "scenario"
    elif winner is not None:
        end_game(world, Ending("scenario", winner))
    elif rules.name and all(are_met(world, each.seat, rules.lose) for each in players):
        end_game(world, Ending("defeat", cause="scenario"))


def close_round(world: World) -> None:
    judge_goals(world)
    if 0 < world.of(ScenarioRules).turns <= world.turn:
        end_game(world, Ending("defeat", cause="scenario"))


def check_goals_are_open(world: World) -> None:
    """For a game that has just begun."""
    rules = world.of(ScenarioRules)
    for key, goals in (("win", rules.win), ("lose", rules.lose)):
        if any(are_met(world, each.seat, goals) for each in players_of(world)):
            raise BadInput(  # not shown
                f"scenario.{key}: all of this holds at the start, so it would end at once"
            )
