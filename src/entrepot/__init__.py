"""Entrepôt, a strategy game of trade, faith and empire. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from entrepot.core.allowance import Runaway
    from entrepot.core.files import BadInput
    from entrepot.host.api import Game, Refused, load_game, new_game
    from entrepot.storage.failures import SaveFailed

__all__ = ["BadInput", "Game", "Refused", "Runaway", "SaveFailed", "load_game", "new_game"]


def __getattr__(name: str) -> object:
    # On first use, so that `entrepot --help` need not load the engine.
    if name in __all__:
        return getattr(import_module("entrepot.host.api"), name)
    raise AttributeError(f"module 'entrepot' has no attribute '{name}'")
