"""The pieces that screens are made of."""

from collections.abc import Callable
from typing import Any

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat, Tile
from entrepot.kernel.base import Event
from entrepot.kernel.checking import check
from entrepot.kernel.commands import Command
from entrepot.kernel.hooks import Gathering, Query
from entrepot.kernel.settlements import Settlement
from entrepot.kernel.systems import Handlers, Hook
from entrepot.kernel.units import Unit
from entrepot.kernel.words import words
from entrepot.kernel.world import World


class View(msgspec.Struct):
    """Something that a seat may know. It holds facts and words, and never live state."""


class Action(View):
    """A button. It is disabled when there is a refusal, which says what is missing."""

    label: str
    command: dict[str, Any]
    refusal: str | None
    hint: str = ""
    key: str = ""
    confirm: str = ""
    """To be asked before the command is sent."""
    cost: Breakdown | None = None


class QuestionView(View):
    title: str
    text: str
    actions: list[Action]
    screen: str = ""
    """One that helps to decide, with the words of the button that leads there."""
    screen_label: str = ""


def action(
    world: World,
    seat: Seat,
    label: str,
    command: Command,
    *,
    hint: str = "",
    key: str = "",
    confirm: str = "",
    cost: Breakdown | None = None,
) -> Action:
    refusal = check(world, seat, command)
    reason = words(world, refusal) if refusal else None
    return Action(label, msgspec.to_builtins(command), reason, hint, key, confirm, cost)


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


UNIT_ORDERS = Gathering[[Unit], Action]()
"""Buttons for the selected unit. Leave out those that never apply to its kind."""
UNIT_NOTES = Gathering[[Unit], str]()
"""Short lines about one of the seat's own units."""
ENCOUNTERS = Hook[Callable[[World, Unit, Tile], Prospect | None]]()
"""For a unit that is sent against a neighbouring tile which another nation holds."""
TILE_NOTES = Gathering[[Seat, Tile], str]()
"""Short lines about an explored tile."""
GAUGES = Gathering[[Seat], Gauge]()
"""For the top bar. One takes the place of an earlier one with the same icon."""
CHORES = Gathering[[Seat], Chore]()
COLONY_GAUGES = Gathering[[Settlement], Gauge]()
PROJECT_ACTIONS = Gathering[[Settlement], Action]()
"""Buttons under what a colony is building."""
WORDINGS = Handlers[World, QuestionView]()


def question_view(world: World, seat: Seat) -> QuestionView | None:
    question = world.question(seat)
    return world.added(WORDINGS, type(question))[0](world, question) if question else None


is_trifle = Query[[Seat, Event], bool]()
"""Whether a seat is spared a piece of news."""
