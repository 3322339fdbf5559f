"""Mods: how they are laid over a ruleset, and how their problems are explained."""

import codecs

import pytest

import entrepot
from entrepot import BadInput
from entrepot.core.shapes import is_struct
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.table import Table
from entrepot.host.trial import playable_rules
from entrepot.model.ruleset import Ruleset
from entrepot.rulesets.loader import LAYERS, load_rules, modded_midway, ruleset_tables
from entrepot.rulesets.mods import EXAMPLES
from entrepot.rulesets.names import references
from entrepot.rulesets.places import fields_of, lookup, places
from tests.scenario import rules_of

SILVER = "# Potosí\n[goods.silver]\nfall = 4\n"


@pytest.fixture
def write(tmp_path):
    def write(content, name="mod.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def problems(*mods):
    with pytest.raises(BadInput) as caught:
        load_rules("classic", mods)
    return str(caught.value)


def test_tables_merge_and_values_and_arrays_replace(write):
    silver = load_rules("classic", [write(SILVER + "start = [9, 11]")]).goods["silver"]

    assert (silver.fall, silver.start, silver.rise) == (4, (9, 11), 8)


def test_mods_apply_in_the_order_given_and_a_folders_files_by_name(write):
    folder = write("goods.silver = { fall = 3, rise = 3 }", "pack/b.TOML").parent
    write("goods.silver = { fall = 2, rise = 2, drift = 2 }", "pack/a.toml")
    write(b"\0\5\26\7", "pack/._a.toml")
    write("notes", "pack/README.txt")

    silver = load_rules("classic", [folder, write(SILVER)]).goods["silver"]

    assert (silver.fall, silver.rise, silver.drift) == (4, 3, 2)


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + SILVER.encode(),
        SILVER.encode("utf-16"),
        SILVER.encode("utf-16-be"),
        SILVER.encode("cp1252"),
        SILVER.replace("\n", "\r\n").encode(),
        SILVER.replace("\n", "\r").encode(),
        SILVER.replace(" ", "\xa0").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "cp1252", "crlf", "cr", "no-break spaces"],
)
def test_a_mod_reads_the_same_however_it_was_saved(write, content):
    assert load_rules("classic", [write(content, "my [mod] é.txt")]).goods["silver"].fall == 4


@pytest.mark.parametrize(
    ("mod", "complaint"),
    [
        ("goods.silver.fal = 4", 'goods.silver.fal: this key is not known\n  Did you mean "fall"?'),
        ("goods.silvr.fall = 4", 'Did you mean "silver"?'),
        ("goods.silver.fall = 0", "goods.silver.fall: expected a whole number of at least 1"),
        ("goods.silver.fall = 'x'", "expected a whole number, but found 'x'"),
        ("goods.silver.fall = 1_000_000_000", "beyond the limit"),
        ("rumours.fountain_recruits = 5000", "beyond the limit of 1,000"),
        ("start.cities = [{ population = 1_000_000, urban_tiles = 1 }]", "the limit of 100"),
        ("goods.silver.min = 30", "its min, 30, is above its max, 20"),
        ("goods.sugar.start = [7, 4]", "7 is above 4"),
        ("congress.human_cost = [10, 20]", "congress.human_cost: it needs at least 5 entries"),
        ("fathers.adam_smith.weights = []", "it needs at least 1 entry"),
        ("professions.master_weaver.school = 4", "beyond the limit of 3"),
        ("liberty.gained_at = [30, 60, 90]", "must have as many entries"),
        ("goods = 3", "goods: expected a table"),
        ("jobs.rum.uses = 'suger'", 'there is no good called "suger"\n  Did you mean "sugar"?'),
        ("terrains.plains.yields.fod = 1", 'there is no job called "fod"'),
        ("buildings.stockade.upgrades = 'fort'", "goes round in a circle"),
        ("buildings.fort.effects = [{ on = 'wals' }]", 'effects[0].on: "wals" is not one of'),
        ("nations.spain.colour = 'red;'", "expected a colour"),
        ("nations.spain.units = []", "the first must be a ship"),
        ("worldgen.sizes.small.width = 5000", "at most 400"),
        (
            "[goods\nfall",
            "not valid TOML: Expected ']' at the end of a table declaration (at line 1",
        ),
        ("a = " + "[" * 5000, "nested more than 32 deep"),
        ("a." * 100_000 + "b = 1", "nested more than 32 deep"),
        ("#" * 2**21, "larger than the limit of 1 MiB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_problem_names_its_file_key_and_cause(write, mod, complaint):
    path = write(mod)

    assert problems(path).startswith(f"{path}: ")
    assert complaint in problems(path)


def test_every_problem_of_every_file_is_reported_in_one_pass(write):
    first = write("goods.silver = { fall = 0, rize = 1 }", "first.toml")
    broken = write("=", "broken.toml")
    last = write("jobs.rum.uses = 'suger'\ngoods.silver.drift = 1", "last.toml")

    lines = [line for line in problems(first, broken, last).splitlines() if line[0] != " "]

    assert [line.split(": ")[:2] for line in lines] == [
        [str(broken), "not valid TOML"],
        [str(first), "goods.silver.fall"],
        [str(first), "goods.silver.rize"],
        [str(last), "jobs.rum.uses"],
    ]


def test_rules_that_stop_a_game_are_caught_by_a_trial(write):
    with pytest.raises(BadInput, match="stop a trial game"):
        playable_rules("exploration", [write("worldgen.three_lands.city_spacing = 20")])


def test_a_game_under_way_takes_new_figures_but_no_new_goods(write):
    assert modded_midway(rules_of("classic"), [write(SILVER)]).goods["silver"].fall == 4
    with pytest.raises(BadInput, match="cocoa: a saved game's rules can be changed but not added"):
        modded_midway(rules_of("classic"), [EXAMPLES / "cocoa.toml"])


def test_the_example_mods_add_a_craft_and_a_playable_civilization():
    rules = load_rules("exploration", sorted(EXAMPLES.iterdir()))
    world = new_game(rules, Setup(size="small", humans=["portugal"]))

    Table(world, lambda _: None).play_round()

    assert world.colonies_of(0)[0].name == "Lisbon"
    assert "chocolate" in world.state.europe.ports[0].quotes


def test_every_declared_reference_is_a_field_of_the_rules_and_leads_to_a_table():
    tables = [ruleset_tables(name) for name in LAYERS]
    structs = {place.schema for each in tables for place in places(each, Ruleset)}
    fields = {
        f"{kind.__name__}.{name}" for kind in filter(is_struct, structs) for name in fields_of(kind)
    }

    assert {field.removesuffix(".key") for field in references()} - fields == set()
    for table in references().values():
        assert any(lookup(each, tuple(table.split("."))) for each in tables), table


def test_one_mod_given_to_the_api_without_a_list_is_explained():
    with pytest.raises(BadInput, match="give a list"):
        entrepot.new_game("classic", mods="silver.toml")
