"""Games with a person at them, for the tests of saving and serving."""

from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.record import GameRecord
from entrepot.host.session import Session
from tests.scenario import Scenario, rules_of

END_TURN = {"do": "end_turn"}
both_rulesets = ["classic", "exploration"]


def new_record(ruleset="classic", **setup):
    return GameRecord.begin(new_game(rules_of(ruleset), Setup(**{"size": "small", **setup})))


def coast_record(**options):
    """A colony with furs and a caravel in it, on a small explored coast."""
    england = Scenario(**options)
    england.colony(7, 3, people=2, furs=100)
    england.unit("caravel", 7, 3)
    return GameRecord.begin(england.world)


def coast_session(**options):
    return Session(coast_record(**options))


def give(session, command):
    return session.command(command, session.seat, session.status().revision)


def undo(session):
    return session.undo(session.seat, session.status().revision)


def autopilot(session, turns=1):
    for _ in range(turns):
        session.autopilot(session.seat, session.status().revision)


def digest_of(session):
    return digest(session.world.state)


def ship_of(session):
    return next(unit for unit in session.world.units_of(session.seat) if unit.type == "caravel")


def colony_of(session):
    return session.world.colonies_of(session.seat)[0]


def rename(session, name):
    return {"do": "rename_settlement", "settlement": colony_of(session).id, "name": name}
