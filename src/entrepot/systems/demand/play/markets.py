"""Which markets to supply: as many monopolies as the deposits can carry, then plain profit."""

from collections import Counter
from collections.abc import Callable, Collection

from entrepot.core.ids import NOBODY, GoodId, Seat
from entrepot.kernel import Hook, Settlement
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.demand.markets import is_demanded, is_luxury, latest_demand, market_of
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.orders import (
    CancelStandingOrder,
    SetStandingOrder,
    monopoly_pace,
    order_for,
    orders_of,
)
from entrepot.systems.demand.prices import clear_market
from entrepot.systems.demand.rules import DemandRules
from entrepot.systems.demand.state import Commerce, StandingOrder
from entrepot.systems.demand.supply_lines import Ledger, SupplyGood
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.rules import WarehouseRules
from entrepot.systems.warehouses.sites import warehouse_of, wares_in

_REVIEW_TURNS = 4
_STOCK_LASTS_TURNS = 30
_AMPLE_SHARE = 0.8
_STOCKED_TURNS = 8
_BOLD = 4
_COMMANDING_LEAD = 4
_CLOSING_TURNS = 35
_HABIT = 1.5
_KEPT_AT_SHARE = 0.4
"""A line that stands is kept on less than it would be begun with."""

GOODS_SET_ASIDE = Hook[Callable[[Player], Collection[GoodId]]]()
"""Those that another task ships by itself, for which no line is to be kept."""


def choose_markets(player: Player) -> None:
    if not player.every(_REVIEW_TURNS):
        return
    ledger = Ledger(player.world, player.seat, packets=True)
    sources = _sources(player, ledger.sites)
    aside = [good for more in player.world.added(GOODS_SET_ASIDE) for good in more(player)]
    chosen = [
        (land, good)
        for good, rates in sources.items()
        if good not in aside
        for land in _lands(player, ledger, good, rates)
    ]
    for order in list(orders_of(player.world, player.seat)):
        if (order.land, order.good) not in chosen and not _has_leftovers(ledger, order, sources):
            player.do(CancelStandingOrder(order.land, order.good))
    sells_freely = player.personality.aim == "trade" or _is_closing_down(player)
    for land, good in chosen:
        player.do(SupplyGood(good, land))
        wanted = sum(latest_demand(player.world, to, good) for to, each in chosen if each == good)
        is_ample = sum(sources[good].values()) >= _AMPLE_SHARE * wanted and sells_freely
        _set_pace(player, land, good, is_ample and _is_stocked(ledger, land, good))


def _has_leftovers(ledger: Ledger, order: StandingOrder, sources: Collection[GoodId]) -> bool:
    """Goods that only this order would sell: the last of a kind, or a cargo at a foreign quay."""
    world = ledger.world
    if order.good not in sources:
        return order.good in ledger.held.get(order.land, {})
    bound_for = [to for to, cargo in ledger.coming.items() if order.good in cargo]
    places = (world.state.settlements[to] for to in bound_for)
    return any(p.seat != ledger.seat and land_at(world, p.tile) == order.land for p in places)


def _competes(player: Player, land: str, good: GoodId) -> bool:
    """Everyone defends a monopoly, and the bold outsell a rival whose win is being counted down.

    A merchant fights all but a far greater one, and so does an empire until it has the legacy.
    """
    holder = market_of(player.world, land, good).holder
    is_winning = holder != player.seat and holder in player.world.of(Commerce).victory_turns
    if holder == player.seat or (is_winning and player.personality.boldness >= _BOLD):
        return True
    aim = player.personality.aim
    seeks_legacy = aim == "empire" and "economic" not in player.nation.legacies
    wants_it = aim == "trade" or seeks_legacy
    return _is_closing_down(player) or (wants_it and not _is_outclassed(player, holder))


def _is_closing_down(player: Player) -> bool:
    """Gold and monopolies count in the final score, and goods left in store do not."""
    return 0 <= player.rules.of(AgeRules).last_turn - player.turn <= _CLOSING_TURNS


def _is_outclassed(player: Player, holder: Seat) -> bool:
    def held(seat: Seat) -> int:
        return player.once(("monopolies", seat), lambda: len(monopolies_of(player.world, seat)))

    return holder != NOBODY and held(holder) >= held(player.seat) + _COMMANDING_LEAD


def _pace(player: Player, land: str, good: GoodId) -> int:
    world, rules = player.world, player.rules.of(DemandRules)
    demand = latest_demand(world, land, good)
    if _competes(player, land, good):
        return monopoly_pace(rules, market_of(world, land, good), player.seat, demand)
    # Enough for a monopoly that nobody contests, and little enough to keep the price up.
    return demand * rules.share_percent // 100 + 2


