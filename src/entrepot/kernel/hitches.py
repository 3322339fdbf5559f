"""Why something that runs by itself cannot go on."""

from typing import Literal

import msgspec

from entrepot.core.ids import GoodId, SettlementId


class Hitch(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A system words each of its own in its catalogue, as `hitch-WHY`, from the other fields."""

    why: str
    halts: bool = True
    """False if a carrier goes on in spite of it."""
    settlement: SettlementId = 0
    good: str = ""
    land: str = ""
    tons: int = 0
    type: str = ""
    route: str = ""
    cause: str = ""


def cargo_hitch(why: str, good: GoodId, land: str = "") -> Hitch:
    """One good cannot be dealt in, which need not stop the carrier."""
    return Hitch(why, halts=False, good=good, land=land)


TaskHitch = Literal["no_way", "blocked", "awaits_ship", "no_work", "enemy_near"]
"""Those that the computer reports of a unit whose standing task it carries out."""
