"""What an idle supply line, warehouse or convoy lacks, in words."""

from collections.abc import Iterator
from typing import Literal

from entrepot.core.ids import GoodId, SettlementId
from entrepot.kernel import Hitch, Settlement, Unit, View, World, say, text, words
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.demand import hitches as lines
from entrepot.systems.demand.hitches import is_source as is_source
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.crafts import has_workshop, resource_of
from entrepot.systems.warehouses.gathering import deposits_in_reach, harvest
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.sites import is_warehouse, warehouse_of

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


class HitchView(View):
    lack: Lack
    text: str
    settlement: SettlementId = 0
    """Where it can be mended."""


_LACKS: dict[str, Lack] = {
    "awaits_load": "no_load",
    "boycott_holds": "boycott",
    "no_colony_in_reach": "no_path",
    "no_foothold": "no_warehouse",
    "no_quay": "no_quay",
    "no_quay_at_outpost": "no_quay",
    "no_room_at": "no_room",
    "no_source": "no_source",
    "not_demanded": "no_buyer",
    "not_ordered": "no_orders",
    "no_warehouse_in_reach": "no_path",
    "no_way": "no_path",
    "no_wharf": "no_quay",
    "stop_full": "no_room",
    "uncharted": "no_path",
}


def shown(world: World, hitch: Hitch, more: str = "") -> HitchView:
    text = f"{words(world, hitch)} {more}".rstrip()
    return HitchView(_LACKS.get(hitch.why, "held_up"), text, hitch.settlement)


def line_hitches(ledger: Ledger, land: str, good: GoodId) -> list[HitchView]:
    """With what would mend them. A wait for a load matters only once the land has run dry."""
    world = ledger.world
    hitches = []
    for hitch in lines.line_hitches(ledger, land, good):
        match hitch.why:
            case "no_source":
                hitches += _untapped(world, ledger.seat, good) or [shown(world, hitch)]
            case "awaits_load":
                if lines.is_dry(ledger, land, good):
                    site = world.state.settlements[hitch.settlement]
                    tons = lines.tons_to_send(ledger, site, land, good)
                    hitches.append(shown(world, hitch, _progress(world, site, good, tons)))
            case _:
                hitches.append(shown(world, hitch))
    return hitches


def _progress(world: World, site: Settlement, good: GoodId, tons: int) -> str:
    gathered, turns = harvest(world, site).get(good), world.of(WarehouseRules).gathering_turns
    if not gathered:
        return text("demand-can-spare", tons=tons)
    return text("demand-can-spare-and-gathers", tons=tons, gathered=gathered, turns=turns)


def _untapped(world: World, seat: int, good: GoodId) -> list[HitchView]:
    if resource := resource_of(world, good):
        return _uncrafted(world, seat, resource, good)
    hitches = []
    for site in world.settlements_of(seat):
        near = [deposit_at(world, tile) for tile in deposits_in_reach(world, site)]
        if good in near and not is_warehouse(world, site):
            hitches.append(
                HitchView(
                    "no_warehouse", say(world, "why-no_warehouse", settlement=site.id), site.id
                )
            )
        elif good in near and site.kind == "colony":
            text = say(world, "demand-must-improve", place=site.name, good=good)
            hitches.append(HitchView("no_source", text, site.id))
    return hitches


def _uncrafted(world: World, seat: int, resource: GoodId, craft: GoodId) -> list[HitchView]:
    """Only a colony abroad can have a workshop, so no other place is named."""
    colonies = [site for site in world.colonies_of(seat) if not in_homeland(world, site)]
    hitches = []
    for site in (site for site in colonies if has_workshop(world, site)):
        if lines.is_source(world, site, resource):
            text = say(world, "demand-workshop-not-set", place=site.name, good=resource)
        else:
            text = say(world, "demand-workshop-lacks", place=site.name, good=resource)
        hitches.append(HitchView("no_source", text, site.id))
    if hitches:
        return hitches
    return [
        HitchView(
            "no_workshop",
            say(world, "demand-no-workshop-in", craft=craft, good=resource, place=site.name),
            site.id,
        )
        for site in colonies
        if resource in site.stock
        or any(deposit_at(world, tile) == resource for tile in deposits_in_reach(world, site))
    ] or [HitchView("no_workshop", say(world, "demand-no-workshop", craft=craft, good=resource))]


def convoy_hitch(world: World, carrier: Unit) -> HitchView | None:
    if carrier.hitches:
        first, *others = carrier.hitches
        return shown(world, first, " ".join(words(world, hitch) for hitch in others))
    is_bound = convoys.destination_of(world, carrier)
    return None if is_bound else HitchView("no_orders", text("demand-no-destination"))


def warehouse_hitches(world: World, site: Settlement) -> Iterator[HitchView]:
    if not is_warehouse(world, site):
        yield HitchView("no_warehouse", say(world, "demand-no-warehouse", place=site.name), site.id)
        return
    for good in harvest(world, site):
        if not free_storage(world, site, good):
            yield HitchView(
                "no_room", say(world, "demand-no-room", place=site.name, good=good), site.id
            )
    batch = warehouse_of(world, site).batch
    if batch and batch.waiting:
        text = say(world, "demand-workshop-no-room", place=site.name, good=batch.craft)
        yield HitchView("no_room", text, site.id)
