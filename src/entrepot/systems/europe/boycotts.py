"""Tea parties, and the boycotts that follow them."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Command, Refusal, Settlement, World, add_tons
from entrepot.kernel.refusals import check_gold
from entrepot.systems.europe.events import BoycottLifted, TeaParty
from entrepot.systems.europe.market import ask, port_of
from entrepot.systems.europe.ports import coastal_colonies
from entrepot.systems.europe.quirks import is_original
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import Europe
from entrepot.systems.units.checks import AnyGood
from entrepot.systems.units.events import GoodsLost


def party_odds(world: World, seat: Seat) -> dict[GoodId, int]:
    """The goods that a tea party might take, with their weights in the draw."""
    rules = world.of(EuropeRules).tax
    port = port_of(world, seat)
    coastal = coastal_colonies(world, seat)
    stocked = [
        good
        for good, row in world.rules.goods.items()
        if row.bought and good not in port.boycotts
        if any(colony.stock.get(good) for colony in coastal)
    ]
    weights = {}
    for good in stocked:
        hundreds = abs(port.quotes[good].net_sold) // rules.party_weight_tons
        if weight := hundreds // rules.party_weight_divisors.get(good, 1):
            weights[good] = weight
    if not weights:
        return dict.fromkeys(stocked[:1], 1)
    if is_original(world, Quirk.TEA_PARTY_GOOD):
        return {list(weights)[-1]: 1}
    return weights


def party_host(world: World, seat: Seat, good: GoodId) -> Settlement:
    return max(coastal_colonies(world, seat), key=lambda colony: colony.stock.get(good, 0))


def pick_party(world: World, seat: Seat) -> tuple[GoodId, Settlement] | None:
    odds = party_odds(world, seat)
    if not odds:
        return None
    good = world.dice("europe").weighted(odds)
    return good, party_host(world, seat, good)


def party_tons(world: World, good: GoodId, settlement: SettlementId) -> int:
    colony = world.state.settlements.get(settlement)
    return min(colony.stock.get(good, 0), world.of(EuropeRules).tax.party_tons) if colony else 0


def hold_party(world: World, seat: Seat, good: GoodId, settlement: SettlementId) -> None:
    tons = party_tons(world, good, settlement)
    if tons:
        colony = world.state.settlements[settlement]
        add_tons(colony.stock, good, -tons)
        colony.rebel_bells += tons
        world.emit(GoodsLost(seat, {good: tons}, "tea_party", settlement))
    port = port_of(world, seat)
    if good not in port.boycotts:
        port.boycotts.append(good)
    world.emit(TeaParty(seat, settlement, good, tons))


def is_boycotted(world: World, seat: Seat, good: GoodId) -> bool:
    port = world.of(Europe).ports.get(seat)
    return port is not None and good in port.boycotts


def back_taxes(world: World, seat: Seat, good: GoodId) -> int:
    return world.of(EuropeRules).tax.back_tax_tons * ask(world, seat, good)


def forgive_boycotts(world: World, seat: Seat) -> None:
    port = port_of(world, seat)
    for good in port.boycotts:
        world.emit(BoycottLifted(seat, good, paid=0))
    port.boycotts.clear()


class NotBoycotted(Refusal, frozen=True):
    good: GoodId


class LiftBoycott(Command, frozen=True):
    """Pay the back taxes on a good, so that the port trades in it again."""

    good: AnyGood

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := (check_open(world, seat)):
            return refusal
        if not is_boycotted(world, seat, self.good):
            return NotBoycotted(self.good)
        return check_gold(world.nation(seat).gold, back_taxes(world, seat, self.good))

    def apply(self, world: World, seat: Seat) -> None:
        port = port_of(world, seat)
        cost = back_taxes(world, seat, self.good)
        world.nation(seat).gold -= cost
        port.war_chest += cost
        port.boycotts.remove(self.good)
        world.emit(BoycottLifted(seat, self.good, paid=cost))
