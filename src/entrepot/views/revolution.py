"""The course of a war of independence, and what remains to be done, for either side."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import View, World, nation_name, text
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.independence.intervention import bells_needed
from entrepot.systems.independence.rules import EndingRules, IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.independence.theatre import (
    invaders,
    occupied,
    rebel_ports,
    reserve_weight,
    still_to_land,
    subjects,
    subjects_for,
)
from entrepot.systems.independence.views.declaration import (
    Stronghold,
    UnitCount,
    army_of,
    counted,
    strongholds,
)


class WarAim(View):
    words: str
    standing: str
    met: bool


class AllyView(View):
    seat: Seat
    name: str
    joined: bool
    bells: int
    needed: int
    force: list[UnitCount]


class RevolutionView(View):
    is_rebel: bool
    enemy: Seat
    outcome: str
    """How it ended for this seat; empty while it lasts."""
    headline: str
    rebel_aims: list[WarAim]
    """The rebels win when all are met."""
    crown_aims: list[WarAim]
    """The Crown wins when either is."""
    to_land: list[UnitCount]
    ashore: list[UnitCount]
    army: list[UnitCount]
    ally: AllyView | None
    colonies: list[Stronghold]


def revolution_view(world: World, seat: Seat) -> RevolutionView | None:
    wars = world.of(Independence).revolutions
    revolution = next((war for war in wars if seat in (war.rebel, war.crown)), None)
    if revolution is None:
        return None
    is_rebel = seat == revolution.rebel
    ship = world.of(IndependenceRules).crown.ship
    to_land = still_to_land(world, revolution) | {ship: revolution.reserve.get(ship, 0)}
    return RevolutionView(
        is_rebel=is_rebel,
        enemy=revolution.crown if is_rebel else revolution.rebel,
        outcome=_outcome(revolution, is_rebel),
        headline=_headline(world, revolution),
        rebel_aims=[] if revolution.outcome else _rebel_aims(world, revolution),
        crown_aims=[] if revolution.outcome else _crown_aims(world, revolution),
        to_land=counted(to_land),
        ashore=army_of(world, invaders(world, revolution)),
        army=army_of(world, world.units_of(seat)),
        ally=_ally(world, revolution) if is_rebel else None,
        colonies=strongholds(world, seat),
    )


def _outcome(revolution: Revolution, is_rebel: bool) -> str:
    if revolution.outcome in ("won", "lost"):
        return (
            text("revolution-won")
            if (revolution.outcome == "won") == is_rebel
            else text("revolution-lost")
        )
    return text("revolution-drawn") if revolution.outcome else ""


def _headline(world: World, revolution: Revolution) -> str:
    match revolution.outcome:
        case "won":
            return text("revolution-headline-won")
        case "lost":
            return text("revolution-headline-lost")
        case "drawn":
            return text("revolution-headline-drawn")
    last_year = world.of(EndingRules).wartime_retirement_year or world.rules.calendar.shown_year(
        world.of(ColonialWarRules).draw_on_turn
    )
    return text("revolution-headline", since=str(revolution.year), before=str(last_year))


def _rebel_aims(world: World, revolution: Revolution) -> list[WarAim]:
    spent = world.of(IndependenceRules).spent_reserve
    weight = reserve_weight(world, revolution)
    ashore = len(invaders(world, revolution))
    held = [colony.name for colony in occupied(world, revolution)]
    return [
        WarAim(
            text("revolution-wear-down", count=spent),
            text("revolution-yet-to-land", count=weight),
            weight < spent,
        ),
        WarAim(
            text("revolution-clear-the-shore"), text("revolution-ashore", count=ashore), not ashore
        ),
        WarAim(
            text("revolution-free-the-colonies"),
            text("revolution-crown-holds", count=len(held), places=held),
            not held,
        ),
    ]


def _crown_aims(world: World, revolution: Revolution) -> list[WarAim]:
    limit = world.of(IndependenceRules).defeat_percent
    ports = [port.name for port in rebel_ports(world, revolution.rebel)]
    held, people = subjects(world, revolution)
    needed = min(people, subjects_for(limit, people))
    return [
        WarAim(
            text("revolution-take-the-ports"),
            text("revolution-rebels-hold", count=len(ports), places=ports),
            not ports,
        ),
        WarAim(
            text("revolution-rule-the-colonists", needed=needed, people=people),
            text("revolution-crown-rules", count=held),
            held >= needed,
        ),
    ]


def _ally(world: World, revolution: Revolution) -> AllyView | None:
    if revolution.ally == NOBODY:
        return None
    needed = bells_needed(world)
    return AllyView(
        seat=revolution.ally,
        name=nation_name(world, revolution.ally),
        joined=revolution.ally_joined,
        bells=min(revolution.bells, needed),
        needed=needed,
        force=counted(revolution.ally_force) if revolution.ally_joined else [],
    )
