"""The choices that a new game offers, and the check of those that were made."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import Annotated, Any, get_args

import msgspec

from entrepot.core.files import BadInput, suggestion
from entrepot.core.texts import capitalised, has_text, text, word
from entrepot.core.validation import Fault, Key, converted
from entrepot.game.setup import Setup
from entrepot.kernel import Ruleset, name_in, translated
from entrepot.kernel.nations import Handicap
from entrepot.systems.crises.rules import CrisisKind
from entrepot.systems.europe.rules import EuropeRules

LARGEST_SEED = 2**53

WORLD_SETTINGS = ("land_mass", "land_form", "temperature", "climate")
STEPS = range(3)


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
    say = partial(translated, rules)
    return Choices(
        nations=nation_choices(rules),
        settings=list(settings(rules)),
        lands=lands(rules),
        quirks=[
            QuirkChoice(
                str(id), say(quirk.name), say(quirk.original), say(quirk.mended), quirk.kept
            )
            for id, quirk in rules.of(EuropeRules).quirks.items()
        ],
    )


def nation_choices(rules: Ruleset) -> list[NationChoice]:
    say = partial(translated, rules)
    return [
        NationChoice(id, say(each.name), say(each.about), each.colour, each.emblem, each.land)
        for id, each in rules.nations.items()
        if each.land or not rules.lands
    ]


def settings(rules: Ruleset) -> Iterator[Setting]:
    usual, by_lot = Setup(), Option("", text("setting-by-lot"))

    def setting(key: str, default: int | str, options: list[Option]) -> Setting:
        return Setting(key, text(f"setting-{key}"), default, options)

    levels = [Option(id, translated(rules, each.name)) for id, each in rules.difficulties.items()]
    yield setting("difficulty", usual.difficulty, levels)
    sizes = [
        Option(id, f"{_size_name(id)} ({size.width} × {size.height})")
        for id, size in rules.worldgen.sizes.items()
    ]
    yield setting("size", usual.size, sizes)
    handicaps = [Option(each, text(f"setting-handicap-{each}")) for each in get_args(Handicap)]
    yield setting("handicap", rules.computer.handicap, handicaps)
    if rules.worldgen.three_lands:
        for key in ("plague", "invasion"):
            yield setting(key, "", [by_lot, *lands(rules)])
        crises = [Option(kind, name_in(rules, kind)) for kind in get_args(CrisisKind) if kind]
        yield setting("crisis", "", [by_lot, *crises])
    else:
        for key in WORLD_SETTINGS:
            options = [Option(step, text(f"setting-{key}-{step}")) for step in STEPS]
            yield setting(key, getattr(usual, key), options)


def _size_name(id: str) -> str:
    return text(f"size-{id}") if has_text(f"size-{id}") else capitalised(word(id))


def lands(rules: Ruleset) -> list[Option]:
    return [Option(id, translated(rules, land.name)) for id, land in rules.lands.items()]


def checked(rules: Ruleset, given: dict[str, Any]) -> Setup:
    setup: Setup = converted(given, Setup, text("the-new-game"))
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
