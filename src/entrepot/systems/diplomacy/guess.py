"""A bot knows only the diplomacy that it has a part in, and every pledge of defence."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.diplomacy.state import Diplomacy


def guess_diplomacy(world: World, seat: Seat) -> None:
    diplomacy = world.of(Diplomacy)
    diplomacy.pacts = [each for each in diplomacy.pacts if seat in (each.seat, each.other)]
    diplomacy.memories = [each for each in diplomacy.memories if seat in (each.seat, each.other)]
    diplomacy.waits = [each for each in diplomacy.waits if seat in (each.seat, each.other)]
    diplomacy.instalments = [i for i in diplomacy.instalments if seat in (i.seat, i.other)]
    diplomacy.cessions = [each for each in diplomacy.cessions if each.seat == seat]
    keep(diplomacy.lobbied, [seat])
    for other, tempers in diplomacy.tempers.items():
        if other != seat:
            keep(tempers, [seat])
