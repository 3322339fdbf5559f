"""Saves of every release open for ever after."""

from pathlib import Path

import msgspec
import pytest

from entrepot import BadInput, load_game, new_game
from entrepot.host.record import GameRecord
from entrepot.storage import migrations
from tests.scenario import Scenario
from tests.sessions import coast_record

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("*.entrepot"))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_save_made_by_a_release_opens_and_plays_on(path):
    game = load_game(path)
    if game.ending:
        game.begin_modern_age()
    turn = game.turn

    game.autopilot()

    assert turn > 0
    assert game.turn == turn + 1


def test_an_old_state_passes_through_every_later_step(monkeypatch):
    save = coast_record(gold=7).save

    def times(factor, plus):
        def step(state):
            state["nations"][0]["gold"] = state["nations"][0]["gold"] * factor + plus

        return {"state": step}

    now = migrations.FORMAT_VERSION
    monkeypatch.setattr(migrations, "STEPS", {now: times(10, 1), now + 1: times(2, 0)})
    monkeypatch.setattr(migrations, "FORMAT_VERSION", now + 2)

    assert GameRecord(save).world().nation(0).gold == (7 * 10 + 1) * 2


def test_a_save_carries_its_rules_and_outlives_its_mod(tmp_path):
    mod = tmp_path / "mod.toml"
    mod.write_text('[goods.silver]\nname = "Moonstone"')
    new_game("classic", size="small", mods=[mod]).save(tmp_path / "game")
    mod.unlink()

    assert b"Moonstone" in msgspec.json.encode(load_game(tmp_path / "game").view("catalog"))


def test_a_state_whose_links_lead_nowhere_is_refused():
    england = Scenario()
    england.unit("caravel", 9, 3).type = "zeppelin"

    with pytest.raises(BadInput, match=r"damaged .*unit \d+ is not valid"):
        GameRecord.begin(england.world).world()


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        (b'"reach":', b'"airships":3,"reach":'),
        (b'"on":"moves"', b'"on":"flight"'),
        (b'"systems":[', b'"systems":["aviation",'),
        (b'"format":%d' % migrations.FORMAT_VERSION, b'"format":99'),
    ],
)
def test_rules_with_something_unknown_are_a_newer_releases_and_not_damaged(known, unknown):
    save = coast_record().save
    with save.transaction():
        save.set_fact("rules", save.fact("rules").replace(known, unknown))

    with pytest.raises(BadInput, match=r"newer release.*Upgrade"):
        GameRecord(save)


def test_a_turn_paused_at_an_unknown_step_is_refused():
    england = Scenario()
    england.world.state.cursor.step = "siesta"

    with pytest.raises(BadInput, match="the step of the turn is not valid"):
        GameRecord.begin(england.world).world()
