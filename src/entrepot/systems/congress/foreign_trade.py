"""Trade in a rival's settlements, at the prices of that rival's port."""

from entrepot.core.ids import GoodId, Seat, Tile, UnitId
from entrepot.kernel import Command, Refusal, Settlement, Unit, World, add_tons
from entrepot.kernel.refusals import check_gold
from entrepot.systems.congress.events import BoughtAbroad, SoldAbroad
from entrepot.systems.congress.rules import CongressEffect, CongressRules
from entrepot.systems.europe.invoices import worth
from entrepot.systems.europe.market import ask, has_port, record_sale
from entrepot.systems.land.rebellions import rebellion_of
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.cargo import is_carrier, room_for
from entrepot.systems.units.checks import AnyGood, WrongUnit, check_beside
from entrepot.systems.units.roster import give_orders


class ForeignTradeBarred(Refusal, frozen=True):
    cause: str


def check_foreign_market(world: World, seat: Seat, unit: UnitId, tile: Tile) -> Refusal | None:
    if refusal := check_beside(world, seat, unit, tile):
        return refusal
    if not is_carrier(world, world.state.units[unit]):
        return WrongUnit(unit)
    host = world.settlement_at.get(tile)
    if host is None or host.seat == seat or host.kind != "colony" or not has_port(world, host.seat):
        return ForeignTradeBarred("no_foreign_market")
    if not world.effects(seat).has(CongressEffect.FOREIGN_TRADE):
        return ForeignTradeBarred("foreign_markets_closed")
    if not (world.at_peace(seat, host.seat) or _is_ally(world, seat, host.seat)):
        return ForeignTradeBarred("not_at_peace")
    return None


def _is_ally(world: World, seat: Seat, other: Seat) -> bool:
    revolution = rebellion_of(world, seat)
    return revolution is not None and revolution.ally == other and revolution.ally_joined


def sale_terms(world: World, carrier: Unit, host: Settlement, good: GoodId) -> tuple[int, int]:
    """The tons that the settlement would take, and the gold for them after its toll."""
    rules = world.of(CongressRules)
    room = min(world.rules.units.hold_tons, free_storage(world, host, good))
    tons = min(carrier.cargo.get(good, 0), room) if world.rules.goods[good].bought else 0
    gross = worth(world, host.seat, good, tons)
    toll = rules.ally_toll if _is_ally(world, carrier.seat, host.seat) else rules.foreign_toll
    return tons, gross - gross * toll // 100


def purchase_terms(world: World, carrier: Unit, host: Settlement, good: GoodId) -> tuple[int, int]:
    """The tons that the settlement can spare and the carrier take, and their price."""
    if not world.rules.goods[good].bought:
        # Supplies have no price in any port.
        return 0, 0
    spare = max(0, host.stock.get(good, 0) - world.of(CongressRules).foreign_reserve)
    tons = min(spare, world.rules.units.hold_tons, room_for(world, carrier, good))
    return tons, tons * ask(world, host.seat, good)


class ForeignDeal(Command, frozen=True):
    """Up to a hold changes hands at the settlement on a neighbouring tile. This ends the turn."""

    unit: UnitId
    tile: Tile
    good: AnyGood

    abstract = True

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_foreign_market(world, seat, self.unit, self.tile) or self.check_deal(
            world, world.state.units[self.unit], world.settlement_at[self.tile]
        )

    def apply(self, world: World, seat: Seat) -> None:
        carrier, host = world.state.units[self.unit], world.settlement_at[self.tile]
        landed = self.settle(world, carrier, host)
        add_tons(carrier.cargo, self.good, -landed)
        add_tons(host.stock, self.good, landed)
        give_orders(carrier, "")
        carrier.moves = 0

    def check_deal(self, world: World, carrier: Unit, host: Settlement) -> Refusal | None:
        raise NotImplementedError

    def settle(self, world: World, carrier: Unit, host: Settlement) -> int:
        """Pay, and return the tons to be landed, or if negative to be taken aboard."""
        raise NotImplementedError


class SellAbroad(ForeignDeal, frozen=True):
    """Sell up to a hold to the foreign settlement on a neighbouring tile."""

    def check_deal(self, world: World, carrier: Unit, host: Settlement) -> Refusal | None:
        tons, _ = sale_terms(world, carrier, host, self.good)
        return None if tons else ForeignTradeBarred("none_to_sell_abroad")

    def settle(self, world: World, carrier: Unit, host: Settlement) -> int:
        tons, gold = sale_terms(world, carrier, host, self.good)
        record_sale(world, host.seat, self.good, tons)
        world.nation(carrier.seat).gold += gold
        world.emit(SoldAbroad(carrier.seat, host.seat, host.id, self.good, tons, gold))
        return tons


class BuyAbroad(ForeignDeal, frozen=True):
    """Buy up to a hold of what a neighbouring foreign settlement can spare."""

    def check_deal(self, world: World, carrier: Unit, host: Settlement) -> Refusal | None:
        tons, gold = purchase_terms(world, carrier, host, self.good)
        if not tons:
            return ForeignTradeBarred("none_to_buy_abroad")
        return check_gold(world.nation(carrier.seat).gold, gold)

    def settle(self, world: World, carrier: Unit, host: Settlement) -> int:
        tons, gold = purchase_terms(world, carrier, host, self.good)
        world.nation(carrier.seat).gold -= gold
        world.nation(host.seat).gold += gold
        world.emit(BoughtAbroad(carrier.seat, host.seat, host.id, self.good, tons, gold))
        return -tons
