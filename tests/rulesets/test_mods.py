"""Mods: how they are laid over a ruleset, and how their problems are explained."""

import codecs
import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import entrepot
from entrepot import BadInput
from entrepot.core.checks import AtMost, Draft, Names
from entrepot.core.files import parse_json
from entrepot.core.validation import fields_of, is_struct, unwrapped
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.host.trial import playable_rules
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.kernel.systems import installed
from entrepot.rulesets.checker import faults_in
from entrepot.rulesets.loader import (
    LAYERS,
    load_rules,
    merge,
    modded_midway,
    modern_rules,
    ruleset_tables,
)
from entrepot.rulesets.mods import EXAMPLES
from tests.scenario import ESSENTIAL, rules_of

SILVER = "# Potosí\n[goods.silver]\nfall = 4\n"


@pytest.fixture
def write(tmp_path):
    def write(content, name="mod.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def problems(*mods, ruleset="classic"):
    with pytest.raises(BadInput) as caught:
        load_rules(ruleset, mods)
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("port", ["Ñ", "€5", "ÀÉÎ", "São Tomé", "Côte d\u2019Or"])
def test_the_accents_of_a_short_file_are_kept(write, port, encoding):
    mod = write(f'[nations.spain]\nport = "{port}"\n'.encode(encoding))

    assert load_rules("classic", [mod]).nations["spain"].port == port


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
        ("peoples.war.roam = 1000000", "peoples.war.roam: 1000000 is beyond the limit of 20"),
        ("peoples.alarm.start = [-9999, 0]", "expected a whole number of at least 0"),
        ("treaties.near = 21", "beyond the limit of 20"),
        ("rumours.ruins.dice = 5000", "beyond the limit of 100"),
        ("goods.silver.fall = 0x" + "f" * 4000, "goods.silver.fall: a number has more than 100"),
        ("goods.silver.start = [1, 0b" + "1" * 20000 + "]", "a number has more than 100 digits"),
        ("goods.silver.name = 0o" + "7" * 6000, "a number has more than 100 digits"),
        ("goods.silver.drift = -" + "9" * 5000, "a number has more than 100 digits"),
        ("goods.silver.fall = 1e999", "expected a whole number, but found inf"),
        ("goods.Tea.name = 'Tea'", "goods.Tea: expected an id of small letters"),
        ("combat.prizes = ['']", 'there is no unit type called ""'),
        ("peoples.market.country.plains.fod = 1", 'Did you mean "food"?'),
        ("resources.pearls.name = 'Pearls'", "it would never appear, since no terrain has it"),
        ("jobs.tea = { name = 'Tea', makes = 'rum' }", "nobody could do it"),
        ("jobs.tea = { name = 'Tea', makes = 'rum', outdoors = true }", "it would yield nothing"),
        ("unit_types.nau = { name = 'Nau', locked = true, hammers = 9 }", "nothing unlocks it"),
        ("systems = ['land', 'units', 'settlements', 'europe']", 'every game needs "war"'),
        ("systems = ['faith']", 'there is no system in these rules called "faith"'),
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


def test_a_game_under_way_keeps_its_projects_buildable(write):
    with pytest.raises(BadInput, match="docks: it may be under way"):
        modded_midway(rules_of("classic"), [write("buildings.docks.hammers = 0")])


@pytest.mark.parametrize(
    "mod",
    [
        "buildings.docks.hammers = 0\nbuildings.warehouse.hammers = 0",
        "worldgen.new_world.start_rows = 1000",
        "nations.england.effects = [{ on = 'moves', amount = -100 }]",
    ],
)
def test_a_figure_at_the_end_of_its_range_plays(write, mod):
    table = GameRunner(
        new_game(load_rules("classic", [write(mod)]), Setup(size="small")), lambda _: None
    )

    for _ in range(15):
        table.play_round()

    assert table.world.turn == 15


def test_the_manuals_mods_pass(write):
    manual = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
    mods = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    mods = [mod for mod in mods if "[scenario]" not in mod]
    rules = load_rules("exploration", [write(mod, f"{n}.toml") for n, mod in enumerate(mods)])

    assert {"samuel_de_champlain", "fluyt", "jade"} <= set(rules.names)


def test_the_example_mods_add_a_craft_and_a_playable_civilization():
    rules = load_rules("exploration", sorted(EXAMPLES.iterdir()))
    world = new_game(rules, Setup(size="small", humans=["portugal"]))

    GameRunner(world, lambda _: None).play_round()

    assert world.colonies_of(0)[0].name == "Lisbon"
    assert "chocolate" in world.state.europe.ports[0].quotes


@pytest.mark.parametrize(
    ("holder", "effect", "complaint"),
    [
        (
            "nations.spain",
            "on = 'moves', scope = 'sugar'",
            '"land", "sea" or a unit type, and "sug',
        ),
        ("nations.spain", "on = 'attack', scope = 'sea'", 'a unit type, and "sea" is not one'),
        ("nations.spain", "on = 'tile_yield', scope = 'rum'", "is an outdoor job"),
        ("nations.spain", "on = 'walls', scope = 'fort'", '"walls" takes no scope'),
        ("nations.spain", "on = 'unlock', scope = 'caravel'", "something that has locked = true"),
        ("nations.spain", "on = 'explorer_step'", "is a terrain"),
        ("nations.spain", "on = 'fishing', amount = 0", "either had or not"),
        ("nations.spain", "on = 'moves', amount = 0", "with this amount it does nothing"),
        ("nations.spain", "on = 'moves', op = 'scale'", "with this amount it does nothing"),
        ("nations.spain", "on = 'moves', per = 2", 'does nothing without op = "scale"'),
        ("nations.spain", "on = 'sight', amount = 21", "beyond the limit of 20"),
        ("nations.spain", "on = 'sight', op = 'percent', amount = 9000", "beyond the limit of 20"),
        ("buildings.fort", "on = 'moves'", "Give it to a nation, a father or an advance"),
        ("wares.wool", "on = 'strength'", "acts on a whole nation"),
        ("faith.beliefs.work_ethic", "on = 'sight'", "acts on a whole nation"),
        ("faith.relics.named.sun_disc", "on = 'settlement_cap'", "acts on a whole nation"),
    ],
)
def test_an_effect_that_would_do_nothing_is_refused(write, holder, effect, complaint):
    mod = write(f"{holder}.effects = [{{ {effect} }}]")

    assert f"{holder}.effects[0]" in (found := problems(mod, ruleset="exploration"))
    assert complaint in found


def test_an_effect_needs_the_system_whose_rule_it_bends(write):
    mod = write("nations.spain.effects = [{ on = 'happiness' }]")

    assert 'belongs to "cities", which is not a system of these rules' in problems(mod)
    assert load_rules("exploration", [mod]).nations["spain"].effects[0].on == "happiness"


def test_a_ware_appears_with_the_row_of_deposits_that_its_refusal_gives(write):
    ware = "goods.jade.name = 'Jade'\nwares.jade = { name = 'Jade', land = 'jungle', price = 9 }\n"
    refusal = problems(write(ware), ruleset="exploration")
    assert "wares.jade: it would never appear, since it has no deposits" in refusal

    row = f"worldgen.three_lands.deposits.{refusal.partition('such as: ')[2]}"
    rules = load_rules("exploration", [write(ware + row)])

    assert rules.deposit_ids.index("jade") in new_game(rules, Setup(size="small")).map.deposit


def test_a_craft_needs_a_ware_that_is_made_into_it(write):
    mod = write("goods.lace.name = 'Lace'\nwares.lace = { name = 'Lace', kind = 'craft' }")

    assert 'Give another ware craft = "lace"' in problems(mod, ruleset="exploration")


def test_a_system_is_refused_without_those_that_it_needs(write):
    mod = write(f"systems = {[*ESSENTIAL, 'demand']}")

    assert [line.split(": ")[2] for line in problems(mod, ruleset="exploration").splitlines()] == [
        '"demand" needs "warehouses", which is not listed',
        'a game on the three lands needs "cities", which is not listed',
    ]


@pytest.mark.parametrize(
    ("ruleset", "more", "turns"), [("classic", [], 40), ("exploration", ["cities"], 10)]
)
def test_the_shortest_list_of_systems_plays(write, ruleset, more, turns):
    rules = load_rules(ruleset, [write(f"systems = {[*ESSENTIAL, *more]}")])
    table = GameRunner(new_game(rules, Setup(size="small")), lambda _: None)

    for _ in range(turns):
        table.play_round()

    assert table.world.turn == turns


def test_every_system_says_what_it_needs():
    assert set(installed()) == set(modern_rules(rules_of("exploration")).systems)


def test_saved_rules_beyond_a_limit_still_load_and_take_a_mod(write):
    old = merge(ruleset_tables("classic"), {"peoples": {"war": {"roam": 30}}})

    rules = modded_midway(msgspec.convert(old, whole_ruleset()), [write(SILVER)])

    assert (rules.peoples.war.roam, rules.goods["silver"].fall) == (30, 4)


def test_an_absurd_number_in_json_is_refused():
    for digits in (101, 5000):
        with pytest.raises(BadInput, match="a number has more than 100 digits"):
            parse_json(f'{{"seed": {"9" * digits}}}', "plan.json")


@pytest.mark.parametrize("ruleset", LAYERS)
def test_our_own_rules_pass_what_is_asked_of_a_mod(ruleset):
    tables = ruleset_tables(ruleset)
    kept_as_they_are = ("mission_percent", "force_percent", "locked")  # no ranges; taken out

    found = faults_in(tables, {}, whole_ruleset())

    assert [fault for fault in found if fault.key[-1] not in kept_as_they_are] == []


def types_within(schema, field=""):
    """Each as the field that it is in, its bare type and its annotations."""
    kind, notes = unwrapped(schema)
    yield field, kind, notes
    if is_struct(kind):
        for name, info in fields_of(kind).items():
            yield from types_within(info.type, f"{kind.__name__}.{name}")
    for inner in get_args(kind):
        yield from types_within(inner, field)


def test_every_table_that_a_type_names_is_in_the_rules():
    draft = Draft(ruleset_tables("exploration"), {})
    notes = [note for *_, notes in types_within(whole_ruleset()) for note in notes]
    tables = {table for note in notes if isinstance(note, Names) for table in note.tables}

    assert "goods" in tables
    assert [table for table in tables if not draft.ids(table)] == []


def test_every_distance_has_a_limit():
    distance = re.compile(r"(sight|reach|radius|spacing|_within|_distance|roam\w*)$")
    limits = {
        field: [note.limit for note in notes if isinstance(note, AtMost)]
        for field, kind, notes in types_within(whole_ruleset())
        if kind is int and distance.search(field)
    }

    assert "WarRules.roam" in limits
    assert [field for field in limits if limits[field] != [20]] == []


def test_one_mod_given_to_the_api_without_a_list_is_explained():
    with pytest.raises(BadInput, match="give a list"):
        entrepot.new_game("classic", mods="silver.toml")
