"""The choices made before a game begins."""

from msgspec import field

from entrepot.model.base import Record
from entrepot.model.state import Options


class Setup(Record):
    seed: int = 1
    difficulty: str = "conquistador"
    size: str = "standard"
    humans: list[str] | None = None
    """The nations under the human's rules. By default it is the first; empty for none."""
    land_mass: int = 1
    land_form: int = 1
    temperature: int = 1
    climate: int = 1
    options: Options = field(default_factory=Options)
