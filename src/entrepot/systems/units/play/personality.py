"""What makes one computer player unlike another."""

from typing import Literal, NamedTuple

from entrepot.core.dice import Dice
from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.land.state import Geography

Aim = Literal["trade", "faith", "empire"]


class Personality(NamedTuple):
    aim: Aim
    """Its chosen way to win."""
    boldness: int
    """From 1 to 5: how readily it fights."""
    spread: int
    """From 1 to 5: how many small settlements it prefers to a few large ones."""


def personality_of(world: World, seat: Seat) -> Personality:
    """Drawn from the game's seed. Neighbouring seats have different aims, as a rule."""
    aims: list[Aim] = ["trade", "empire", "faith"] if world.uses("faith") else ["trade", "empire"]
    plague_land = world.of(Geography).plague_land
    if plague_land and world.nation(seat).homeland == plague_land:
        # Two settlements make neither an empire nor a world faith, but outposts have no limit.
        aims = ["trade"]
    first = Dice(world.state.seed, "aims").roll(0, len(aims) - 1)
    dice = Dice(world.state.seed, f"personality/{seat}")
    return Personality(aims[(first + seat) % len(aims)], dice.roll(1, 5), dice.roll(1, 5))
