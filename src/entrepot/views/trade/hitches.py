"""What an idle supply line, warehouse or convoy lacks, in words."""

from collections.abc import Iterator
from typing import Literal

from entrepot.core.ids import GoodId, SettlementId
from entrepot.model import hitches as facts
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.world import World
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.demand import hitches as lines
from entrepot.systems.demand.hitches import is_source as is_source
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.crafts import has_workshop, resource_of
from entrepot.systems.warehouses.gathering import deposits_in_reach, harvest
from entrepot.systems.warehouses.sites import is_warehouse, warehouse_of
from entrepot.views.common import View
from entrepot.views.words import name_of, turns_in_words, words

Lack = Literal[
    "no_quay",
    "no_room",
    "no_path",
    "no_source",
    "no_warehouse",
    "no_workshop",
    "no_orders",
    "no_load",
    "no_buyer",
    "boycott",
    "held_up",
]


class Hitch(View):
    lack: Lack
    text: str
    settlement: SettlementId = 0
    """Where it can be mended."""


_LACKS: dict[type[facts.Hitch], Lack] = {
    facts.AwaitsLoad: "no_load",
    facts.BoycottHolds: "boycott",
    facts.NoColonyInReach: "no_path",
    facts.NoFoothold: "no_warehouse",
    facts.NoQuay: "no_quay",
    facts.NoQuayAtOutpost: "no_quay",
    facts.NoRoomAt: "no_room",
    facts.NoSource: "no_source",
    facts.NotDemanded: "no_buyer",
    facts.NotOrdered: "no_orders",
    facts.NoWarehouseInReach: "no_path",
    facts.NoWay: "no_path",
    facts.NoWharf: "no_quay",
    facts.StopFull: "no_room",
    facts.Uncharted: "no_path",
}


def shown(world: World, hitch: facts.Hitch, more: str = "") -> Hitch:
    text = f"{words(world, hitch)} {more}".rstrip()
    return Hitch(_LACKS.get(type(hitch), "held_up"), text, getattr(hitch, "settlement", 0))


def line_hitches(ledger: Ledger, land: str, good: GoodId) -> list[Hitch]:
    """With what would mend them. A wait for a load matters only once the land has run dry."""
    world = ledger.world
    hitches = []
    for hitch in lines.line_hitches(ledger, land, good):
        match hitch:
            case facts.NoSource():
                hitches += _untapped(world, ledger.seat, good) or [shown(world, hitch)]
            case facts.AwaitsLoad():
                if lines.is_dry(ledger, land, good):
                    site = world.state.settlements[hitch.settlement]
                    tons = lines.tons_to_send(ledger, site, land, good)
                    hitches.append(shown(world, hitch, _progress(world, site, good, tons)))
            case _:
                hitches.append(shown(world, hitch))
    return hitches


def _progress(world: World, site: Settlement, good: GoodId, tons: int) -> str:
    gathered, turns = harvest(world, site).get(good), world.rules.warehouses.gathering_turns
    rate = f", and gathers {gathered} every {turns_in_words(turns)}" if gathered else ""
    return f"It can spare {tons}{rate}."


def _untapped(world: World, seat: int, good: GoodId) -> list[Hitch]:
    what = name_of(world, good).lower()
    if resource := resource_of(world, good):
        return _uncrafted(world, seat, resource, what)
    hitches = []
    for site in world.settlements_of(seat):
        near = [deposit_at(world, tile) for tile in deposits_in_reach(world, site)]
        if good in near and not is_warehouse(world, site):
            hitches.append(Hitch("no_warehouse", f"{site.name} has no warehouse.", site.id))
        elif good in near and site.kind == "colony":
            text = f"{site.name} must improve its {what}, by working the tile for a few turns."
            hitches.append(Hitch("no_source", text, site.id))
    return hitches


def _uncrafted(world: World, seat: int, resource: GoodId, craft: str) -> list[Hitch]:
    """Only a colony abroad can have a workshop, so no other place is named."""
    raw = name_of(world, resource).lower()
    colonies = [site for site in world.colonies_of(seat) if not in_homeland(world, site)]
    hitches = []
    for site in (site for site in colonies if has_workshop(world, site)):
        if lines.is_source(world, site, resource):
            text = f"The workshop of {site.name} is not set to craft {raw}."
        else:
            text = f"{site.name} has a crafts workshop, but no {raw}. Send some there."
        hitches.append(Hitch("no_source", text, site.id))
    if hitches:
        return hitches
    need = f"To make {craft} takes {raw} and a colony's crafts workshop"
    return [
        Hitch("no_workshop", f"{need}; {site.name} has no workshop.", site.id)
        for site in colonies
        if resource in site.stock
        or any(deposit_at(world, tile) == resource for tile in deposits_in_reach(world, site))
    ] or [Hitch("no_workshop", f"{need}, and you have no workshop.")]


def convoy_hitch(world: World, carrier: Unit) -> Hitch | None:
    if carrier.hitches:
        first, *others = carrier.hitches
        return shown(world, first, " ".join(words(world, hitch) for hitch in others))
    is_bound = convoys.destination_of(world, carrier)
    return None if is_bound else Hitch("no_orders", "It awaits a destination.")


def warehouse_hitches(world: World, site: Settlement) -> Iterator[Hitch]:
    if not is_warehouse(world, site):
        yield Hitch("no_warehouse", f"{site.name} gathers nothing without a warehouse.", site.id)
        return
    for good in harvest(world, site):
        if not free_storage(world, site, good):
            what = name_of(world, good).lower()
            yield Hitch("no_room", f"{site.name} has no room to gather more {what}.", site.id)
    batch = warehouse_of(world, site).batch
    if batch and batch.waiting:
        what = name_of(world, batch.craft).lower()
        text = f"The workshop of {site.name} stands idle: there is no room for its {what}."
        yield Hitch("no_room", text, site.id)
