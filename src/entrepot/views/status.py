"""The top bar, and what End Turn would leave undone."""

from entrepot.core.ids import Seat
from entrepot.kernel import Action, Gauge, QuestionView, View, World, action, name_of, say, text
from entrepot.kernel.cursor import EndTurn
from entrepot.kernel.views import CHORES, GAUGES, Chore, question_view
from entrepot.systems.advances.rules import Advance
from entrepot.systems.advances.study import CURRENCIES, next_advance
from entrepot.systems.cities.happiness import counted_settlements, settlement_cap
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.europe.market import has_port
from entrepot.systems.land.nations import held
from entrepot.systems.land.views import Banner, banner
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.rehearsal import rehearsal
from entrepot.systems.towns.rules import TownRules


class StatusView(View):
    date: str
    turn: int
    banners: list[Banner]
    chores: list[Chore]
    question: QuestionView | None
    end_turn: Action
    ended: bool
    seat: Seat


def status_view(world: World, seat: Seat) -> StatusView:
    return StatusView(
        date=world.rules.calendar.date(world.turn),
        turn=world.turn,
        banners=[banner(world, seat, nation) for nation in world.state.nations],
        chores=_chores(world, seat),
        question=question_view(world, seat),
        end_turn=action(world, seat, text("status-end-turn"), EndTurn()),
        ended=world.state.ending is not None,
        seat=seat,
    )


def gauges_view(world: World, seat: Seat) -> list[Gauge]:
    """The top bar's figures. A system's gauge takes the place of a plain one with the same icon."""
    gauges = [
        Gauge("gold", text("status-gold"), world.nation(seat).gold),
        Gauge("population", text("status-population"), population(world, seat)),
    ]
    if has_port(world, seat):
        tax = text("status-tax-note")
        gauges.append(
            Gauge("tax", text("status-tax"), world.nation(seat).tax, suffix="%", note=tax)
        )
    if rebels := world.nation(seat).rebel_percent:
        gauges.append(Gauge("liberty", text("status-rebels"), rebels, suffix="%"))
    gauges += GAUGES(world, seat)
    return list({gauge.icon: gauge for gauge in gauges}.values())


def _chores(world: World, seat: Seat) -> list[Chore]:
    chores = []
    for colony in world.colonies_of(seat):
        if colony.governor:
            continue
        if not all(colonist.job for colonist in colony.colonists):
            chores.append(Chore(text("status-idle-hands", place=colony.name), "colony", colony.id))
        elif not colony.project and not colony.queue:
            chores.append(Chore(text("status-build-in", place=colony.name), "colony", colony.id))
    chores += CHORES(world, seat)
    return chores


def realm_gauges(world: World, seat: Seat) -> list[Gauge]:
    advances = world.rules.table(Advance)
    studying = {currency: next_advance(world, seat, currency) for currency in CURRENCIES}
    notes: dict[str, str] = {
        currency: say(world, "status-studying", advance=advance, cost=advances[advance].cost)
        for currency, advance in studying.items()
        if advance
    }
    gauges = [
        Gauge(kind, name_of(world, kind), held(world, seat, kind), income, note=notes.get(kind, ""))
        for kind, income in rehearsal(world, seat).incomes.items()
    ]
    cap = settlement_cap(world, seat).total
    penalty = world.of(CityRules).over_cap_unhappiness
    note = text("status-cap-note", cap=cap, penalty=penalty)
    if world.uses("towns"):
        note += " " + text("status-cap-towns", percent=world.of(TownRules).cap_percent)
    settlements = counted_settlements(world, seat)
    return [
        *gauges,
        Gauge("settlement", text("status-settlements"), settlements, suffix=f"/{cap}", note=note),
    ]
