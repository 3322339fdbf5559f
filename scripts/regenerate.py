"""Rewrites the files that are made from the code. See docs/contributing.md."""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from entrepot import new_game
from entrepot.core.release import VERSION
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.lab.forecasts.plans import KINDS
from entrepot.rulesets.loader import LAYERS

ROOT = Path(__file__).parents[1]
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
FIXTURE_TURNS = 60


def mod_schema() -> dict[str, Any]:
    """A mod gives only what it changes, so no key is required."""
    schema = msgspec.json.schema(whole_ruleset())
    for table in schema["$defs"].values():
        table.pop("required", None)
    return {**DIALECT, "title": "A mod for Entrepôt", **schema}


def plan_schema(kind: str) -> dict[str, Any]:
    schema = msgspec.json.schema(import_module(f"entrepot.lab.forecasts.{kind}").Plan)
    plan = schema["$defs"]["Plan"]
    plan["properties"]["kind"] = {"const": kind}
    plan["required"].append("kind")
    return {**DIALECT, "title": f"A {kind} plan for Entrepôt", **schema}


def write_schemas() -> None:
    schemas = {"mod": mod_schema(), **{f"{kind}-plan": plan_schema(kind) for kind in KINDS}}
    for name, schema in schemas.items():
        text = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
        (ROOT / "schemas" / f"{name}.json").write_text(f"{text}\n", "utf-8")


def write_surface() -> None:
    """It only adds, so that a promise cannot be broken by regenerating."""
    sys.path.insert(0, str(ROOT))
    from tests.surface import PINNED, surface

    lines = surface()
    lines += [line for line in PINNED.read_text("utf-8").splitlines() if line not in lines]
    PINNED.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def write_vocabulary() -> None:
    from vocabulary import vocabulary

    (ROOT / "docs" / "vocabulary.md").write_text(vocabulary(), "utf-8")


def write_fixture_saves() -> None:
    """They are named for this release, so those of earlier ones stay as they are."""
    for ruleset in LAYERS:
        game = new_game(ruleset, size="small")
        while game.turn < FIXTURE_TURNS and not game.ending:
            game.autopilot()
        game.save(ROOT / "tests" / "fixtures" / f"{ruleset}-{VERSION}.entrepot")


if __name__ == "__main__":
    write_schemas()
    write_surface()
    write_vocabulary()
    if "--saves" in sys.argv:
        write_fixture_saves()
