"""The choices that a new game offers, and the check of those that were made."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, get_args

import msgspec

from entrepot.core.files import BadInput, suggestion
from entrepot.core.validation import Fault, Key, converted
from entrepot.game.setup import Setup
from entrepot.kernel import Ruleset
from entrepot.systems.crises.rules import CrisisKind
from entrepot.systems.europe.rules import EuropeRules

LARGEST_SEED = 2**53

WORLD_SETTINGS = {
    "land_mass": ("Land mass", "Little", "Some", "Much"),
    "land_form": ("Land form", "Islands", "Mixed", "Continents"),
    "temperature": ("Temperature", "Cool", "Temperate", "Warm"),
    "climate": ("Climate", "Arid", "Normal", "Wet"),
}


class Option(msgspec.Struct):
    value: int | str
    name: str


class Setting(msgspec.Struct):
    key: str
    """The field of the setup that it fills."""
    name: str
    default: int | str
    options: list[Option]


class NationChoice(msgspec.Struct):
    id: str
    name: str
    about: str
    colour: str
    emblem: str
    land: str


class QuirkChoice(msgspec.Struct):
    id: str
    name: str
    original: str
    mended: str
    kept: bool


class Choices(msgspec.Struct):
    nations: list[NationChoice]
    settings: list[Setting]
    lands: list[Option]
    quirks: list[QuirkChoice]


def choices(rules: Ruleset) -> Choices:
    return Choices(
        nations=nation_choices(rules),
        settings=list(settings(rules)),
        lands=lands(rules),
        quirks=[
            QuirkChoice(str(id), quirk.name, quirk.original, quirk.mended, quirk.kept)
            for id, quirk in rules.of(EuropeRules).quirks.items()
        ],
    )


def nation_choices(rules: Ruleset) -> list[NationChoice]:
    return [
        NationChoice(id, nation.name, nation.about, nation.colour, nation.emblem, nation.land)
        for id, nation in rules.nations.items()
        if nation.land or not rules.lands
    ]


def settings(rules: Ruleset) -> Iterator[Setting]:
    usual = Setup()
    levels = [Option(id, level.name) for id, level in rules.difficulties.items()]
    yield Setting("difficulty", "Difficulty", usual.difficulty, levels)
    sizes = [
        Option(id, f"{id.capitalize()} ({size.width} × {size.height})")
        for id, size in rules.worldgen.sizes.items()
    ]
    yield Setting("size", "Map size", usual.size, sizes)
    handicaps = [
        Option("none", "None: they play by your rules"),
        Option("original", "Original: the 1994 advantages"),
    ]
    yield Setting("handicap", "Rivals’ handicap", rules.computer.handicap, handicaps)
    if rules.worldgen.three_lands:
        for key in ("plague", "invasion"):
            yield Setting(key, f"The {key} strikes", "", [Option("", "By lot"), *lands(rules)])
        crises = [Option(kind, rules.names[kind]) for kind in get_args(CrisisKind) if kind]
        yield Setting("crisis", "The final crisis", "", [Option("", "By lot"), *crises])
    else:
        for key, (name, *steps) in WORLD_SETTINGS.items():
            options = [Option(*step) for step in enumerate(steps)]
            yield Setting(key, name, getattr(usual, key), options)


def lands(rules: Ruleset) -> list[Option]:
    return [Option(id, land.name) for id, land in rules.lands.items()]


def checked(rules: Ruleset, given: dict[str, Any]) -> Setup:
    setup: Setup = converted(given, Setup, "the new game")
    if found := list(_faults_in(rules, setup)):
        raise BadInput("\n".join(map(str, found)))
    return setup


def checked_seed(seed: object) -> int:
    whole: int = converted(
        seed, Annotated[int, msgspec.Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)], "seed"
    )
    return whole


def _faults_in(rules: Ruleset, setup: Setup) -> Iterator[Fault]:
    if abs(setup.seed) > LARGEST_SEED:
        yield Fault(("seed",), f"it may be at most {LARGEST_SEED}")
    for setting in settings(rules):
        values = [str(option.value) for option in setting.options]
        if (chosen := getattr(setup, setting.key)) is not None:
            yield from _unless_among(values, chosen, (setting.key,))
    for nation in setup.humans or ():
        yield from _unless_among(rules.nations, nation, ("nation",))
    for quirk in setup.options.quirks:
        yield from _unless_among(list(map(str, rules.of(EuropeRules).quirks)), quirk, ("quirks",))


def _unless_among(known: Collection[str], given: object, key: Key) -> Iterator[Fault]:
    if str(given) not in known:
        yield Fault(key, f'"{given}" is not one of the choices', suggestion(str(given), known))
