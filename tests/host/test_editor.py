"""Drafts, the files that they make, and the folder that keeps them."""

import pytest

import entrepot
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host import editor, shelf
from entrepot.host.trial import playable_rules
from entrepot.rulesets.loader import LAYERS, load_rules, ruleset_for
from entrepot.rulesets.mods import shipped_scenarios
from tests.stories import LANDFALL, WRECK, written


@pytest.mark.parametrize("ruleset", LAYERS)
def test_a_game_makes_a_draft_that_starts_on_the_same_map(ruleset, tmp_path):
    world = new_game(load_rules(ruleset), Setup(size="small"))
    file = written(tmp_path, editor.toml_of(editor.draft_of_game(world)))

    again = new_game(playable_rules(None, [file]), Setup())

    assert (again.map.terrain, again.map.land) == (world.map.terrain, world.map.land)
    assert [site.tile for site in again.colonies_of(0)] == [
        site.tile for site in world.colonies_of(0)
    ]


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_scenario_passes_through_the_editor_unchanged(name, tmp_path):
    file = shipped_scenarios()[name]
    saved = written(tmp_path, editor.toml_of(editor.draft_of_file(file)))

    before, after = (
        new_game(load_rules(ruleset_for([each]), [each]), Setup()) for each in (file, saved)
    )

    assert after.state == before.state


def test_the_editor_keeps_a_scenarios_stories_and_writes_its_map_as_rows(tmp_path):
    text = editor.toml_of(editor.draft_of_file(written(tmp_path, LANDFALL + WRECK)))

    assert "\n~~..^.~~~>\n~~....~~~>\n" in text
    assert "at = [3, 2]" in text
    assert "Fishermen have found a strongbox." in text


def test_a_capital_with_no_way_to_the_sea_is_pointed_at():
    draft = editor.draft_of_file(shipped_scenarios()["crowded_city"])
    draft["scenario"]["nations"]["france"]["settlements"][0]["at"] = [5, 4]

    [flaw] = editor.flaws_of(draft)

    assert flaw.at == (5, 4)
    assert "no way to the sea" in flaw.text


def test_a_file_is_kept_in_the_folder_whatever_its_name_and_replaces_none_unasked(tmp_path):
    folder, other = tmp_path / "mods", WRECK.replace("500", "600")
    shelf.shelve(folder, written(tmp_path, WRECK), "../../wreck.TOML")

    refused = shelf.shelve(folder, written(tmp_path, other), "wreck.toml")

    assert not refused.is_kept
    assert [(each.name, each.read_text()) for each in folder.iterdir()] == [("wreck.toml", WRECK)]
    assert shelf.shelve(folder, written(tmp_path, other), "wreck.toml", refused.digest).is_kept
    assert (folder / "wreck.toml").read_text() == other


def test_a_faulty_file_is_not_kept(tmp_path):
    with pytest.raises(entrepot.BadInput, match="trun"):
        shelf.shelve(tmp_path / "mods", written(tmp_path, WRECK.replace("turn", "trun")), "a")

    assert not (tmp_path / "mods").exists()


def test_a_file_that_was_edited_since_it_was_saved_is_not_replaced(tmp_path):
    folder = tmp_path / "mods"
    saved = shelf.shelve(folder, written(tmp_path, LANDFALL), "isle")
    written(folder, LANDFALL + WRECK, "isle.toml")

    again = shelf.shelve(folder, written(tmp_path, LANDFALL + "\n"), "isle", saved.digest)

    assert not again.is_kept
    assert (folder / "isle.toml").read_text() == LANDFALL + WRECK
