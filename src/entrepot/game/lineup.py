"""Which civilizations play, in which land each starts, and where the disasters fall."""

from collections.abc import Collection
from typing import NamedTuple

from entrepot.core.dice import Dice
from entrepot.core.files import BadInput, suggestion
from entrepot.core.texts import text
from entrepot.game.setup import Setup
from entrepot.kernel import Ruleset
from entrepot.systems.cities.rules import StartRules


class Lineup(NamedTuple):
    homelands: dict[str, str]
    """By civilization, in seat order."""
    humans: list[str]
    plague_land: str
    invasion_land: str
    invaded: str
    """The civilization that the invasion halves; empty if none starts in that land."""


def draw_lineup(rules: Ruleset, setup: Setup) -> Lineup:
    """Whatever the setup leaves open is settled by lot. Raises `BadInput`."""
    _check(rules, setup)
    dice = Dice(setup.seed, "lineup")
    lands = {
        civilization: setup.homelands.get(civilization, table.land)
        for civilization, table in rules.nations.items()
        if table.land
    }
    named = [*(setup.humans or []), *setup.civilizations, *setup.homelands]
    seated = list(dict.fromkeys(named))
    if not (setup.humans or setup.civilizations):
        # Nobody is put in the plague land without having asked for it.
        spared = [each for each in lands if lands[each] != setup.plague]
        seated = list(dict.fromkeys([dice.pick(spared or list(lands)), *seated]))
    home = lands[seated[0]]
    plague, invasion = _disasters(rules, setup, dice, home)

    if not setup.civilizations:
        by_crowding = sorted(rules.lands, key=lambda land: (land == plague, land != home))
        for land, wanted in zip(by_crowding, rules.of(StartRules).civilizations, strict=False):
            there = [each for each in seated if lands[each] == land]
            others = [each for each in lands if lands[each] == land and each not in there]
            seated += dice.shuffled(others)[: max(0, wanted - len(there))]

    humans = seated[:1] if setup.humans is None else setup.humans
    exposed = dice.shuffled(each for each in seated if lands[each] == invasion)
    invaded = min(exposed, key=lambda each: each in humans, default="")
    return Lineup({each: lands[each] for each in seated}, humans, plague, invasion, invaded)


def _disasters(rules: Ruleset, setup: Setup, dice: Dice, home: str) -> tuple[str, str]:
    taken = (setup.plague, setup.invasion)
    open_lands = dice.shuffled(land for land in rules.lands if land not in taken)
    open_lands.sort(key=lambda land: land != home)
    return setup.plague or open_lands.pop(), setup.invasion or open_lands.pop()


def _check(rules: Ruleset, setup: Setup) -> None:
    playable = [civilization for civilization, table in rules.nations.items() if table.land]
    for civilization in [*(setup.humans or []), *setup.civilizations, *setup.homelands]:
        _check_known("civilization", civilization, playable)
    for land in [*setup.homelands.values(), *filter(None, (setup.plague, setup.invasion))]:
        _check_known("land", land, rules.lands)
    _check_known("size", setup.size, rules.worldgen.sizes)
    if len(set(setup.civilizations)) < len(setup.civilizations):
        raise BadInput(text("lineup-twice"))
    if setup.plague and setup.plague == setup.invasion:
        raise BadInput(text("lineup-same-land"))


def _check_known(what: str, given: str, known: Collection[str]) -> None:
    if given not in known:
        raise BadInput(text(f"lineup-no-{what}", name=given, hint=suggestion(given, known)))
