"""The pieces that screens are made of."""

from typing import Any

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat
from entrepot.game.commands import check
from entrepot.model.base import Command
from entrepot.model.world import World
from entrepot.views.words import words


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
