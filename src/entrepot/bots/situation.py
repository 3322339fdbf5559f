"""A seat's situation as a few lines of text with numbered choices, for language models."""

from typing import Any, NamedTuple

from entrepot.core.files import BadInput
from entrepot.core.ids import NOWHERE
from entrepot.host.api import Game


class Situation(NamedTuple):
    text: str
    choices: list[dict[str, Any]]
    """The text numbers these from 0."""


def situation(game: Game, *, unit: int | None = None, settlement: int | None = None) -> Situation:
    """The choices are the answers to a question, or else one unit's, one settlement's, or those
    that name neither."""
    standing, chart = game.view("standing"), game.view("map")
    status, width = game.view("status"), chart["width"]
    owners = [banner["name"] for banner in status["banners"]]
    owners[status["seat"]] = "your"
    figures = ", ".join(f"{key} {value}" for key, value in standing.items() if value is not None)
    lines = [f"{game.nation}, turn {game.turn}: {figures}. A tile is y * {width} + x."]
    if goals := game.view("goals"):
        lines += [
            f"Goal: {goal['text']} (now {goal['now'] or goal['is_met']})" for goal in goals["win"]
        ]
    for site in chart["sites"]:
        about = "{kind} {id} {name}".format(**site).strip()
        lines.append(f"{owners[site['seat']]} {about}: tile {site['tile']}, size {site['size']}")
    for each in chart["units"]:
        owner, idle = (
            owners[each["seat"]] if each["seat"] >= 0 else "flagless",
            ", idle" * each["idle"],
        )
        lines.append(f"{owner} {each['type']} {each['id']}: tile {each['tile']}{idle}")
    if question := game.view("question"):
        answers = [each for each in question["actions"] if not each["refusal"]]
        lines.append(f"{question['title']}: {question['text']}")
        choices = [each["command"] for each in answers]
        labels = [f"{each['label']} {each['hint']}".strip() for each in answers]
    else:
        choices = game.legal(unit=unit, settlement=settlement)
        if not choices and not game.ending:
            raise BadInput("That is no unit or settlement of yours.")
        if unit is None and settlement is None:
            choices = [each for each in choices if not each.keys() & {"unit", "settlement"}]
        labels = list(map(_brief, choices))
    return Situation(
        "\n".join([*lines, *(f"{n}. {label}" for n, label in enumerate(labels))]), choices
    )


def _brief(command: dict[str, Any]) -> str:
    fields = (
        f"{name}={value}" for name, value in command.items() if name != "do" and _tells(value)
    )
    return " ".join([command["do"], *fields])


def _tells(value: object) -> bool:
    return value is not False and value not in ("", NOWHERE)
