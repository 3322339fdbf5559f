"""The whole engine holds together for a few turns."""

import pytest

from entrepot.game.commands import apply, command_kinds
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.record import GameRecord
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.kernel.cursor import awaited
from entrepot.rivals.tasks import play_turn
from entrepot.views.messages import message
from tests.scenario import rules_of


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_computer_players_play_the_opening_and_the_state_survives_encoding(ruleset):
    world = new_game(rules_of(ruleset), Setup(size="small"))

    def issue(command):
        for event in apply(world, awaited(world), command):
            message(world, 0, event)

    while world.turn < 12:
        play_turn(world, awaited(world), issue)

    copy = GameRecord.begin(world).world().state
    assert digest(copy) == digest(world.state)
    assert "question" in SCREENS
    assert "end_turn" in command_kinds()
