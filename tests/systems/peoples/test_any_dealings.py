"""Whatever the screens offer can be done, in any order, and leaves the state within its bounds."""

from random import Random

import pytest

from entrepot.game.commands import decode_command
from entrepot.kernel.views import question_view
from entrepot.systems.peoples.views.encounters import village_encounter
from entrepot.systems.peoples.views.relations import peoples_lens, peoples_view
from entrepot.views.messages import message
from tests.frontier import Frontier

CALLERS = ["scout", "colonist", "missionary", "soldier", "wagon_train"]
CARGOES = ["rum", "tools", "muskets", "horses", "cloth", "trade_goods"]


def offered(game, random):
    world = game.world
    if question := question_view(world, 0):
        return question.actions
    kind = random.choice(CALLERS)
    cargo = {random.choice(CARGOES): random.randint(1, 200)} if kind == "wagon_train" else {}
    claims = [claim for people in peoples_view(world, 0) for claim in people.claims]
    actions = [action for claim in claims[:1] for action in claim.actions]
    if world.holder(game.tile(5, 4)) != game.people:
        actions += village_encounter(world, game.unit(kind, 5, 4, **cargo), game.home.tile).actions
    return actions


@pytest.mark.parametrize("seed", range(8))
def test_any_run_of_offered_dealings_keeps_gold_goods_and_alarm_in_bounds(seed):
    random = Random(seed)
    level = random.choice(["camp", "village", "city", "great_city"])
    game = Frontier(
        level=level, alarm=random.randint(0, 90), seed=seed, gold=3000, capital=seed < 4
    )
    game.colony(6, 6, people=4, food=150, furs=80)
    game.colony(12, 2, people=2, food=150)
    game.guard(game.home)
    game.settle()

    for _ in range(80):
        allowed = [action for action in offered(game, random) if not action.refusal]
        if allowed and (game.world.question(0) or random.random() < 0.8):
            game.do(decode_command(random.choice(allowed).command))
        else:
            game.end_turn()
        assert game.nation.gold >= 0 and 0 <= game.alarm <= 100
        assert all(tons > 0 for unit in game.world.units_of(0) for tons in unit.cargo.values())
        assert game.world.at_war(0, game.people) == (game.alarm >= 75)

    assert peoples_lens(game.world, 0).marks
    assert any(message(game.world, 0, event) for event in game.events)
