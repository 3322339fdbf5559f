"""What the game's numbers and names stand for."""

from typing import Annotated, Final, TypeAlias

from entrepot.core.checks import Names

Seat: TypeAlias = int
"""A nation's place in the order of play."""
Tile: TypeAlias = int
"""y * width + x."""
UnitId: TypeAlias = int
SettlementId: TypeAlias = int

# An id in the rules names an entry of a table, and a mod is checked for that.
GoodId: TypeAlias = Annotated[str, Names("good", ("goods",))]
JobId: TypeAlias = Annotated[str, Names("job", ("jobs",))]
TerrainId: TypeAlias = Annotated[str, Names("terrain", ("terrains",))]
BuildingId: TypeAlias = Annotated[str, Names("building", ("buildings",))]
ProfessionId: TypeAlias = Annotated[str, Names("profession", ("professions",))]
UnitTypeId: TypeAlias = Annotated[str, Names("unit type", ("unit_types",))]
NationId: TypeAlias = Annotated[str, Names("nation", ("nations",))]
LandId: TypeAlias = Annotated[str, Names("land", ("lands",))]
AdvanceId: TypeAlias = Annotated[str, Names("advance", ("advances",))]

NOWHERE: Final = -1
NOBODY: Final = -1