def _is_stocked(ledger: Ledger, land: str, good: GoodId) -> bool:
    turns = ledger.held_within(land, good, 0) // latest_demand(ledger.world, land, good)
    return turns >= _STOCKED_TURNS


def _set_pace(player: Player, land: str, good: GoodId, has_plenty: bool) -> None:
    """With plenty, selling all that it may takes a market soonest and leaves a rival no gap."""
    wanted = SetStandingOrder(land, good, "meet_demand" if has_plenty else "steady")
    if not _competes(player, land, good) and not is_luxury(player.rules, good):
        wanted = SetStandingOrder(land, good, "tons", _pace(player, land, good))
    order = order_for(player.world, player.seat, land, good)
    if order and (order.mode, order.tons) != (wanted.mode, wanted.tons):
        player.do(wanted)


def _sources(player: Player, sites: list[Settlement]) -> dict[GoodId, dict[int, float]]:
    """Tons a turn of each good, by warehouse. A store counts as a trickle."""
    world, rules = player.world, player.rules.of(WarehouseRules)
    sources: dict[GoodId, dict[int, float]] = {}
    for site in sites:
        rates: dict[GoodId, float] = {
            good: tons / _STOCK_LASTS_TURNS for good, tons in wares_in(world, site.stock).items()
        }
        for good, tons in harvest(world, site).items():
            rates[good] = rates.get(good, 0) + tons / rules.gathering_turns
        if resource := warehouse_of(world, site).repeat:
            crafted = min(rates.get(resource, 0), rules.lot / rules.craft_turns)
            craft = player.rules.wares[resource].craft
            rates[resource] = rates.get(resource, 0) - crafted
            rates[craft] = rates.get(craft, 0) + crafted
        for good, rate in rates.items():
            if rate > 0 and player.rules.wares[good].kind != "supply":
                sources.setdefault(good, {})[site.id] = rate
    return sources


def _lands(player: Player, ledger: Ledger, good: GoodId, rates: dict[int, float]) -> list[str]:
    """The lands to supply with one good, as far as it goes round."""
    world, seat = player.world, player.seat
    local: Counter[str] = Counter()
    reachable: Counter[str] = Counter()
    for land in player.rules.lands:
        for site_id, rate in rates.items():
            is_local = land_at(world, world.state.settlements[site_id].tile) == land
            if is_demanded(player.rules, land, good) and (
                is_local or site_id in ledger.ways_into(land)
            ):
                reachable[land] += round(10 * rate)
                local[land] += round(10 * rate) * is_local

    def pace(land: str) -> int:
        return _pace(player, land, good)

    def appeal(land: str) -> float:
        holder = market_of(world, land, good).holder
        if player.personality.aim != "trade":
            return _takings(player, land, good) + local[land]
        standing = 12 * (holder == seat) - 6 * (holder not in (seat, NOBODY))
        standing += 3 * bool(order_for(world, seat, land, good))
        return standing + 2 * (land == player.nation.homeland) + local[land] / 10 - pace(land)

    left = sum(rates.values())
    lands: list[str] = []
    for land in sorted(reachable, key=appeal, reverse=True):
        share = _KEPT_AT_SHARE if order_for(world, seat, land, good) else 1
        # A craft wins no monopoly, and pays best spread thin.
        if not lands or is_luxury(player.rules, good) or left >= share * pace(land):
            lands.append(land)
            left -= pace(land)
    # What is too little to carry anywhere is sold where it lies.
    return lands + [
        land
        for land in local
        if land not in lands and local[land] and not any(_ships(ledger, land, to) for to in lands)
    ]


def _takings(player: Player, land: str, good: GoodId) -> float:
    """Gold a turn beside last turn's rivals. A line that stands is favoured, to spare the trips."""
    world, seat = player.world, player.seat
    market = market_of(world, land, good)
    offers = {s: sale.tons for s, sale in market.rounds[-1].sales.items()} if market.rounds else {}
    offers[seat] = _pace(player, land, good)
    price, demand = player.rules.wares[good].price, latest_demand(world, land, good)
    gold = clear_market(player.rules.of(DemandRules), price, demand, offers, market.holder)[
        seat
    ].payout
    return gold * (_HABIT if order_for(world, seat, land, good) else 1)


def _ships(ledger: Ledger, land: str, to: str) -> bool:
    ways = ledger.ways_into(to)
    return any(site.id in ways for site in ledger.sites if land_at(ledger.world, site.tile) == land)
