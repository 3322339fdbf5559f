"""The kinds of rule value that a mod cannot set freely."""

from typing import Annotated

from entrepot.core.checks import AtMost, Matches
from entrepot.kernel.base import Natural, Positive

WIDEST_RADIUS = 20
MOST_FEW = 100

Radius = Annotated[Natural, AtMost(WIDEST_RADIUS)]
"""A distance in tiles. Work grows with its square."""
PositiveRadius = Annotated[Positive, AtMost(WIDEST_RADIUS)]
Few = Annotated[Natural, AtMost(MOST_FEW)]
"""A count of things that are made, rolled or shown one by one, and often."""
PositiveFew = Annotated[Positive, AtMost(MOST_FEW)]
Count = Annotated[Natural, AtMost(1000)]
"""The same, but seldom."""
PositiveCount = Annotated[Positive, AtMost(1000)]

Colour = Annotated[str, Matches("#[0-9a-fA-F]{6}", 'a colour such as "#1f7a6d"')]
