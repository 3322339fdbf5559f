"""The selected unit: what it is, what it carries and what it can be told."""

from fractions import Fraction
from typing import get_args

from entrepot.core.ids import Seat, Tile, UnitId
from entrepot.kernel import Action, Command, Stock, Unit, View, World, action, say, text
from entrepot.kernel.views import UNIT_NOTES, UNIT_ORDERS
from entrepot.systems.settlements.equipment import Equip, JoinSettlement
from entrepot.systems.settlements.founding import FoundSettlement, site_warnings
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.commands import (
    Automate,
    Board,
    Disband,
    DumpCargo,
    GoAshore,
    Hold,
    Skip,
    Task,
    Wake,
)
from entrepot.systems.units.pioneers import JOBS, Improve, work_turns
from entrepot.systems.units.roster import full_moves
from entrepot.systems.units.views import UnitCard, hitch_words, holds_in_words, role_hint, unit_card
from entrepot.views.travel import encounter_tiles

_JOB_KEYS = {"road": "r", "clear": "l", "plow": "p"}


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
        moves=text(
            "order-moves", left=_moves(world, own.moves), all=_moves(world, full_moves(world, own))
        ),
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
    if world.type_of(unit).holds:
        notes.append(holds_in_words(world, unit))
    if unit.tools:
        notes.append(text("order-tools", tools=unit.tools))
    if unit.treasure:
        notes.append(text("order-treasure", gold=unit.treasure))
    for job in JOBS:
        if unit.orders == job:
            notes.append(text("order-progress", turn=unit.work, turns=work_turns(world, unit, job)))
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
            label, key = text(f"order-{job}"), _JOB_KEYS[job]
            hint = text("order-takes", turns=work_turns(world, unit, job))
            orders.append(action(world, seat, label, Improve(unit.id, job), hint=hint, key=key))
    orders += UNIT_ORDERS(world, unit)
    if unit.orders or unit.path or unit.automation:
        orders.append(
            action(
                world,
                seat,
                text("order-wake"),
                Wake(unit.id),
                hint=text("order-hint-wake"),
                key="u",
            )
        )
    for task in get_args(Task):
        command = Automate(unit.id, task)
        if not unit.automation and not unit.carrier and _suits(world, unit, command):
            label, key = (
                (text("order-explore"), "x") if task == "explore" else (text("order-automate"), "a")
            )
            hint = text(f"order-hint-{task}")
            orders.append(action(world, seat, label, command, hint=hint, key=key))
    if not unit.orders:
        dig_in = text("order-hint-fortify")
        wait = text("order-hint-sentry")
        orders += [
            action(
                world, seat, text("order-fortify"), Hold(unit.id, "fortify"), hint=dig_in, key="f"
            ),
            action(world, seat, text("order-sentry"), Hold(unit.id, "sentry"), hint=wait, key="s"),
        ]
    if unit.moves > 0:
        rest, key = text("order-hint-skip"), "Space"  # not shown
        orders.append(action(world, seat, text("order-skip"), Skip(unit.id), hint=rest, key=key))
    return orders


def _founding(world: World, unit: Unit) -> list[Action]:
    seat = unit.seat
    if unit.tile in world.settlement_at:
        is_founder = unit.type in world.rules.settlements.founders
        waste = text("order-join-warning") if is_founder else ""
        command = JoinSettlement(unit.id)
        join = action(world, seat, text("order-join"), command, key="b", confirm=waste)
        return [join] if _suits(world, unit, command) else []
    found = FoundSettlement(unit.id)
    could_ever = world.type_of(unit).person and _suits(world, unit, found)
    if unit.carrier or not (could_ever or found.refusal(world, seat) is None):
        return []
    doubts = " ".join(site_warnings(world, unit.tile))
    return [action(world, seat, text("order-found"), found, key="b", confirm=doubts)]


def _town_orders(world: World, unit: Unit) -> list[Action]:
    """Boarding, landing and changing role, for a unit in a settlement."""
    if unit.tile not in world.settlement_at:
        return []
    seat = unit.seat
    orders = []
    if unit.carrier:
        orders.append(action(world, seat, text("order-go-ashore"), GoAshore(unit.id)))
    elif world.type_of(unit).domain == "land" and world.type_of(unit).size:
        ships = [s for s in world.units_at(unit.tile) if world.type_of(s).domain == "sea"]
        for ship in ships:
            label = say(world, "order-board", type=ship.type)
            hint = text("order-hint-board", holds=free_holds(world, ship))
            orders.append(action(world, seat, label, Board(unit.id, ship.id), hint=hint))
    for role_id, role in world.rules.unit_types.items():
        equip = Equip(unit.id, role_id)
        is_a_change = role_id != unit.type or role.pioneer
        if role.role and is_a_change and _suits(world, unit, equip):
            label = say(world, "order-equip", role=role_id)
            orders.append(action(world, seat, label, equip, hint=role_hint(world, role_id)))
    return orders


def _partings(world: World, unit: Unit) -> list[Action]:
    for_good = text("order-dump-warning")
    orders = [
        action(
            world,
            unit.seat,
            say(world, "order-dump", tons=tons, good=good),
            DumpCargo(unit.id, good, tons),
            confirm=for_good,
        )
        for good, tons in unit.cargo.items()
    ]
    farewell = say(world, "order-disband-warning", type=unit.type)
    return [
        *orders,
        action(world, unit.seat, text("order-disband"), Disband(unit.id), confirm=farewell),
    ]
