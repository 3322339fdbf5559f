"""How a seat sees another nation named and drawn."""

from string import digits

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, Nation, View, World, nation_name, text

_PLAIN_COLOUR = "#7a5c34"


class Banner(View):
    name: str
    colour: str
    emblem: str
    """An icon, or else letters to write."""


def banner(world: World, seat: Seat, nation: Nation) -> Banner:
    """A native nation's name is learned by meeting it."""
    colour = nation.colour or _PLAIN_COLOUR
    if nation.kind != "native":
        return Banner(nation_name(world, nation.seat), colour, nation.emblem or "flag")
    if not world.has_met(seat, nation.seat):
        return Banner(text("land-strangers"), colour, "village")
    monograms = world.memo("monograms", lambda: _monograms(world), len(world.state.nations))
    return Banner(nation_name(world, nation.seat), colour, nation.emblem or monograms[nation.seat])


def _monograms(world: World) -> dict[Seat, str]:
    """Two letters of its name tell each people apart, and invent no heraldry for it."""
    chosen: dict[Seat, str] = {}
    for nation in world.state.nations:
        if nation.kind == "native":
            first, *rest = [letter for letter in nation.name if letter.isalnum()] or ["?"]
            pairs = (first.upper() + second.lower() for second in [*rest, *digits])
            chosen[nation.seat] = next(
                (pair for pair in pairs if pair not in chosen.values()), first
            )
    return chosen


class Yield(View):
    good: str
    amount: Breakdown
