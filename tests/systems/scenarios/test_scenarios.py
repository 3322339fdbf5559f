"""A scenario's start and end, its faults, and the ways that people save one."""

import json
import re
import subprocess
import sys
import textwrap
from random import Random

import pytest
import tomlkit

import entrepot
from entrepot.host.editor import SIGNS
from entrepot.host.trial import playable_rules
from entrepot.kernel.conditions import facts
from entrepot.systems.stories.rules import DEEDS
from tests.stories import LANDFALL, WRECK, written


def test_landfall_is_won_in_the_turn_of_the_founding(tmp_path):
    game = entrepot.new_game(scenario=written(tmp_path, LANDFALL))
    [colonist] = [unit for unit in game.view("map")["units"] if unit["type"] == "colonist"]

    game.apply({"do": "found_settlement", "unit": colonist["id"]})

    assert (colonist["tile"], game.nation) == (2 * 10 + 3, "england")
    assert (game.ending, game.turn) == ("scenario", 0)


def test_landfall_is_lost_when_turn_10_is_over(tmp_path):
    game, played = entrepot.new_game(scenario=written(tmp_path, LANDFALL)), []

    while not game.ending:
        if question := game.view("question"):
            game.apply(question["actions"][0]["command"])
        else:
            played.append(game.turn)
            game.apply({"do": "end_turn"})

    assert (game.ending, played[-1]) == ("defeat", 10)


def test_both_examples_run_from_the_command_line(tmp_path):
    def simulate(*options):
        command = [sys.executable, "-m", "entrepot", "simulate", "--json", *map(str, options)]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["games"][
            0
        ]

    landfall = simulate("--scenario", written(tmp_path, LANDFALL))
    wreck = simulate("--mod", written(tmp_path, WRECK), "--ruleset", "classic", "--turns", 5)

    assert (landfall["ending"], landfall["winner"]) == ("scenario", "england")
    assert wreck["events"]["story_told"] == 4


@pytest.mark.parametrize(
    "spelling",
    [
        LANDFALL.replace("\n", "\r\n"),
        LANDFALL.replace(">\n", ">  \n"),
        re.sub("classic|ocean|england|colonist|settlements", lambda id: id[0].title(), LANDFALL),
        textwrap.indent(LANDFALL, "    "),
        "\ufeff" + LANDFALL.replace("\n", "\n\n"),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(tmp_path, spelling):
    clean, typed = (
        entrepot.new_game(scenario=written(tmp_path, text)).view("map")
        for text in (LANDFALL, spelling)
    )

    assert typed == clean


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("~~..^.~~~>", "~~..^.~~>", "map: row 3, column 10: this row is 9 long"),
        ("~~..^.~~~>", "~~..X.~~~>", 'map: row 3, column 5: "X" stands for nothing'),
        ("[3, 2]", "[0, 1]", r"units\[0\].at: .*row 2, column 1.*at sea"),
        ("[6, 2]", "[3, 3]", r"units\[1\].at: .*row 4, column 4.*needs the open sea"),
        ("[3, 2]", "[30, 2]", r"units\[0\].at: .*off the map"),
        ('"settlements"', '"towers"', r'win\[0\].fact: there is no fact called "towers"'),
        ('"settlements"', '"sold", of = "gems"', r"win\[0\].of: .*gems"),
        ("at_least = 1", "at_most = 1", "win: all of this holds at the start"),
        ('"settlements", at_least = 1', '"turn", at_least = 11', "can never hold"),
        ("win = ", "lose = ", "turns: with a last turn and no goal"),
        ('"classic"', '"modern"', 'ruleset: there is no ruleset called "modern"'),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_place(tmp_path, old, new, problem):
    with pytest.raises(entrepot.BadInput, match=f"mod.toml: scenario.*{problem}"):
        entrepot.new_game(scenario=written(tmp_path, LANDFALL.replace(old, new)))


def drawn_by_lot(dice):
    """Mostly sound, so that many get as far as being played."""
    is_classic, pick = dice.random() < 0.5, dice.choice
    width, height = dice.randint(6, 12), dice.randint(6, 9)
    shore = dice.randint(3, width - 2)
    rows = [
        "".join(pick("...gF^Ad" if x < shore else "~") for x in range(width)) for _ in range(height)
    ]
    subjects = {"a good": "furs", "a nation": "spain", "a story": "a", "a building": "docks"}
    subjects |= {
        "an advance": "piety",
        "a fortune": "luck",
        "a unit type": pick(["soldier", "caravel"]),
    }

    def about(table, key):
        name = pick([id for id, each in table.items() if not (is_classic and each.needs)])
        scope = table[name].scope
        return {key: name} | ({"of": subjects[scope.what]} if scope and scope.required else {})

    def condition():
        return about(facts(), "fact") | {pick(["at_least", "at_most"]): dice.randint(0, 3)}

    def deed():
        made = about(DEEDS, "do")
        kind = DEEDS[made["do"]]
        amount = pick([1, kind.most, -kind.most if kind.can_take else 2])
        return (
            made | ({"amount": amount} if kind.most else {}) | ({"turns": 1} if kind.lasts else {})
        )

    def story():
        choices = [{"text": "x", "deeds": [deed() for _ in range(count)]} for count in (3, 1)]
        when = [condition() for _ in range(dice.randint(0, 1))]
        return {"title": "x", "text": "x", "again": 1, "when": when, "choices": choices}

    def nation(row):
        site = {"at": [shore - pick([1, 1, 1, 1, 1, 2]), row], "population": pick([1, 4, 20])}
        kinds = ["soldier", "caravel", "artillery", "missionary", "wagon_train", "treasure"]
        return {"settlements": [site], "units": [{"type": pick(kinds)} for _ in range(2)]}

    scenario = {
        "name": "x",
        "ruleset": "classic" if is_classic else "exploration",
        "legend": {sign: id for id, sign in SIGNS.items() if sign in "".join(rows)},
        "map": "\n".join(rows),
        "natives": dice.random() < 0.3,
        "wraps": dice.random() < 0.3,
        "win": [condition(), {"fact": "turn", "at_least": 5}],
        "nations": {
            "spain": nation(dice.randint(0, 1)),
            "france": nation(dice.randint(2, height - 1)),
        },
    }
    scenario["nations"]["spain"]["relations"] = {"france": pick(["war", "peace"])}
    luck = {
        "name": "Luck",
        "effects": [{"on": "moves", "amount": pick([-9, 1]), "when": [{"fact": "gold"}]}],
    }
    return {
        "scenario": scenario,
        "stories": {"a": story(), "b": story()},
        "fortunes": {"luck": luck},
    }


def test_whatever_passes_the_check_can_be_played(tmp_path):
    played = 0
    for seed in range(30):
        path = written(tmp_path, tomlkit.dumps(drawn_by_lot(Random(seed))))
        try:
            playable_rules(None, [path])
        except entrepot.BadInput as refusal:
            assert "trial game" not in str(refusal), seed
            continue
        game = entrepot.new_game(scenario=path, seed=seed)
        while game.turn < 8 and not game.ending:
            assert game.view("status")["turn"] == game.turn and game.view("goals")
            game.autopilot()
        played += 1

    assert 10 <= played < 30
