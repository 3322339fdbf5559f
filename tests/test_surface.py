"""What is public keeps working, and nothing becomes public by accident."""

import json
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

from entrepot.rulesets.mods import EXAMPLES
from tests.surface import PINNED, surface

ROOT = Path(__file__).parents[1]
GROWS_WITH_THE_GAME = ("command ", "view ", "body ")


def test_the_public_surface_is_as_pinned():
    now, pinned = set(surface()), set(PINNED.read_text("utf-8").splitlines())

    assert pinned - now == set(), "scripts rely on these, so they must stay"
    added = {line for line in now - pinned if not line.startswith(GROWS_WITH_THE_GAME)}
    assert added == set(), "if these are meant to be public, run scripts/regenerate.py"


@pytest.mark.parametrize("example", sorted(EXAMPLES.iterdir()), ids=lambda path: path.stem)
def test_the_editors_schema_accepts_a_mod_and_refuses_a_misspelt_key(example):
    schema = jsonschema_rs.validator_for(json.loads((ROOT / "schemas/mod.json").read_bytes()))

    schema.validate(tomllib.loads(example.read_text("utf-8")))
    assert schema.is_valid({"goods": {"silver": {"fall": 4}}})
    assert not schema.is_valid({"goods": {"silver": {"fal": 4}}})
