"""Trouble in a player's settlements: its odds, its course and its remedies."""

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.core.texts import capitalised, word
from entrepot.kernel import (
    Action,
    Breakdown,
    Gauge,
    Settlement,
    View,
    World,
    action,
    name_of,
    text,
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
        return 0, text("unrest-calm")
    quiet = world.of(Unrest).quiet_until.get(colony.id, -1) - world.turn + 1
    if quiet > 0:
        return 0, text("unrest-quiet-turns", turns=quiet, percent=percent)
    migrant = rules.migrant_percent if sends_migrants(world, colony) else 0
    plague = (100 - migrant) * rules.plague_percent // 100
    kinds = {
        "migrant": migrant,
        "revolt": 100 - migrant - plague,
        "plague" if can_sicken(world, colony) else "nothing": plague,
    }
    shares = [text("unrest-share", kind=kind, percent=n) for kind, n in kinds.items() if n]
    return percent, text("unrest-odds", shares=shares)


def _afflictions(world: World, colony: Settlement) -> list[Affliction]:
    rules, unrest = world.of(UnrestRules), world.of(Unrest)
    found = []
    if revolt := unrest.revolts.get(colony.id):
        lines = [text("unrest-revolt", rabble=len(rabble_of(world, colony)))]
        if not is_defended(world, colony):
            lines.append(text("unrest-undefended"))
            if revolt.held is not None:
                lines.append(text("unrest-razed-in", turns=rules.raze_turns - revolt.held))
        found.append(Affliction("revolt", " ".join(lines)))
    if colony.id in unrest.outbreaks:
        course = text("unrest-plague", happiness=happiness_despite_plague(world, colony))
        found.append(Affliction("plague", f"{course} {_reach_of_plague(world, colony)}"))
    return found


def _reach_of_plague(world: World, colony: Settlement) -> str:
    if is_quarantined(world, colony):
        return text("unrest-quarantined")
    others = (world.state.settlements.get(id) for id, _ in contacts(world, colony))
    own = dict.fromkeys(each.name for each in others if each and each.seat == colony.seat)
    return (
        text("unrest-plague-may-reach", places=list(own)) if own else text("unrest-plague-spreads")
    )


def _remedies(world: World, colony: Settlement, mood: int) -> list[Action]:
    return [
        action(
            world,
            colony.seat,
            name_of(world, project),
            SetProject(colony.id, project),
            hint=text(
                "unrest-remedy",
                relief=text(f"unrest-relief-{relief.kind}", amount=relief.amount),
                hammers=project_cost(world, colony, project).hammers,
            ),
        )
        for project, relief in remedies(world, colony).items()
        if project != colony.project and (mood <= 0 or colony.city.ruins)
    ]


def colony_gauges(world: World, colony: Settlement) -> list[Gauge]:
    if colony.kind != "colony":
        return []
    gauges = [
        Gauge(each.icon, capitalised(word(each.icon)), 1, note=each.text)
        for each in _afflictions(world, colony)
    ]
    percent, odds = _odds(world, colony, happiness(world, colony).total)
    if percent:
        gauges.append(Gauge("warning", text("unrest-chance"), percent, suffix="%", note=odds))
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
    note = text("unrest-troubled-note", places=troubled)
    return [Gauge("revolt", text("unrest-troubled"), len(troubled), note=note)] if troubled else []
