"""The tables of a ruleset for the colonial war."""

from typing import Annotated

from entrepot.core.checks import Entries
from entrepot.core.ids import TerrainId, UnitTypeId
from entrepot.kernel import Count, Natural, Positive, Rule
from entrepot.kernel.limits import Colour, PositiveCount
from entrepot.systems.independence.rules import GrantingTable


class Lode(Rule, frozen=True):
    """A resource of the modern age, which lies hidden until then."""

    name: str
    on: list[TerrainId]
    """The terrains where it is likeliest."""
    tiles_per_deposit: Annotated[list[Positive], Entries(1)]
    """Of a land. These are dealt to the lands by lot."""


class ColonialWarRules(Rule, frozen=True):
    breaks_out_on_turn: Natural = 0
    least_colonies: Positive = 1
    draw_on_turn: Natural = 0
    troops_per_turn: PositiveCount = 1
    force_percent: tuple[Count, Count] = (100, 100)
    """How much of the Royal force sails if no colonist is a rebel, and at the least."""
    least_force_from: Positive = 100
    """The rebel percentage at which the force has shrunk to its least."""
    rebels_per_levy: Positive = 1
    levy: UnitTypeId = ""
    inherited: list[GrantingTable] = []
    """The tables of which the colonies get a copy of whatever the homeland holds."""
    colours: Annotated[list[Colour], Entries(1)] = []
    prospects: dict[str, Lode] = {}
    tiles_per_doubt: Positive = 1
    """So many unsurveyed tiles of the likely terrain widen a range by one."""
    specialists_per_deposit: Positive = 1
    """Those whom the outlook expects a deposit of the first prospect to keep at work."""
