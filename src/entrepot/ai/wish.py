"""How one system tells the governors what it would like built."""

from typing import NamedTuple


class Wish(NamedTuple):
    project: str
    worth: int
    """100 is urgent, 50 is as good as a lumber mill, 10 is for idle hands."""
