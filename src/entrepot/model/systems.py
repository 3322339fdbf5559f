"""Which lists of systems make a game."""

from collections.abc import Iterator
from typing import Any

from entrepot.core.checks import Check, Draft, Names
from entrepot.core.validation import Fault

ESSENTIAL = ("land", "units", "settlements", "europe", "war", "independence")
"""Every game needs these. The last ends it and scores it."""

NEEDS: dict[str, tuple[str, ...]] = {
    "congress": (),
    "peoples": (),
    "cities": (),
    "advances": ("cities",),
    "warehouses": ("cities",),
    "outposts": ("warehouses",),
    "demand": ("warehouses",),
    "faith": ("advances",),
    "diplomacy": ("cities",),
    "unrest": ("cities",),
    "crises": ("cities",),
    "colonial_war": ("cities",),
}
"""What each of the others needs besides."""


class Playable(Check):
    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if not isinstance(value, list):
            return
        # Only the ruleset's own systems have their figures in it.
        offered = Names("system in these rules", also=tuple(draft.before or value))
        for place, system in enumerate(value):
            yield from (fault._replace(key=(place,)) for fault in offered.faults(system, draft))
        needers = dict.fromkeys(ESSENTIAL, "every game")
        if draft.at("worldgen.three_lands"):
            needers["cities"] = "a game on the three lands"
        for system, needs in NEEDS.items():
            if system in value:
                needers = dict.fromkeys(needs, f'"{system}"') | needers
        for system, needer in needers.items():
            if system not in value:
                yield Fault((), f'{needer} needs "{system}", which is not listed')
