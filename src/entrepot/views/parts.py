"""What a system can contribute to the map, the top bar and the colony screen."""

from entrepot.core.breakdown import Breakdown
from entrepot.views.common import Action, View


class Gauge(View):
    """A figure in the top bar or at the head of a colony's screen."""

    icon: str
    label: str
    value: int | None = None
    """What is held; None for a figure that is only its breakdown."""
    breakdown: Breakdown | None = None
    """With a value, what next turn adds to it."""
    suffix: str = ""
    note: str = ""


class Chore(View):
    """Something left idle, which End Turn shows before it ends the turn."""

    label: str
    """As on a button: "Choose a civic"."""
    screen: str
    settlement: int = 0


class Prospect(View):
    """What a unit could do about whatever holds a neighbouring tile."""

    actions: list[Action]
    text: str = ""
    sides: dict[str, Breakdown] = {}
    """Strengths to set side by side, by their headings."""
