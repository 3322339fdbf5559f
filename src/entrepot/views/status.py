"""The top bar, and what End Turn would leave undone."""

from string import digits

from entrepot.core.ids import Seat
from entrepot.game.cursor import EndTurn
from entrepot.model.nations import Nation
from entrepot.model.world import World
from entrepot.systems.europe.market import has_port
from entrepot.systems.settlements.census import population
from entrepot.views.common import Action, QuestionView, View, action
from entrepot.views.contributions import CHORES, GAUGES, in_use
from entrepot.views.parts import Chore, Gauge
from entrepot.views.questions import question_view

_PLAIN_COLOUR = "#7a5c34"


class Banner(View):
    name: str
    colour: str
    emblem: str
    """An icon, or else letters to write."""


class StatusView(View):
    date: str
    turn: int
    banners: list[Banner]
    chores: list[Chore]
    question: QuestionView | None
    end_turn: Action
    ended: bool


def status_view(world: World, seat: Seat) -> StatusView:
    return StatusView(
        date=world.rules.calendar.date(world.turn),
        turn=world.turn,
        banners=[banner(world, seat, nation) for nation in world.state.nations],
        chores=_chores(world, seat),
        question=question_view(world, seat),
        end_turn=action(world, seat, "End turn", EndTurn()),
        ended=world.state.ending is not None,
    )


def banner(world: World, seat: Seat, nation: Nation) -> Banner:
    """A native nation's name is learned by meeting it."""
    colour = nation.colour or _PLAIN_COLOUR
    if nation.kind != "native":
        return Banner(nation.name, colour, nation.emblem or "flag")
    if not world.has_met(seat, nation.seat):
        return Banner("Strangers", colour, "village")
    monograms = world.memo("monograms", lambda: _monograms(world), len(world.state.nations))
    return Banner(nation.name, colour, nation.emblem or monograms[nation.seat])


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


def gauges_view(world: World, seat: Seat) -> list[Gauge]:
    """The top bar's figures. A system's gauge takes the place of a plain one with the same icon."""
    gauges = [
        Gauge("gold", "Gold", world.nation(seat).gold),
        Gauge("population", "People in settlements", population(world, seat)),
    ]
    if has_port(world, seat):
        tax = "The Crown takes this share of what you sell in port."
        gauges.append(Gauge("tax", "Tax", world.nation(seat).tax, suffix="%", note=tax))
    if rebels := world.nation(seat).rebel_percent:
        gauges.append(Gauge("liberty", "Rebels among your colonists", rebels, suffix="%"))
    for more in in_use(world, GAUGES):
        gauges += more(world, seat)
    return list({gauge.icon: gauge for gauge in gauges}.values())


def _chores(world: World, seat: Seat) -> list[Chore]:
    chores = []
    for colony in world.colonies_of(seat):
        if colony.governor:
            continue
        if not all(colonist.job for colonist in colony.colonists):
            chores.append(Chore(f"Idle hands in {colony.name}", "colony", colony.id))
        elif not colony.project and not colony.queue:
            chores.append(Chore(f"Build in {colony.name}", "colony", colony.id))
    for more in in_use(world, CHORES):
        chores += more(world, seat)
    return chores
