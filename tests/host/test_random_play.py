"""Random commands, legal and not, between stretches of the autopilot."""

import os
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from entrepot import BadInput
from entrepot.host.replay import replay
from entrepot.host.session import Session
from tests.monkey import Monkey, frozen
from tests.sessions import autopilot, both_rulesets, digest_of, give, new_record, undo

# Raise these to play whole games; see docs/contributing.md.
GAMES = int(os.environ.get("RANDOM_PLAY_GAMES", "1"))
STEPS = int(os.environ.get("RANDOM_PLAY_STEPS", "20"))
TRIES = 40

seeds = st.integers(0, 2**32).map(Random)


class RandomPlay(RuleBasedStateMachine):
    def __init__(self, ruleset):
        super().__init__()
        self.ruleset = ruleset

    @initialize(seed=st.integers(1, 10_000))
    def start(self, seed):
        self.session = Session(new_record(self.ruleset, seed=seed))

    def monkey(self, random):
        return Monkey(self.session.world, self.session.seat, random)

    @rule(random=seeds, turns=st.integers(1, 4))
    def play_a_while(self, random, turns):
        self.refusals_change_nothing(random)
        self.undo_restores_the_digest(random)
        autopilot(self.session, turns)

    @rule(random=seeds)
    def views_change_nothing(self, random):
        before = frozen(self.session.world)
        for _ in range(TRIES // 2):
            msgspec.json.encode(self.session.view(*self.monkey(random).view()))
        assert frozen(self.session.world) == before

    def refusals_change_nothing(self, random):
        session = self.session
        before = frozen(session.world), session.status()
        for command in self.commands(random, allowed=False):
            assert give(session, command).refusal.text
        assert (frozen(session.world), session.status()) == before

    def undo_restores_the_digest(self, random):
        session = self.session
        for command in self.commands(random, allowed=True):
            before = digest_of(session)
            outcome = give(session, command)
            assert outcome.refusal is None
            if outcome.status.can_undo and random.random() < 0.5:
                assert undo(session).refusal is None
                assert digest_of(session) == before

    def commands(self, random, allowed):
        for _ in range(TRIES):
            command = self.monkey(random).command()
            try:
                is_allowed = self.session.check(command, self.session.seat) is None
            except BadInput:  # a field declares its own range
                continue
            if is_allowed == allowed and command["do"] != "retire":
                yield command

    def teardown(self):
        if hasattr(self, "session"):
            assert replay(self.session.record).matches


@pytest.mark.parametrize("ruleset", both_rulesets)
def test_no_command_crashes_a_refusal_changes_nothing_and_undo_restores_the_digest(ruleset):
    run_state_machine_as_test(
        lambda: RandomPlay(ruleset),
        settings=settings(
            max_examples=GAMES + 1,  # the first is the simplest, with hardly a step
            stateful_step_count=STEPS,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
