"""The choices made before a game begins."""

from msgspec import field

from entrepot.kernel import SavedState
from entrepot.kernel.nations import Handicap
from entrepot.kernel.state import Options
from entrepot.systems.crises.rules import CrisisKind


class Setup(SavedState):
    seed: int = 1
    difficulty: str = "conquistador"
    size: str = "standard"
    humans: list[str] | None = None
    """The nations under the human's rules. By default it is the first; empty for none."""
    handicap: Handicap | None = None
    """That of the other nations. By default it is the ruleset's."""
    land_mass: int = 1
    land_form: int = 1
    temperature: int = 1
    climate: int = 1
    civilizations: list[str] = []
    """On the three lands: who plays besides the humans, in seat order. By lot if empty."""
    homelands: dict[str, str] = {}
    """The land of each civilization that does not start in its historic one."""
    plague: str = ""
    """The land that suffers it, as with the next; by lot if empty."""
    invasion: str = ""
    crisis: CrisisKind = ""
    """How the age ends; by lot if empty."""
    options: Options = field(default_factory=Options)
