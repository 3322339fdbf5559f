"""The environments, by their libraries' own checks."""

import subprocess
import sys

import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import entrepot
from entrepot import bots
from entrepot.bots.spelling import Spelling
from entrepot.rulesets.loader import LAYERS

# They advise on taste, such as agents' names.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
TWO = {"size": "small", "seats": ["england", "spain"], "turns": 4}


@pytest.mark.parametrize("ruleset", LAYERS)
def test_pettingzoo_accepts_it(ruleset):
    api_test(bots.env(ruleset, **TWO), num_cycles=60)
    seed_test(lambda: bots.env(ruleset, **TWO), num_cycles=30)


@pytest.mark.parametrize("ruleset", LAYERS)
def test_gymnasium_accepts_it(ruleset):
    check_env(bots.gym(ruleset, size="small", render_mode="ansi"))


@pytest.mark.parametrize("ruleset", LAYERS)
def test_every_legal_command_can_be_spelt(ruleset):
    env = bots.env(ruleset, size="small", delegate=["questions"])
    env.reset()
    listed, spelt = env.game.legal(), []

    def explore(words):
        spelling = Spelling(env._world, listed, env._actions)
        *_, whole = None, *map(spelling.say, words)
        if whole:
            spelt.append(whole)
            return
        for word in spelling.options:
            explore([*words, word])

    explore([])

    assert sorted(map(str, spelt)) == sorted(map(str, listed))


def test_losing_a_scenario_ends_the_episode_and_costs_ten():
    env = bots.gym(scenario="first_sale", delegate=["questions"])
    env.reset(seed=1)
    end, over, rewards = env.words.index("do end_turn"), False, []
    while not over:
        _, reward, over, _, _ = env.step(end)
        rewards.append(reward)

    assert (env.game.ending, len(rewards)) == ("defeat", 31)
    assert rewards[-1] == pytest.approx(-10)


def test_the_situation_numbers_commands_that_are_allowed():
    game = entrepot.new_game(scenario="first_sale")
    text, choices = bots.situation(game, unit=1)

    assert "your caravel 1" in text
    assert text.splitlines()[-1].startswith(f"{len(choices) - 1}. {choices[-1]['do']}")
    assert not any(map(game.check, choices))


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['pettingzoo'] = None; import entrepot.bots"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert 'pip install "entrepot[bots]"' in done.stderr
