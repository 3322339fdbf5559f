"""The manual's examples run, and its links lead somewhere."""

import json
import re
from pathlib import Path

import jsonschema_rs
import pytest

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
    mod.write_text("\n".join(examples("toml")), "utf-8")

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
