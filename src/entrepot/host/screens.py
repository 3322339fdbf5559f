"""Asks for a view by name, with parameters as they arrive in JSON."""

import inspect
from functools import cache
from typing import Any, get_type_hints

import msgspec

from entrepot.core.files import BadInput, suggestion
from entrepot.core.ids import Seat
from entrepot.core.texts import text
from entrepot.core.validation import converted
from entrepot.kernel import World
from entrepot.kernel.hooks import SCREENS
from entrepot.kernel.systems import additions

VIEWS = {name.removesuffix("_view"): view for name, view in additions()[SCREENS]}


def view(world: World, seat: Seat, screen: str, params: dict[str, Any]) -> object:
    if screen not in VIEWS:
        raise BadInput(text("no-such-view", name=screen, hint=suggestion(screen, VIEWS)))
    typed = converted(params, params_of(screen), text("the-view", name=screen))
    return VIEWS[screen](world, seat, **msgspec.structs.asdict(typed))


@cache
def params_of(screen: str) -> type[msgspec.Struct]:
    """A struct of the view function's parameters, after the world and the seat."""
    hints = get_type_hints(VIEWS[screen], include_extras=True)
    _, _, *parameters = inspect.signature(VIEWS[screen]).parameters.values()
    fields = [
        (
            each.name,
            hints[each.name],
            msgspec.NODEFAULT if each.default is each.empty else each.default,
        )
        for each in parameters
    ]
    name = f"{screen.title().replace('_', '')}Params"
    return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)
