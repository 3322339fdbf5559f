"""A beaten ship's cargo."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Answer, Refusal, Stock, Unit, World, add_tons, ceil_div
from entrepot.kernel.refusals import Unknown
from entrepot.systems.europe.market import bid, has_port
from entrepot.systems.units.cargo import free_holds, room_for
from entrepot.systems.units.events import GoodsLost
from entrepot.systems.war.events import CargoLooted
from entrepot.systems.war.state import LootOffered


class TakeLoot(Answer[LootOffered], frozen=True):
    """Fill the winner's free holds with these goods, in this order. The rest goes overboard."""

    goods: list[GoodId]

    def objection(self, world: World, seat: Seat, question: LootOffered) -> Refusal | None:
        for good in self.goods:
            if good not in question.goods:
                return Unknown("cargo", good)
        return None

    def settle(self, world: World, seat: Seat, question: LootOffered) -> None:
        _take(world, world.state.units[question.unit], question.goods, self.goods)


def offer_loot(world: World, winner: Unit, spoils: Stock, may_choose: bool) -> None:
    """A human who attacked is asked, if there is any choice to make."""
    hold = world.rules.units.hold_tons
    room = max(room_for(world, winner, good) for good in spoils)
    all_fits = sum(ceil_div(tons, hold) for tons in spoils.values()) <= free_holds(world, winner)
    if (
        may_choose
        and world.nation(winner.seat).unaided
        and len(spoils) > 1
        and room
        and not all_fits
    ):
        world.ask(LootOffered(winner.seat, winner.id, spoils))
    else:
        _take(world, winner, spoils, by_value(world, winner.seat, spoils))


def by_value(world: World, seat: Seat, spoils: Stock) -> list[GoodId]:
    """The good whose best hold is worth most comes first."""
    if not has_port(world, seat):
        return []
    hold = world.rules.units.hold_tons
    return sorted(spoils, key=lambda good: -bid(world, seat, good) * min(spoils[good], hold))


def _take(world: World, winner: Unit, spoils: Stock, wanted: list[GoodId]) -> None:
    left = dict(spoils)
    for good in wanted:
        if tons := min(left.get(good, 0), room_for(world, winner, good)):
            add_tons(winner.cargo, good, tons)
            add_tons(left, good, -tons)
            world.emit(CargoLooted(winner.seat, winner.id, good, tons))
    if left:
        world.emit(GoodsLost(winner.seat, left, "battle"))
