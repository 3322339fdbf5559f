"""The selected unit: what it is, what it carries and what it can be told."""

from fractions import Fraction

from entrepot.core.ids import Seat, Tile, UnitId
from entrepot.kernel import Action, Command, Stock, Unit, View, World, action, name_of
from entrepot.kernel.views import UNIT_NOTES, UNIT_ORDERS
from entrepot.systems.settlements.equipment import Equip, JoinSettlement
from entrepot.systems.settlements.founding import FoundSettlement, site_warnings
from entrepot.systems.units.cargo import free_holds, holds_used
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.commands import (
    Automate,
    Board,
    Disband,
    DumpCargo,
    GoAshore,
    Hold,
    Skip,
    Wake,
)
from entrepot.systems.units.pioneers import JOBS, Improve, work_turns
from entrepot.systems.units.roster import full_moves
from entrepot.systems.units.views import UnitCard, hitch_words, role_hint, unit_card
from entrepot.views.travel import encounter_tiles

_JOB_ORDERS = {"road": ("Road", "r"), "clear": ("Clear", "l"), "plow": ("Plow", "p")}
_TASK_ORDERS = (
    (Automate(0, "explore"), "Explore", "x", "Explore unaided until woken."),
    (Automate(0, "improve"), "Automate", "a", "Improve the land unaided until woken."),
    (Automate(0, "ship"), "Automate", "a", "Carry goods and people unaided until woken."),
    (Automate(0, "preach"), "Automate", "a", "Spread the faith unaided until woken."),
    (
        Automate(0, "prospect"),
        "Automate",
        "a",
        "Seek the distant lands and found outposts until woken. An automated ship will ferry it.",
    ),
)


class UnitView(View):
    card: UnitCard
    tile: Tile
    moves: str
    can_move: bool
    attack: int
    defence: int
    notes: list[str]
    hitch: str | None
    """Why it cannot go on as it was told."""
    cargo: Stock
    passengers: list[UnitCard]
    others: list[UnitCard]
    """The rest of its stack."""
    settlement: int
    """The seat's own that it stands in, or 0."""
    orders: list[Action]
    rare_orders: list[Action]
    encounters: list[Tile]
    """Neighbours toward which a step is a choice; see `travel.encounter_view`."""


def unit_view(world: World, seat: Seat, unit: UnitId) -> UnitView | None:
    own = world.state.units.get(unit)
    if own is None or own.seat != seat or own.place != "map":
        return None
    unit_type = world.type_of(own)
    settlement = world.settlement_at.get(own.tile)
    return UnitView(
        card=unit_card(world, own),
        tile=own.tile,
        moves=f"{_moves(world, own.moves)} of {_moves(world, full_moves(world, own))}",
        can_move=own.moves > 0,
        attack=unit_type.attack,
        defence=unit_type.defence,
        notes=_notes(world, own),
        hitch=hitch_words(world, own),
        cargo=dict(own.cargo),
        passengers=[unit_card(world, passenger) for passenger in world.passengers(own)],
        others=[
            unit_card(world, other)
            for other in world.units_at(own.tile)
            if own.id not in (other.id, other.carrier)
        ],
        settlement=settlement.id if settlement else 0,
        orders=_orders(world, own),
        rare_orders=[*_town_orders(world, own), *_partings(world, own)],
        encounters=encounter_tiles(world, own),
    )


def _moves(world: World, points: int) -> str:
    whole, part = divmod(Fraction(points, world.rules.units.points_per_move), 1)
    fraction = {"0": "", "1/3": "⅓", "2/3": "⅔"}.get(str(part), f" {part}")
    return f"{whole if whole or not part else ''}{fraction}"


def _notes(world: World, unit: Unit) -> list[str]:
    notes = []
    if holds := world.type_of(unit).holds:
        notes.append(f"{holds_used(world, unit)} of {holds} holds full")
    if unit.tools:
        notes.append(f"{unit.tools} tools")
    if unit.treasure:
        notes.append(f"Worth {unit.treasure:,} gold")
    for job in JOBS:
        if unit.orders == job:
            notes.append(f"Turn {unit.work} of {work_turns(world, unit, job)}")
    notes += UNIT_NOTES(world, unit)
    return notes


