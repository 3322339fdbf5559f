"""A description gives the figures of the rules that are played."""

import re

import pytest

from entrepot.rulesets.loader import LAYERS, load_rules


def test_a_modded_effect_changes_its_description(tmp_path):
    mod = tmp_path / "mod.toml"
    mod.write_text(
        """
        fathers.thomas_jefferson.effects = [
            { on = "yield", scope = "bells", op = "percent", amount = 80 },
        ]
        combat.militia_muskets = 70
        """
    )

    fathers = load_rules("classic", [mod]).fathers

    assert fathers["thomas_jefferson"].about == "+80% bells in every settlement."
    assert "70 muskets" in fathers["paul_revere"].about


@pytest.mark.parametrize("ruleset", LAYERS)
def test_every_figure_in_the_shipped_descriptions_is_filled_in(ruleset):
    tables = load_rules(ruleset).tables.values()
    texts = [
        getattr(table, key, "") for table in tables for key in ("about", "explorer", "outpost")
    ]

    assert not [text for text in texts if re.search(r"[{}]|nothing\.", str(text))]
