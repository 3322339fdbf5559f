"""What the scenario editor needs: its palette, a first draft, its faults and its file."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import ConvertError

from entrepot.core import checks
from entrepot.core.files import BadInput, parse_toml, read_text
from entrepot.core.ids import NOWHERE
from entrepot.core.texts import text
from entrepot.core.validation import converted
from entrepot.game.new_game import empty_world, new_game
from entrepot.game.setup import Setup
from entrepot.kernel import Nation, Ruleset, World, name_in, translated
from entrepot.kernel.conditions import Fact, facts
from entrepot.kernel.effect_words import fact_words
from entrepot.kernel.land import RIVER
from entrepot.rulesets.loader import load_rules, ruleset_for
from entrepot.systems.scenarios.drawing import NOTHING, RIVERS, drawn_map, rows_of
from entrepot.systems.scenarios.goals import check_goals_are_open
from entrepot.systems.scenarios.rules import (
    PlacedNation,
    PlacedSettlement,
    PlacedUnit,
    ScenarioRules,
    Spot,
)
from entrepot.views.map import TerrainKind, terrain_kinds

Draft = dict[str, Any]
"""A mod's tables. The editor changes `scenario`, and keeps the others as they are."""

SIGNS = {
    "ocean": "~",
    "sea_lane": ">",
    "arctic": "*",
    "hills": "^",
    "mountains": "A",
    "plains": ".",
    "prairie": "p",
    "grassland": "g",
    "savannah": "s",
    "desert": "d",
    "tundra": "t",
    "marsh": "m",
    "swamp": "w",
    "boreal_forest": "B",
    "scrub_forest": "C",
    "mixed_forest": "F",
    "broadleaf_forest": "L",
    "conifer_forest": "P",
    "tropical_forest": "T",
    "wetland_forest": "W",
    "rain_forest": "J",
    "inland_sea": "1",
    "jungle": "2",
    "maritime": "3",
}
_LAYERS = ("map", "lands", "rivers")
_KEY = re.compile(r"^scenario\.(\S+\.at: )?| \(row \d+, column \d+\)")
"""What a problem says of its place in the file, which the editor shows on the map."""
_FILE = "draft.toml"


class Entry(msgspec.Struct):
    id: str
    name: str
    icon: str = ""
    colour: str = ""


class FactEntry(msgspec.Struct):
    id: str
    name: str
    subjects: list[Entry]
    is_switch: bool


class Palette(msgspec.Struct):
    terrains: list[TerrainKind]
    names: dict[str, str]
    signs: dict[str, str]
    lands: list[str]
    deposits: list[str]
    nations: list[Entry]
    units: list[Entry]
    ships: list[str]
    facts: list[FactEntry]


class Flaw(msgspec.Struct):
    text: str
    at: Spot | None


def palette(rules: Ruleset) -> Palette:
    tables = checks.Draft(msgspec.to_builtins(rules), {})

    def subjects(fact: Fact) -> list[Entry]:
        ids = fact.scope.choices(tables) if fact.scope else ()
        anything = (
            [Entry("", text("palette-any"))] if fact.scope and not fact.scope.required else []
        )
        return [*anything, *(Entry(id, name_in(rules, id)) for id in ids)]

    return Palette(
        terrains=terrain_kinds(rules),
        names={id: name_in(rules, id) for id in rules.names},
        signs=SIGNS,
        lands=list(rules.lands),
        deposits=list(rules.worldgen.three_lands.deposits) if rules.worldgen.three_lands else [],
        nations=[
            Entry(id, translated(rules, each.name), each.emblem, each.colour)
            for id, each in rules.nations.items()
        ],
        units=[
            Entry(id, translated(rules, kind.name), id)
            for id, kind in rules.unit_types.items()
            if not kind.tons
        ],
        ships=[id for id, kind in rules.unit_types.items() if kind.domain == "sea"],
        facts=[
            FactEntry(id, fact_words(id, "…"), subjects(fact), fact.is_switch)
            for id, fact in facts().items()
            if fact.needs in ("", *rules.systems)
        ],
    )


