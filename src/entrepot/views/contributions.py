"""What each system adds to the screens that all systems share.

An entry pairs a system with a function, which is called only if the ruleset lists that system.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from entrepot.core.ids import Seat, Tile
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.world import World
from entrepot.views import crises, unrest
from entrepot.views.city import city_gauges, land_notes, realm_gauges
from entrepot.views.common import Action
from entrepot.views.europe import orders as port
from entrepot.views.faith.notes import faith_chores, faith_notes
from entrepot.views.faith.orders import charge_notes, preaching_orders, preaching_prospect
from entrepot.views.foreign_markets import foreign_market
from entrepot.views.parts import Chore, Gauge, Prospect
from entrepot.views.peoples import relations as peoples
from entrepot.views.peoples.encounters import village_encounter
from entrepot.views.trade import on_map as trade
from entrepot.views.war.encounters import attack_prospect, talks_prospect

T = TypeVar("T")
Entries: TypeAlias = list[tuple[str, T]]

UNIT_ORDERS: Entries[Callable[[World, Unit], list[Action]]] = [
    ("faith", preaching_orders),
    ("europe", port.unit_orders),
    ("outposts", trade.explorer_orders),
    ("demand", trade.carrier_orders),
]
"""Buttons for the selected unit. Leave out those that never apply to its kind."""

UNIT_NOTES: Entries[Callable[[World, Unit], list[str]]] = [
    ("faith", charge_notes),
    ("europe", port.unit_notes),
    ("outposts", trade.explorer_notes),
    ("warehouses", trade.carrier_notes),
]
"""Short lines about one of the seat's own units."""

ENCOUNTERS: Entries[Callable[[World, Unit, Tile], Prospect | None]] = [
    ("war", talks_prospect),
    ("faith", preaching_prospect),
    ("peoples", village_encounter),
    ("congress", foreign_market),
    ("war", attack_prospect),
]
"""For a unit that is sent against a neighbouring tile which another nation holds."""

TILE_NOTES: Entries[Callable[[World, Seat, Tile], list[str]]] = [
    ("cities", land_notes),
    ("faith", faith_notes),
    ("peoples", peoples.tile_notes),
]
"""Short lines about an explored tile."""

GAUGES: Entries[Callable[[World, Seat], list[Gauge]]] = [
    ("cities", realm_gauges),
    ("outposts", trade.charter_gauges),
    ("unrest", unrest.gauges),
]

CHORES: Entries[Callable[[World, Seat], list[Chore]]] = [
    ("faith", faith_chores),
    ("europe", port.chores),
]

COLONY_GAUGES: Entries[Callable[[World, Settlement], list[Gauge]]] = [
    ("cities", city_gauges),
    ("crises", crises.colony_gauges),
    ("unrest", unrest.colony_gauges),
]

PROJECT_ACTIONS: Entries[Callable[[World, Settlement], list[Action]]] = [
    ("europe", port.project_actions)
]
"""Buttons under what a colony is building."""


def in_use(world: World, entries: Iterable[tuple[str, T]]) -> list[T]:
    return [contribution for system, contribution in entries if world.uses(system)]
