"""Weighing a raise against a tea party, and a boycott against its back taxes."""

from entrepot.core.ids import GoodId
from entrepot.kernel import HORSES, MUSKETS, TOOLS
from entrepot.systems.europe.boycotts import LiftBoycott, back_taxes, party_tons
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.state import TaxRaise
from entrepot.systems.units.play.player import Player

HORIZON = 60
"""The turns ahead over which costs are compared."""
GROWTH = 3
"""How much brisker trade is likely to be in those turns than its average so far."""
ESSENTIALS = (TOOLS, MUSKETS, HORSES)


def _coming_trade(player: Player, good: GoodId) -> int:
    """The gold that a good is likely to fetch within the horizon."""
    sold = max(0, port_of(player.world, player.seat).quotes[good].net_sold)
    tons = GROWTH * sold * HORIZON // max(player.turn, HORIZON)
    return worth(player.world, player.seat, good, tons)


def _boycott_harm(player: Player, good: GoodId) -> int:
    world = player.world
    held = sum(colony.stock.get(good, 0) for colony in world.settlements_of(player.seat))
    held += sum(unit.cargo.get(good, 0) for unit in world.units_of(player.seat))
    return _coming_trade(player, good) + worth(world, player.seat, good, held)


def prefers_tea_party(player: Player, demand: TaxRaise) -> bool:
    world, seat, good = player.world, player.seat, demand.good
    trade = sum(_coming_trade(player, each) for each in player.rules.goods)
    paying = trade * demand.points // 100
    lifting = back_taxes(world, seat, good)
    thrown = worth(world, seat, good, party_tons(world, good, demand.settlement))
    harm = lifting if good in ESSENTIALS else min(lifting, _boycott_harm(player, good))
    return thrown + harm < paying


def pay_back_taxes(player: Player) -> None:
    if not is_open(player.world, player.seat):
        return
    for good in list(port_of(player.world, player.seat).boycotts):
        cost = back_taxes(player.world, player.seat, good)
        missed = good in ESSENTIALS or _boycott_harm(player, good) > cost
        if missed and cost <= player.spare_gold:
            player.do(LiftBoycott(good))