def _suits(world: World, unit: Unit, command: Command) -> bool:
    return not isinstance(command.refusal(world, unit.seat), WrongUnit)


def _orders(world: World, unit: Unit) -> list[Action]:
    seat = unit.seat
    unit_type = world.type_of(unit)
    orders = _founding(world, unit)
    if unit_type.pioneer and not unit.carrier:
        for job in JOBS:
            label, key = _JOB_ORDERS[job]
            hint = f"Takes {work_turns(world, unit, job)} turns."
            orders.append(action(world, seat, label, Improve(unit.id, job), hint=hint, key=key))
    orders += UNIT_ORDERS(world, unit)
    if unit.orders or unit.path or unit.automation:
        orders.append(action(world, seat, "Wake", Wake(unit.id), hint="Cancel orders.", key="u"))
    for task, label, key, hint in _TASK_ORDERS:
        command = Automate(unit.id, task.task)
        if not unit.automation and not unit.carrier and _suits(world, unit, command):
            orders.append(action(world, seat, label, command, hint=hint, key=key))
    if not unit.orders:
        dig_in = "Stay here and dig in for a better defence."
        wait = "Stay until woken, or in a settlement board the next ship to leave."
        orders += [
            action(world, seat, "Fortify", Hold(unit.id, "fortify"), hint=dig_in, key="f"),
            action(world, seat, "Sentry", Hold(unit.id, "sentry"), hint=wait, key="s"),
        ]
    if unit.moves > 0:
        rest = "Do nothing more this turn."
        orders.append(action(world, seat, "Skip", Skip(unit.id), hint=rest, key="Space"))
    return orders


def _founding(world: World, unit: Unit) -> list[Action]:
    seat = unit.seat
    if unit.tile in world.settlement_at:
        is_founder = unit.type in world.rules.settlements.founders
        waste = "It will be a citizen again, and found nothing." if is_founder else ""
        command = JoinSettlement(unit.id)
        join = action(world, seat, "Join settlement", command, key="b", confirm=waste)
        return [join] if _suits(world, unit, command) else []
    found = FoundSettlement(unit.id)
    could_ever = world.type_of(unit).person and _suits(world, unit, found)
    if unit.carrier or not (could_ever or found.refusal(world, seat) is None):
        return []
    doubts = " ".join(site_warnings(world, unit.tile))
    return [action(world, seat, "Found colony", found, key="b", confirm=doubts)]


def _town_orders(world: World, unit: Unit) -> list[Action]:
    """Boarding, landing and changing role, for a unit in a settlement."""
    if unit.tile not in world.settlement_at:
        return []
    seat = unit.seat
    orders = []
    if unit.carrier:
        orders.append(action(world, seat, "Go ashore", GoAshore(unit.id)))
    elif world.type_of(unit).domain == "land" and world.type_of(unit).size:
        ships = [s for s in world.units_at(unit.tile) if world.type_of(s).domain == "sea"]
        for ship in ships:
            label = f"Board the {name_of(world, ship.type).lower()}"
            hint = f"Free holds: {free_holds(world, ship)}."
            orders.append(action(world, seat, label, Board(unit.id, ship.id), hint=hint))
    for role_id, role in world.rules.unit_types.items():
        equip = Equip(unit.id, role_id)
        is_a_change = role_id != unit.type or role.pioneer
        if role.role and is_a_change and _suits(world, unit, equip):
            label = f"Equip as {role.name.lower()}"
            orders.append(action(world, seat, label, equip, hint=role_hint(world, role_id)))
    return orders


def _partings(world: World, unit: Unit) -> list[Action]:
    for_good = "This cannot be had back."
    orders = [
        action(
            world,
            unit.seat,
            f"Dump {tons} {name_of(world, good).lower()}",
            DumpCargo(unit.id, good, tons),
            confirm=for_good,
        )
        for good, tons in unit.cargo.items()
    ]
    farewell = f"The {name_of(world, unit.type).lower()} and all it carries will be gone for good."
    return [*orders, action(world, unit.seat, "Disband", Disband(unit.id), confirm=farewell)]
