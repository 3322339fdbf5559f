"""A fixed action space for every legal command: each is spelt in a few words, its kind first."""

from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

from entrepot.core.grid import DIRECTIONS
from entrepot.core.ids import NOWHERE, Tile
from entrepot.core.validation import fields_of, unwrapped
from entrepot.game.commands import command_kinds
from entrepot.kernel import Ruleset, World

PLACES = 64
"""Of the values that have no word, such as units and amounts, so many can be told apart."""

Command = dict[str, Any]


def vocabulary(rules: Ruleset) -> list[str]:
    kinds = command_kinds()
    closed = {
        str(value)
        for kind in kinds.values()
        for field in fields_of(kind).values()
        if get_origin(base := unwrapped(field.type)[0]) is Literal
        for value in get_args(base)
    }
    words = sorted({*rules.names, *closed, "True", "False", ""})
    steps = [f"step {dx} {dy}" for dx, dy in DIRECTIONS]
    return [*(f"do {tag}" for tag in kinds), *words, *steps, *(f"#{n}" for n in range(PLACES))]


class Spelling:
    """A command on its way to being chosen. A field that leaves no choice takes no word."""

    def __init__(self, world: World, commands: list[Command], actions: Mapping[str, int]) -> None:
        self._world, self._actions = world, actions
        self.chosen: Command = {}
        self.options: dict[int, list[Command]] = {}
        for command in commands:
            self.options.setdefault(actions[f"do {command['do']}"], []).append(command)

    def say(self, action: int) -> Command | None:
        """Gives the command once it is whole."""
        left, self.chosen = self.options[action], {}
        for name, value in left[0].items():
            if any(each[name] != value for each in left):
                self._branch(left, name)
                return None
            self.chosen[name] = value
        return left[0]

    @property
    def subject(self) -> Tile:
        """Where the unit or settlement is that has been chosen."""
        state = self._world.state
        thing = state.units.get(self.chosen.get("unit", 0)) or state.settlements.get(
            self.chosen.get("settlement", 0)
        )
        return thing.tile if thing else NOWHERE

    def _branch(self, left: list[Command], name: str) -> None:
        self.options, places = {}, dict[str, int]()
        for command in left:
            word = self._word(name, command[name])
            if word is None or word not in self._actions:
                word = f"#{places.setdefault(repr(command[name]), len(places))}"
            if word in self._actions:
                self.options.setdefault(self._actions[word], []).append(command)

    def _word(self, name: str, value: object) -> str | None:
        here, grid = self.subject, self._world.grid
        if name in ("to", "tile") and here != NOWHERE and value in grid.neighbours[here]:
            dx, dy = DIRECTIONS[list(grid.rows[here]).index(value)]
            return f"step {dx} {dy}"
        return str(value) if isinstance(value, str | bool) else None
