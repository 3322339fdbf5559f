"""How one system tells the governors what it would like built."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from entrepot.kernel import Hook, Settlement
from entrepot.systems.units.play.player import Player


class ProjectRequest(NamedTuple):
    project: str
    worth: int
    """100 is urgent, 50 is as good as a lumber mill, 10 is for idle hands."""


# These also serve a person's governors.
PROJECT_REQUESTS = Hook[Callable[[Player, Settlement], Iterable[ProjectRequest]]]()
"""What to build. One that cannot be begun is passed over."""
OUTPUT_REQUESTS = Hook[Callable[[Player, Settlement], dict[str, int]]]()
"""Gold that a unit of a good, of bells, crosses or hammers is worth beyond the usual."""
STOCK_REQUESTS = Hook[Callable[[Player, Settlement], dict[str, int]]]()
"""Tons to keep in store: ships leave them there, and bring tools, lumber and arms from port."""
