"""Every view that a client can ask for, by name.

Each takes the world, the seat and typed keyword parameters, and changes nothing.
"""

from collections.abc import Callable

from entrepot.views.questions import question_view

SCREENS: dict[str, Callable[..., object]] = {
    "question": question_view,
}
