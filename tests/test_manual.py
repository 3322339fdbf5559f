"""The manual's examples run, and its links lead somewhere."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest

import entrepot
from entrepot.lab.forecasts.plans import KINDS, forecast
from entrepot.rulesets.loader import load_rules

ROOT = Path(__file__).parents[1]


def test_the_manuals_bot_founds_a_colony_and_saves(tmp_path, monkeypatch):
    manual = (ROOT / "docs/scripting.md").read_text("utf-8")
    bot = re.search(r"```python\n(.*?)```", manual, re.DOTALL).group(1)
    monkeypatch.chdir(tmp_path)
    names = {}

    exec(bot, names)

    assert len(bot.splitlines()) <= 20
    saved = names["entrepot"].load_game("bot.entrepot")
    assert saved.digest == names["game"].digest
    assert saved.view("settlements")


def examples(language):
    pages = sorted((ROOT / "docs").glob("*.md"))
    text = "".join(page.read_text("utf-8") for page in pages)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_manuals_plans_run_and_fit_their_schemas():
    plans = [json.loads(plan) for plan in examples("json")]

    for plan in plans:
        schema = json.loads((ROOT / f"schemas/{plan['kind']}-plan.json").read_bytes())
        jsonschema_rs.validate(schema, plan)
        assert forecast(plan)
    assert {plan["kind"] for plan in plans} == set(KINDS)


def test_the_manuals_mods_load(tmp_path):
    mod = tmp_path / "mod.toml"
    mod.write_text("\n".join(each for each in examples("toml") if "[scenario" not in each), "utf-8")

    rules = load_rules("exploration", [mod])

    assert rules.goods["silver"].fall == 4
    assert "samuel_de_champlain" in rules.fathers


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_of_the_manual_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if heading:
            assert f"#-{heading}\n" in target.read_text("utf-8").lower().replace(" ", "-"), heading


def test_the_manuals_scenario_tells_its_story_and_can_be_won(tmp_path):
    parts = [each for each in examples("toml") if "[scenario" in each or "[stories.drought" in each]
    (tmp_path / "isle.toml").write_text("\n".join(parts), "utf-8")
    game, titles = entrepot.new_game(scenario=tmp_path / "isle.toml"), []

    while not game.ending:
        if question := game.view("question"):
            titles.append(question["title"])
        game.autopilot()

    assert "A dry summer" in titles
    assert game.ending == "scenario"


def test_the_vocabulary_is_as_the_code_has_it():
    write = runpy.run_path(str(ROOT / "scripts" / "vocabulary.py"))["vocabulary"]

    assert (ROOT / "docs" / "vocabulary.md").read_text("utf-8") == write()


def test_the_page_on_bots_runs_from_a_file_to_a_rating(tmp_path):
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    bot, *scripts = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    [command] = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    (tmp_path / "settler.py").write_text(bot)

    for arguments in (*(["-c", script] for script in scripts), ["-m", *command.split(), "--json"]):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, check=True
        )

    rated = {
        each["bot"]: (each["games"], each["forfeits"]) for each in json.loads(done.stdout)["bots"]
    }
    assert rated == dict.fromkeys(("settler.py:play", "random", "computer"), (3, 0))
