"""Any kind of order is as likely as another, and so is any order of that kind. It never retires."""

import random
from typing import Any

from entrepot.game.commands import command_kinds
from entrepot.host.api import Game

_ORDERS_A_TURN = 6
_KINDS = [kind for kind in command_kinds() if kind != "retire"]


def play(game: Game) -> dict[str, Any]:
    if game.view("question"):
        return random.choice(game.legal())
    kinds = (
        ["end_turn"] if random.random() < 1 / _ORDERS_A_TURN else random.sample(_KINDS, len(_KINDS))
    )
    return random.choice(next(filter(None, (game.legal(do=kind) for kind in kinds))))
