"""One settlement's or outpost's warehouse: deposits, stock, slots, workshop and launches."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile
from entrepot.core.texts import counted
from entrepot.kernel import (
    Action,
    Breakdown,
    Settlement,
    View,
    World,
    action,
    nation_name,
    phrase,
    say,
    text,
    translated,
    words,
)
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.demand.views.board import way_words
from entrepot.systems.demand.views.flows import reward_words
from entrepot.systems.demand.views.hitches import HitchView, shown, warehouse_hitches
from entrepot.systems.europe.ports import port_city
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.outposts.charters import charter_of
from entrepot.systems.outposts.depots import CharterDepot, has_depot, tons_with_depot
from entrepot.systems.outposts.founding import AbandonOutpost, ConvertOutpost, conversion_price
from entrepot.systems.outposts.rules import Depot, OutpostRules
from entrepot.systems.outposts.views import amount_of
from entrepot.systems.outposts.visits import friendly_neighbours, visitors_to
from entrepot.systems.settlements.stores import storage
from entrepot.systems.warehouses import convoys, crafts, gathering, launching, network, sites, slots
from entrepot.systems.warehouses.hitches import launch_hitches
from entrepot.systems.warehouses.rules import FLEET, ConvoyType, WarehouseRules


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
    depot: Action | None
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
        return text("demand-about-homeland")
    if site.kind == "outpost":
        return text("demand-about-outpost", tons=lot, settlement=slots.served_by(world, site).name)
    return text("demand-about-colony", tons=lot)


def _deposit(world: World, site: Settlement, tile: Tile) -> DepositRow:
    tons = gathering.deposit_yield(world, site, tile)
    return DepositRow(tile, deposit_at(world, tile), tons, _why_untapped(world, site, tile))


def _why_untapped(world: World, site: Settlement, tile: Tile) -> str:
    if gathering.is_gathered(world, site, tile):
        return ""
    if world.built_on.get(tile) == site.id:
        return (
            text("demand-deposit-built-over")
            if tile in site.city.districts
            else text("demand-deposit-ruined")
        )
    is_taken = tile in world.built_on or tile in world.settlement_at
    return text("demand-deposit-taken") if is_taken else text("demand-deposit-unimproved")


def _ware(world: World, site: Settlement, good: GoodId) -> WareRow:
    seat, ware, rules = site.seat, world.rules.wares[good], world.of(WarehouseRules)
    actions = []
    if not in_homeland(world, site):
        hint = say(world, "demand-slot-hint", bonus=ware.about, turns=rules.slot_turns)
        actions.append(
            action(world, seat, text("demand-slot"), slots.SlotGood(site.id, good), hint=hint)
        )
        hint = text("demand-consume-hint", reward=reward_words(world, good))
        actions.append(
            action(world, seat, text("demand-consume"), slots.ConsumeGood(site.id, good), hint=hint)
        )
    if ware.craft and site.kind == "colony" and not in_homeland(world, site):
        batch, turns = amount_of(world, rules.lot, ware.craft), crafts.craft_turns(world, site)
        hint = text("demand-batch-due", batch=batch, turns=turns)
        actions.append(
            action(
                world, seat, text("demand-craft"), crafts.SendToWorkshop(site.id, good), hint=hint
            )
        )
    return WareRow(good, site.stock[good], storage(world, site, good), actions)


def _slots(world: World, site: Settlement) -> list[SlotCard]:
    cards = []
    for slot in sites.warehouse_of(world, site).slots:
        renew = slots.RenewSlot(site.id, slot.good, not slot.renew)
        empty = slots.EmptySlot(site.id, slot.good)
        card = SlotCard(
            good=slot.good,
            bonus=translated(world.rules, world.rules.wares[slot.good].about),
            turns=slot.until - world.turn,
            renews=slot.renew,
            renew=action(world, site.seat, text("demand-renew"), renew),
            empty=action(
                world, site.seat, text("demand-empty"), empty, confirm=text("demand-empty-confirm")
            ),
        )
        cards.append(card)
    return cards


def _workshop(world: World, site: Settlement) -> WorkshopView:
    warehouse = sites.warehouse_of(world, site)
    doing = text("demand-workshop-idle")
    if batch := warehouse.batch:
        lot = amount_of(world, world.of(WarehouseRules).lot, batch.craft)
        turns = batch.ready - world.turn
        doing = (
            text("demand-batch-waits", batch=lot)
            if batch.waiting
            else text("demand-batch-due", batch=lot, turns=turns)
        )
    elif warehouse.repeat:
        tons = world.of(WarehouseRules).lot
        doing = say(world, "demand-workshop-waits", tons=tons, good=warehouse.repeat)
    resources = [good for good, ware in world.rules.wares.items() if ware.craft]
    return WorkshopView(doing, warehouse.repeat, resources)


def landings(world: World, seat: Seat, turns: dict[SettlementId, int]) -> list[Landing]:
    """The nearest first. A place at 0 turns is named without them."""
    found = []
    for place_id in sorted(turns, key=lambda place_id: turns[place_id]):
        place = world.state.settlements.get(place_id)
        if place is None or not convoys.accepts(world, seat, place):
            continue
        name = place.name
        if place.seat != seat:
            name = phrase(world, "demand-foreign-landing", place=name, owner=place.seat)
        far = f" ({counted(turns[place_id], 'turn')})" if turns[place_id] else ""
        found.append(Landing(place_id, name + far))
        if place is port_city(world, seat):
            found.append(
                Landing(place_id, text("demand-port-landing", place=place.name) + far, sell=True)
            )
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
            Landing(0, text("demand-homeland")),
            *landings(world, site.seat, dict.fromkeys(others, 0)),
        ],
        way=way_words(world, leg) if leg else "",
    )


def _outpost(world: World, site: Settlement) -> OutpostView:
    seat, rules = site.seat, world.of(OutpostRules)
    charter = charter_of(world, seat)
    gift = text("demand-visit-gift", gift=charter.visit, amount=charter.visit_amount)
    known = [
        nation_name(world, village.seat)
        for village in friendly_neighbours(world, site)
        if village.tile in world.nation(seat).chart.sites
    ]
    notes = [
        text("demand-outpost-strength", strength=rules.empty_strength),
        text("demand-outpost-points", tons=rules.tons_per_point),
        text("demand-outpost-visit", points=rules.points_per_visit, gift=gift),
        text("demand-neighbours", names=known) if known else text("demand-no-neighbours"),
    ]
    if coming := [unit.seat for unit in visitors_to(world, site)]:
        notes.append(say(world, "demand-visitors-coming", peoples=coming))
    charter_depot = None
    if rules.depot:
        notes.append(_depot_note(world, site, rules.depot))
        label = text("demand-depot", points=rules.depot.points)
        if not has_depot(site):
            charter_depot = action(world, seat, label, CharterDepot(site.id))
    price = conversion_price(world, seat)
    convert = action(
        world,
        seat,
        text("demand-convert"),
        ConvertOutpost(site.id),
        hint=text("demand-convert-hint"),
        cost=price,
    )
    lost = text("demand-abandon-confirm")
    abandon = action(world, seat, text("demand-abandon"), AbandonOutpost(site.id), confirm=lost)
    traits = [translated(world.rules, charter.outpost)] if charter.outpost else []
    title = translated(world.rules, charter.outpost_title)
    return OutpostView(title, [*traits, *notes], charter_depot, convert, abandon)


def _depot_note(world: World, site: Settlement, depot: Depot) -> str:
    if has_depot(site):
        return text("demand-depot-note", about=translated(world.rules, depot.about))
    now = sum(gathering.harvest(world, site).values())
    if not now:
        return text("demand-depot-idle")
    return text("demand-depot-offer", now=now, then=tons_with_depot(world, site, depot))
