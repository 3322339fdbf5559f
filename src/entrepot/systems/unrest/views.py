"""Trouble in a player's settlements: its odds, its course and its remedies."""

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.kernel import (
    Action,
    Breakdown,
    Gauge,
    Settlement,
    View,
    World,
    action,
    listed,
    name_of,
)
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.settlements.projects import SetProject, project_cost
from entrepot.systems.unrest.plague import can_sicken, contacts, happiness_despite_plague
from entrepot.systems.unrest.quarantine import is_quarantined
from entrepot.systems.unrest.remedies import remedies
from entrepot.systems.unrest.revolts import is_defended, rabble_of
from entrepot.systems.unrest.rules import UnrestRules
from entrepot.systems.unrest.state import Unrest
from entrepot.systems.unrest.trouble import sends_migrants, trouble_percent


class Affliction(View):
    icon: str
    text: str


class UnrestRow(View):
    settlement: SettlementId
    name: str
    tile: Tile
    happiness: Breakdown
    percent: int
    """The chance of trouble at the end of this turn."""
    odds: str
    ruins: int
    afflictions: list[Affliction]
    project: str
    remedies: list[Action]


def unrest_view(world: World, seat: Seat) -> list[UnrestRow]:
    """The afflicted first, then the unhappiest."""
    rows = [_row(world, colony) for colony in world.colonies_of(seat)]
    return sorted(rows, key=lambda row: (not row.afflictions, row.happiness.total))


def _row(world: World, colony: Settlement) -> UnrestRow:
    mood = happiness(world, colony)
    percent, odds = _odds(world, colony, mood.total)
    return UnrestRow(
        colony.id,
        colony.name,
        colony.tile,
        mood,
        percent,
        odds,
        len(colony.city.ruins),
        _afflictions(world, colony),
        colony.project,
        _remedies(world, colony, mood.total),
    )


def _odds(world: World, colony: Settlement, mood: int) -> tuple[int, str]:
    rules = world.of(UnrestRules)
    percent = trouble_percent(world, mood)
    if not percent:
        return 0, "There is no trouble while happiness is 0 or more."
    quiet = world.of(Unrest).quiet_until.get(colony.id, -1) - world.turn + 1
    if quiet > 0:
        return 0, f"Quiet turns left: {quiet}. After them the chance is {percent}% a turn."
    migrant = rules.migrant_percent if sends_migrants(world, colony) else 0
    plague = (100 - migrant) * rules.plague_percent // 100
    kinds = {
        "a migrant": migrant,
        "a revolt": 100 - migrant - plague,
        "plague" if can_sicken(world, colony) else "nothing, as plague spares it": plague,
    }
    shares = [f"{kind} ({share}%)" for kind, share in kinds.items() if share]
    return percent, f"If trouble comes, it is {' or '.join(shares)}."


def _afflictions(world: World, colony: Settlement) -> list[Affliction]:
    rules, unrest = world.of(UnrestRules), world.of(Unrest)
    found = []
    if revolt := unrest.revolts.get(colony.id):
        text = f"Revolt: {len(rabble_of(world, colony))} rabble to beat."
        if not is_defended(world, colony):
            text += " No armed unit defends the settlement."
            if revolt.held is not None:
                text += f" Turns until it is razed: {rules.raze_turns - revolt.held}."
        found.append(Affliction("revolt", text))
    if colony.id in unrest.outbreaks:
        text = (
            "Plague, until it has taken a life and happiness is back at 0. This outbreak's ruins "
            f"aside, that stands at {happiness_despite_plague(world, colony)}."
        )
        found.append(Affliction("plague", f"{text} {_reach_of_plague(world, colony)}"))
    return found


def _reach_of_plague(world: World, colony: Settlement) -> str:
    if is_quarantined(world, colony):
        return "Quarantine keeps it in, and every unit with it."
    others = (world.state.settlements.get(id) for id, _ in contacts(world, colony))
    own = dict.fromkeys(each.name for each in others if each and each.seat == colony.seat)
    to = f", and it may reach {listed(list(own))}" if own else ""
    return f"Any unit that leaves may carry it{to}."


def _remedies(world: World, colony: Settlement, mood: int) -> list[Action]:
    return [
        action(
            world,
            colony.seat,
            name_of(world, project),
            SetProject(colony.id, project),
            hint=f"{good} Takes {project_cost(world, colony, project).hammers} hammers.",
        )
        for project, good in remedies(world, colony).items()
        if project != colony.project and (mood <= 0 or colony.city.ruins)
    ]


def colony_gauges(world: World, colony: Settlement) -> list[Gauge]:
    if colony.kind != "colony":
        return []
    gauges = [
        Gauge(each.icon, each.icon.capitalize(), 1, note=each.text)
        for each in _afflictions(world, colony)
    ]
    percent, odds = _odds(world, colony, happiness(world, colony).total)
    if percent:
        gauges.append(Gauge("warning", "Chance of trouble", percent, suffix="%", note=odds))
    return gauges


def gauges(world: World, seat: Seat) -> list[Gauge]:
    unrest = world.of(Unrest)
    troubled = [
        colony.name
        for colony in world.colonies_of(seat)
        if colony.id in unrest.revolts
        or colony.id in unrest.outbreaks
        or happiness(world, colony).total < 0
    ]
    note = f"{listed(troubled)}. The Unrest screen has the odds and the remedies."
    return [Gauge("revolt", "Troubled settlements", len(troubled), note=note)] if troubled else []
