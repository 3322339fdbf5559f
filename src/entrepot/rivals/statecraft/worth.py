"""What the things in a deal are worth to a player, in gold.

It sells anything for more than any player would pay, so nobody gains by passing things round.
"""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Settlement
from entrepot.rivals.war.intelligence import is_about_to_win, strength_near
from entrepot.rivals.war.needs import field_strength
from entrepot.systems.cities.happiness import room_under_cap
from entrepot.systems.diplomacy.promises import distrusts
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.terms import new_on_chart
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.founding import check_room_for_colony
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import dealings
from entrepot.systems.war.state import Terms
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.rules import WarehouseRules

_CITIZEN = 120
_TURNS_OF_EARNINGS = 8
_MARKUP = 4
"""Of what it asks for a settlement, over what it would pay."""
_LEAST_FOR_A_SITE = 1500
_RELIC_BOUGHT, _RELIC_SOLD = 300, 900
_DEVOUT_PERCENT = 160
_TILES_PER_GOLD = 2
_WITHIN_REACH = 12
_MOST_TONS_BOUGHT = 100


def _earnings(player: Player, site: Settlement) -> int:
    """From its people, and from its deposits over a few turns."""
    world = player.world
    if not world.uses("warehouses"):
        return _CITIZEN * site.population
    gathered = sum(player.rules.wares[g].price * tons for g, tons in harvest(world, site).items())
    turns = player.rules.of(WarehouseRules).gathering_turns
    return _CITIZEN * site.population + gathered * _TURNS_OF_EARNINGS // turns // 2


def can_hold(player: Player, site: Settlement) -> bool:
    """One near its own, under no stronger army, from a seller whom it trusts."""
    world = player.world
    if distrusts(world, player.seat, site.seat):
        return False
    is_new = site.id not in dealings(world, player.seat, site.seat).taken
    if site.kind == "colony" and (
        check_room_for_colony(world, player.seat)
        or (is_new and room_under_cap(world, player.seat) <= 0)
    ):
        return False
    is_near = any(
        world.grid.steps(own.tile, site.tile) <= _WITHIN_REACH
        and landmass(world, own.tile) == landmass(world, site.tile)
        for own in world.settlements_of(player.seat)
    )
    return is_near and strength_near(player, site.tile, _WITHIN_REACH) <= field_strength(player)


def _good_bought(player: Player, good: GoodId, tons: int) -> int:
    ware = player.rules.wares.get(good)
    price = ware.price if ware else player.rules.goods[good].min - 1
    return price * min(tons, _MOST_TONS_BOUGHT) // 4


def _good_sold(player: Player, good: GoodId, tons: int) -> int:
    ware, row = player.rules.wares.get(good), player.rules.goods[good]
    return tons * max(2 * ware.price if ware else 0, row.max + row.extra)


def _relics(player: Player, each: int, terms: Terms) -> int:
    percent = _DEVOUT_PERCENT if player.personality.aim == "faith" else 100
    return each * percent // 100 * len(terms.relics)


def worth_received(player: Player, terms: Terms) -> int:
    """Of what is handed over for good. An envoy is shown a settlement that is offered."""
    sites = [player.world.state.settlements.get(id) for id in terms.settlements]
    return (
        terms.gold
        + sum(_good_bought(player, good, tons) for good, tons in terms.goods.items())
        + _relics(player, _RELIC_BOUGHT, terms)
        + sum(_earnings(player, site) for site in sites if site and can_hold(player, site))
    )


def worth_given(player: Player, terms: Terms) -> int:
    sites = [player.world.state.settlements[id] for id in terms.settlements]
    stocks = [terms.goods, *(site.stock for site in sites)]
    return (
        terms.gold
        + sum(_good_sold(player, good, tons) for stock in stocks for good, tons in stock.items())
        + _relics(player, _RELIC_SOLD, terms)
        + sum(_LEAST_FOR_A_SITE + _MARKUP * _earnings(player, site) for site in sites)
    )


def is_for_sale(player: Player, site: Settlement, buyer: Seat) -> bool:
    is_home_city = site.kind == "colony" and player.world.is_home(player.seat, site.tile)
    return not (is_home_city or is_about_to_win(player, buyer))


def chart_worth(player: Player, giver: Seat, taker: Seat) -> int:
    return len(new_on_chart(player.world, giver, taker)) // _TILES_PER_GOLD


def instalments(player: Player, terms: Terms) -> int:
    return terms.gold_a_turn * player.rules.of(DiplomacyRules).deal_turns
