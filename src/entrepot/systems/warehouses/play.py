"""What to do with goods that no supply line wants: craft, slot, sell in port or consume them."""

from entrepot.core.ids import GoodId
from entrepot.kernel import Settlement
from entrepot.kernel.goods import SCIENCE
from entrepot.systems.advances.play import is_short_of_scholars
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.europe.ports import port_city
from entrepot.systems.settlements.stores import storage
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses import convoys, supplies
from entrepot.systems.warehouses.crafts import RepeatCraft, has_workshop
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.launching import LaunchConvoy, SendConvoy, fill
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.sites import capacity, convoy_types, warehouse_of, warehouses_of
from entrepot.systems.warehouses.slots import ConsumeGood, SlotGood, slot_count

_CRAFT_STOCK = 100
_LOTS_KEPT_FOR_TRADE = 9


def tend_stores(player: Player) -> None:
    sites = warehouses_of(player.world, player.seat)
    for site in sites:
        if not player.every(player.rules.of(WarehouseRules).gathering_turns, site.id):
            continue
        if not in_homeland(player.world, site):
            _use_up(player, site, [*supplies.supply_kinds(player.world), *goods_for_study(player)])
            _choose_craft(player, site)
        _clear_glut(player, site)
    if player.every(2):
        _choose_supplies(player, sites)
    _steer_strays(player, sites)


def goods_for_study(player: Player) -> list[GoodId]:
    """Those that reward science, for one who has more need of that than of their price."""
    wares = player.rules.wares if is_short_of_scholars(player) else {}
    return [good for good, ware in wares.items() if SCIENCE in ware.reward]


def _use_up(player: Player, site: Settlement, goods: list[GoodId]) -> None:
    """Slot one lot of each, unless it sells for gold, and consume the rest."""
    lot = player.rules.of(WarehouseRules).lot
    for good in goods:
        if site.stock.get(good, 0) >= lot and good != _richest_supply(player):
            player.do(SlotGood(site.id, good))
        while site.stock.get(good, 0) >= lot and player.do(ConsumeGood(site.id, good)):
            pass


def _richest_supply(player: Player) -> GoodId:
    wares = player.rules.wares
    return max(supplies.supply_kinds(player.world), key=lambda g: wares[g].reward.get("gold", 0))


def _choose_supplies(player: Player, sites: list[Settlement]) -> None:
    """Whatever the largest colony with a free slot has not slotted; failing that, gold."""
    world = player.world
    choice = supplies.ChooseSupplies(_richest_supply(player))
    coming = convoys.inbound(world, player.seat)
    for site in sorted(sites, key=lambda site: site.population):
        slotted = [slot.good for slot in warehouse_of(world, site).slots]
        kinds = [g for g in supplies.supply_kinds(world) if g not in (*slotted, choice.good)]
        usable = [good for good in kinds if not supplies.check_supply(world, player.seat, good)]
        is_served = slotted or any(good in coming.get(site.id, {}) for good in kinds)
        if usable and not is_served and slot_count(world, site):
            choice = supplies.ChooseSupplies(player.dice.pick(usable), site.id)
    account = supplies.account_of(world, player.seat)
    if (account.good, account.destination) != (choice.good, choice.destination):
        player.do(choice)


def _choose_craft(player: Player, site: Settlement) -> None:
    """Craft the resource that is most plentiful, if monopolies can spare it."""
    world, wares = player.world, player.rules.wares
    if not has_workshop(world, site):
        return
    lot, coming = player.rules.of(WarehouseRules).lot, harvest(world, site)
    least = _LOTS_KEPT_FOR_TRADE * lot if player.personality.aim == "trade" else lot

    def may_spare(good: GoodId) -> bool:
        plenty = site.stock.get(good, 0) + coming.get(good, 0) >= least
        return plenty and site.stock.get(wares[good].craft, 0) < _CRAFT_STOCK

    goods = [good for good in coming if wares[good].craft and may_spare(good)]
    best = max(goods, key=lambda good: coming[good] * wares[good].price, default="")
    player.do(RepeatCraft(site.id, best))


def _clear_glut(player: Player, site: Settlement) -> None:
    """Make room for the next gathering, if the supply lines have not."""
    world, lot = player.world, player.rules.of(WarehouseRules).lot
    coming = harvest(world, site)
    glut = {
        good: max(lot, site.stock[good] // 2)
        for good, tons in coming.items()
        if site.stock.get(good, 0) >= max(lot, storage(world, site, good) - tons // 2)
    }
    if not glut:
        return
    if port := port_city(world, player.seat):
        for convoy in convoy_types(world, site):
            cargo = fill(glut, capacity(world, site, convoy))
            if site is port and player.do(LaunchConvoy(site.id, convoy, cargo, port.id, sell=True)):
                return
    for good in glut:
        if not player.do(SlotGood(site.id, good)):
            player.do(ConsumeGood(site.id, good))


def _steer_strays(player: Player, sites: list[Settlement]) -> None:
    world = player.world
    for convoy in convoys.convoys_of(world, player.seat):
        player.take(convoy)
        is_adrift = convoy.haul.lost or not convoy.automation
        if is_adrift and player.every(5, convoy.id):
            for site in sorted(sites, key=lambda s: world.grid.steps(s.tile, convoy.tile))[:3]:
                if player.do(SendConvoy(convoy.id, site.id)):
                    break
