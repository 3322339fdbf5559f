"""One settlement's or outpost's warehouse: deposits, stock, slots, workshop and launches."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.kernel import (
    Action,
    Breakdown,
    Settlement,
    View,
    World,
    action,
    listed,
    name_of,
    words,
)
from entrepot.kernel.words import turns_in_words
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.demand.views.board import way_words
from entrepot.systems.demand.views.flows import reward_words
from entrepot.systems.demand.views.hitches import HitchView, shown, warehouse_hitches
from entrepot.systems.europe.ports import port_city
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.outposts.charters import charter_of
from entrepot.systems.outposts.founding import AbandonOutpost, ConvertOutpost, conversion_price
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.visits import friendly_neighbours, visitors_to
from entrepot.systems.settlements.stores import storage
from entrepot.systems.warehouses import convoys, crafts, gathering, launching, network, sites, slots
from entrepot.systems.warehouses.hitches import launch_hitches
from entrepot.systems.warehouses.rules import FLEET, ConvoyType, WarehouseRules

_VISIT_GIFTS = {
    "food": "{amount} food for your nearest settlement",
    "pressure": "religious pressure on the visitors",
    "rumours": "word of a trail, a power or a natural wonder",
    "combat": "{amount}% more strength nearby for a while",
}


class DepositRow(View):
    tile: Tile
    good: GoodId
    tons: Breakdown
    lack: str
    """Why it is not gathered; empty if it is."""


class WareRow(View):
    good: GoodId
    tons: int
    room: int
    actions: list[Action]


class SlotCard(View):
    good: GoodId
    bonus: str
    turns: int
    renews: bool
    renew: Action
    empty: Action


class WorkshopView(View):
    doing: str
    repeat: GoodId
    resources: list[GoodId]


class Landing(View):
    """A place that a convoy can be sent to."""

    id: SettlementId
    label: str
    sell: bool = False


class LaunchView(View):
    type: ConvoyType
    capacity: int
    refusal: str | None
    cargo: dict[GoodId, int]
    """What it would take if left to itself."""
    landings: list[Landing]


class SwitchesView(View):
    auto_launch: bool
    auto_sail: bool
    destination: SettlementId
    sell: bool
    landings: list[Landing]
    way: str
    """Empty if none is known."""


class OutpostView(View):
    title: str
    notes: list[str]
    convert: Action
    abandon: Action


class WarehouseView(View):
    is_warehouse: bool
    about: str
    hitches: list[HitchView]
    gathering_turns: int
    next_gathering: int
    deposits: list[DepositRow]
    wares: list[WareRow]
    slot_count: int
    slots: list[SlotCard]
    workshop: WorkshopView | None
    launches: list[LaunchView]
    switches: SwitchesView
    outpost: OutpostView | None


def warehouse_view(world: World, seat: Seat, settlement: SettlementId) -> WarehouseView | None:
    site = world.state.settlements.get(settlement)
    if site is None or site.seat != seat or not world.uses("warehouses"):
        return None
    is_warehouse = sites.is_warehouse(world, site)
    launches = [_launch(world, site, convoy) for convoy in sites.convoy_types(world, site)]
    switches, hitches = _switches(world, site), list(warehouse_hitches(world, site))
    hitches += [shown(world, hitch) for hitch in launch_hitches(world, site)]
    return WarehouseView(
        is_warehouse=is_warehouse,
        about=_about(world, site),
        hitches=hitches,
        gathering_turns=world.of(WarehouseRules).gathering_turns,
        next_gathering=gathering.turns_to_gathering(world),
        deposits=[_deposit(world, site, tile) for tile in gathering.deposits_in_reach(world, site)],
        wares=[_ware(world, site, good) for good in sites.wares_in(world, site.stock)],
        slot_count=slots.slot_count(world, site),
        slots=_slots(world, site),
        workshop=_workshop(world, site) if crafts.has_workshop(world, site) else None,
        launches=launches if is_warehouse else [],
        switches=switches,
        outpost=_outpost(world, site) if site.kind == "outpost" else None,
    )


def _about(world: World, site: Settlement) -> str:
    lot = world.of(WarehouseRules).lot
    if in_homeland(world, site):
        return "The homeland keeps goods only to trade them. Its standing orders sell from here."
    if site.kind == "outpost":
        return (
            f"Hold goods for a wagon or a ship, or slot or consume {lot} tons at a time. They "
            f"serve your nearest settlement, {slots.served_by(world, site).name}."
        )
    return f"Hold goods to ship them, or slot, consume or craft {lot} tons at a time."


def _deposit(world: World, site: Settlement, tile: Tile) -> DepositRow:
    tons = gathering.deposit_yield(world, site, tile)
    return DepositRow(tile, deposit_at(world, tile), tons, _why_untapped(world, site, tile))


def _why_untapped(world: World, site: Settlement, tile: Tile) -> str:
    if gathering.is_gathered(world, site, tile):
        return ""
    if world.built_on.get(tile) == site.id:
        return "Under a district" if tile in site.city.districts else "Ruined for good"
    is_taken = tile in world.built_on or tile in world.settlement_at
    return "Another settlement's" if is_taken else "Work the tile to improve it"


def _ware(world: World, site: Settlement, good: GoodId) -> WareRow:
    seat, ware, rules = site.seat, world.rules.wares[good], world.of(WarehouseRules)
    actions = []
    if not in_homeland(world, site):
        hint = f"{ware.about} for {rules.slot_turns} turns."
        actions.append(action(world, seat, "Slot", slots.SlotGood(site.id, good), hint=hint))
        hint = f"{reward_words(world, good)} at once."
        actions.append(action(world, seat, "Consume", slots.ConsumeGood(site.id, good), hint=hint))
    if ware.craft and site.kind == "colony" and not in_homeland(world, site):
        craft, turns = name_of(world, ware.craft).lower(), crafts.craft_turns(world, site)
        hint = f"{rules.lot} {craft} in {turns} turns."
        actions.append(
            action(world, seat, "Craft", crafts.SendToWorkshop(site.id, good), hint=hint)
        )
    return WareRow(good, site.stock[good], storage(world, site, good), actions)


def _slots(world: World, site: Settlement) -> list[SlotCard]:
    cards = []
    for slot in sites.warehouse_of(world, site).slots:
        renew = slots.RenewSlot(site.id, slot.good, not slot.renew)
        empty = slots.EmptySlot(site.id, slot.good)
        card = SlotCard(
            good=slot.good,
            bonus=world.rules.wares[slot.good].about,
            turns=slot.until - world.turn,
            renews=slot.renew,
            renew=action(world, site.seat, "Renew from stock", renew),
            empty=action(world, site.seat, "Empty", empty, confirm="The rest of the lot is lost."),
        )
        cards.append(card)
    return cards


def _workshop(world: World, site: Settlement) -> WorkshopView:
    warehouse = sites.warehouse_of(world, site)
    doing = "Idle."
    if batch := warehouse.batch:
        lot = f"{world.of(WarehouseRules).lot} {name_of(world, batch.craft).lower()}"
        turns = batch.ready - world.turn
        doing = f"{lot} wait for room." if batch.waiting else f"{lot} in {turns_in_words(turns)}."
    elif warehouse.repeat:
        tons = world.of(WarehouseRules).lot
        doing = f"Waiting for {tons} {name_of(world, warehouse.repeat).lower()}."
    resources = [good for good, ware in world.rules.wares.items() if ware.craft]
    return WorkshopView(doing, warehouse.repeat, resources)


def landings(world: World, seat: Seat, turns: dict[SettlementId, int]) -> list[Landing]:
    """The nearest first. A place at 0 turns is named without them."""
    found = []
    for place_id in sorted(turns, key=lambda place_id: turns[place_id]):
        place = world.state.settlements.get(place_id)
        if place is None or not convoys.accepts(world, seat, place):
            continue
        owner = "" if place.seat == seat else f", {world.nation(place.seat).adjective}"
        far = f" ({turns_in_words(turns[place_id])})" if turns[place_id] else ""
        found.append(Landing(place_id, f"{place.name}{owner}{far}"))
        if place is port_city(world, seat):
            found.append(Landing(place_id, f"The port of {place.name}, to be sold{far}", sell=True))
    return found


def _launch(world: World, site: Settlement, convoy: ConvoyType) -> LaunchView:
    known = network.network_of(world, site.seat)
    turns = (known.by_sea if convoy == FLEET else known.by_land).get(site.id, {})
    places = landings(world, site.seat, {site.id: 0, **turns})
    refusal = launching.check_launch(world, site, convoy)
    room = sites.capacity(world, site, convoy)
    return LaunchView(
        type=convoy,
        capacity=room,
        refusal=words(world, refusal) if refusal else None,
        cargo=launching.fill(launching.automatic_load(world, site), room),
        landings=[place for place in places if place.id != site.id or place.sell],
    )


def _switches(world: World, site: Settlement) -> SwitchesView:
    warehouse = sites.warehouse_of(world, site)
    others = [s.id for s in sites.warehouses_of(world, site.seat) if s is not site]
    leg = launching.automatic_leg(world, site)
    is_known = warehouse.destination in others
    return SwitchesView(
        auto_launch=warehouse.auto_launch,
        auto_sail=warehouse.auto_sail,
        destination=warehouse.destination if is_known else 0,
        sell=warehouse.sell and is_known,
        landings=[
            Landing(0, "The homeland"),
            *landings(world, site.seat, dict.fromkeys(others, 0)),
        ],
        way=way_words(world, leg) if leg else "",
    )


def _outpost(world: World, site: Settlement) -> OutpostView:
    seat, rules = site.seat, world.of(OutpostRules)
    charter = charter_of(world, seat)
    gift = _VISIT_GIFTS.get(charter.visit, "{amount} " + charter.visit)
    gift = gift.format(amount=charter.visit_amount)
    known = [
        world.nation(village.seat).name
        for village in friendly_neighbours(world, site)
        if village.tile in world.nation(seat).chart.sites
    ]
    notes = [
        f"It counts toward no cap, and defends itself at strength {rules.empty_strength}.",
        f"Every {rules.tons_per_point} tons that it gathers and ships earn a charter point.",
        f"A friendly power's visit brings {rules.points_per_visit} charter points and {gift}.",
        f"Friendly neighbours: {listed(known)}." if known else "No friendly neighbour is known.",
    ]
    if coming := [world.nation(unit.seat).name for unit in visitors_to(world, site)]:
        notes.append(f"Visitors are on their way from the {listed(coming)}.")
    price = conversion_price(world, seat)
    convert = action(
        world,
        seat,
        "Make it a settlement",
        ConvertOutpost(site.id),
        hint="It keeps its warehouse, reaches further and can build a quay.",
        cost=price,
    )
    lost = "Its stock and the charter points that it cost are lost."
    abandon = action(world, seat, "Abandon", AbandonOutpost(site.id), confirm=lost)
    traits = [charter.outpost] if charter.outpost else []
    return OutpostView(charter.outpost_title, [*traits, *notes], convert, abandon)
