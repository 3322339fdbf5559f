"""A fingerprint of a whole game."""

from hashlib import sha256

import msgspec

from entrepot.kernel.state import GameState


def digest(state: GameState) -> str:
    """The empty state of an unused system leaves no mark on it."""
    return sha256(msgspec.json.encode(_without_empties(msgspec.to_builtins(state)))).hexdigest()


def _without_empties(value: object) -> object:
    if isinstance(value, dict):
        pruned = {key: _without_empties(inner) for key, inner in value.items()}
        # A number as key is an entry in a table, and that it is there is a fact of its own.
        return {k: inner for k, inner in pruned.items() if inner != {} or not isinstance(k, str)}
    if isinstance(value, list):
        return [_without_empties(inner) for inner in value]
    return value
