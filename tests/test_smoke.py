"""The whole engine holds together for a few turns."""

import string

import pytest

from entrepot.ai.turn import play_turn
from entrepot.game.catalogue import command_kinds, declared
from entrepot.game.commands import apply
from entrepot.game.cursor import awaited
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.record import Record
from entrepot.model.base import Event, Refusal
from entrepot.views.messages import message
from entrepot.views.screens import SCREENS
from tests.scenario import rules_of


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_computer_players_play_the_opening_and_the_state_survives_encoding(ruleset):
    world = new_game(rules_of(ruleset), Setup(size="small"))

    def issue(command):
        for event in apply(world, awaited(world), command):
            message(world, 0, event)

    while world.turn < 12:
        play_turn(world, awaited(world), issue)

    copy = Record.begin(world).world().state
    assert digest(copy) == digest(world.state)
    assert "question" in SCREENS
    assert "end_turn" in command_kinds()


def test_every_template_names_only_fields_that_its_event_or_refusal_has():
    for kind in [*declared(Event).values(), *declared(Refusal).values()]:
        named = {field for _, field, _, _ in string.Formatter().parse(kind.text) if field}
        assert named <= set(kind.__struct_fields__), kind