def draft_of_game(world: World) -> Draft:
    """Its map, and the settlements and units of its powers."""
    ground, rules = world.map, world.rules
    if modded := [id for id in (*rules.terrains, *rules.lands) if id not in SIGNS]:
        raise BadInput(text("palette-cannot-draw", name=modded[0]))

    def layer(signs: Iterable[str]) -> str:
        rows = textwrap.wrap("".join(signs), ground.width, break_on_hyphens=False)
        return "".join(f"{row}\n" for row in rows)

    terrains, lands = list(rules.terrains), [NOTHING, *(SIGNS[id] for id in rules.lands)]
    rivers = {bits: sign for sign, bits in RIVERS.items()}
    deposits: dict[str, list[Spot]] = {}
    for tile, code in enumerate(ground.deposit):
        if code:
            deposits.setdefault(rules.deposit_ids[code], []).append(world.grid.xy(tile))
    scenario = ScenarioRules(
        name=text("draft-name"),
        ruleset="exploration" if rules.lands else "classic",
        legend={SIGNS[id]: id for id in (*rules.terrains, *rules.lands)},
        map=layer(SIGNS[terrains[code - 1]] for code in ground.terrain),
        lands=layer(lands[code] for code in ground.land) if rules.lands else "",
        rivers=layer(rivers.get(bits & RIVER, "R") for bits in ground.features),
        deposits=deposits,
        wraps=ground.wraps,
        natives=bool(world.state.villages),
        nations={
            nation.id: _placed(world, nation)
            for nation in sorted(world.powers(), key=lambda each: each.controller == "computer")
            if nation.id in rules.nations
        },
    )
    return {"scenario": msgspec.to_builtins(scenario)}


def _placed(world: World, nation: Nation) -> PlacedNation:
    sites = sorted(world.settlements_of(nation.seat), key=lambda site: site.id != nation.capital)
    return PlacedNation(
        gold=nation.gold,
        tax=nation.tax,
        settlements=[
            PlacedSettlement(
                world.grid.xy(site.tile),
                site.name,
                max(1, site.population),
                outpost=site.kind == "outpost",
                districts=len(site.city.districts),
                buildings=[id for id in site.buildings if world.rules.buildings[id].hammers],
                stock={good: tons for good, tons in site.stock.items() if tons},
            )
            for site in sites
        ],
        units=[
            PlacedUnit(unit.type, world.grid.xy(unit.tile), unit.profession, dict(unit.cargo))
            for unit in world.units_of(nation.seat)
            if unit.tile != NOWHERE and not world.rules.unit_types[unit.type].tons
        ],
    )


def draft_of_file(path: Path) -> Draft:
    """A scenario that is sound, redrawn in the editor's own signs."""
    rules = load_rules(ruleset_for([path]), [path])
    scenario = rules.of(ScenarioRules)
    if not scenario.map:
        raise BadInput(text("draft-needs-a-map", file=path))
    drawn = draft_of_game(empty_world(rules, Setup(), drawn_map(scenario, rules)))["scenario"]
    redrawn = {key: drawn[key] for key in ("ruleset", "legend", *_LAYERS)}
    return parse_toml(read_text(path), path) | {"scenario": msgspec.to_builtins(scenario) | redrawn}


def toml_of(draft: Draft) -> str:
    """With nothing that is as it would be by default."""
    scenario = _briefly(converted(draft.get("scenario"), ScenarioRules, "scenario"))
    used = set(scenario.get("map", "") + scenario.get("lands", ""))
    legend = {sign: id for sign, id in scenario.get("legend", {}).items() if sign in used}
    for key in _LAYERS:
        rows = rows_of(scenario.pop(key, ""))
        if rows and (key == "map" or set("".join(rows)) != {NOTHING}):
            scenario[key] = tomlkit.string("\n".join(["", *rows, ""]), multiline=True)
    try:
        return tomlkit.dumps(draft | {"scenario": scenario | {"legend": legend}})
    except ConvertError as error:
        raise BadInput(text("draft-not-toml", cause=error)) from None


def _briefly(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return {
            field.name: _briefly(each)
            for field, each in given
            if each
            != (field.default_factory() if callable(field.default_factory) else field.default)
        }
    if isinstance(value, dict):
        return {key: _briefly(each) for key, each in value.items()}
    return [_briefly(each) for each in value] if isinstance(value, list | tuple) else value


def flaws_of(draft: Draft) -> list[Flaw]:
    with TemporaryDirectory() as folder:
        path = Path(folder, _FILE)
        try:
            path.write_text(toml_of(draft), "utf-8")
            check_goals_are_open(new_game(load_rules(ruleset_for([path]), [path]), Setup()))
        except BadInput as error:
            lines = re.split(r"\n(?! )", str(error).replace(f"{path}: ", ""))
            return [Flaw(_KEY.sub("", line), _spot_in(line)) for line in lines]
    return []


def _spot_in(problem: str) -> Spot | None:
    found = re.search(r"row (\d+), column (\d+)", problem)
    return (int(found[2]) - 1, int(found[1]) - 1) if found else None
