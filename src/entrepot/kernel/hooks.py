"""Hooks that are called like functions, so that a lower system can ask without knowing whom."""

from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from entrepot.core.ids import Seat
from entrepot.kernel.systems import Handlers, Hook
from entrepot.kernel.world import World

P = ParamSpec("P")
T = TypeVar("T")


class Query(Hook[Callable[Concatenate[World, P], T | None]], Generic[P, T]):
    """Gives the first answer, or None if no system has one."""

    def __call__(self, world: World, *args: P.args, **named: P.kwargs) -> T | None:
        for part in world.added(self):
            if (answer := part(world, *args, **named)) is not None:
                return answer
        return None


class Gathering(Hook[Callable[Concatenate[World, P], Iterable[T]]], Generic[P, T]):
    """Gives all that every system has."""

    def __call__(self, world: World, *args: P.args, **named: P.kwargs) -> list[T]:
        return [each for part in world.added(self) for each in part(world, *args, **named)]


class Adjustment(Hook[Callable[Concatenate[World, T, P], T]], Generic[T, P]):
    """Passes a value through every system."""

    def __call__(self, world: World, value: T, *args: P.args, **named: P.kwargs) -> T:
        for part in world.added(self):
            value = part(world, value, *args, **named)
        return value


OPENINGS = Hook[Callable[[World], None]]()
"""Give a system its first state, once the nations are seated. They place nothing."""
SEAT_STEPS = Hook[Callable[[World, Seat], None]]()
"""Like the next, each is added under its name in `systems/order.py`."""
ROUND_STEPS = Hook[Callable[[World], None]]()
AFTER_PLAY = Hook[Callable[[World], None]]()
"""Run once a command has had its consequences, and again when the next seat is awaited."""
REACTIONS = Handlers[World, None]()
SCREENS = Hook[Callable[..., object]]()
"""Each takes the world, the seat and typed keyword parameters, and changes nothing.
A client asks for one by its name, less any `_view`."""
