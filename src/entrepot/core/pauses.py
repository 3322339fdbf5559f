"""Where long work can stop for a moment, so that a server gets on with its other games."""

from collections.abc import Callable
from contextvars import ContextVar

ON_PAUSE = ContextVar[Callable[[], object]]("on_pause", default=lambda: None)


def pause() -> None:
    ON_PAUSE.get()()
