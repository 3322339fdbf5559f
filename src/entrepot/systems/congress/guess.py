"""A bot knows only its own Congress."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.congress.state import Congresses


def guess_congress(world: World, seat: Seat) -> None:
    for other, congress in world.of(Congresses).seats.items():
        if other != seat:
            congress.fathers, congress.sought, congress.bells = [], "", 0
