"""The frigate that the King offers against raiders."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, World
from entrepot.systems.europe.crossing import send_from_port
from entrepot.systems.europe.events import KingsFrigateOffered
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import coastal_colonies
from entrepot.systems.europe.quirks import is_mended
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import FrigateOffer
from entrepot.systems.europe.taxes import change_tax, raise_tax
from entrepot.systems.units.events import UnitLost


def _shipping_is_threatened(world: World, seat: Seat) -> bool:
    rules = world.of(EuropeRules).frigate
    threatened = 0
    for colony in coastal_colonies(world, seat):
        raiders = [
            unit.type
            for tile in world.grid.square(colony.tile, rules.reach)
            for unit in world.units_at(tile)
            if world.at_war(seat, unit.seat)
            if world.type_of(unit).domain == "sea" and world.type_of(unit).attack
        ]
        if rules.type in raiders:
            return True
        threatened += bool(raiders)
    return threatened >= rules.settlements_threatened


def offer_frigate(world: World, seat: Seat) -> None:
    rules = world.of(EuropeRules).frigate
    if world.turn % rules.period or any(unit.type == rules.type for unit in world.units_of(seat)):
        return
    if _shipping_is_threatened(world, seat):
        world.emit(KingsFrigateOffered(seat))
        if world.nation(seat).unaided:
            world.ask(FrigateOffer(seat, rules.tax))
        else:
            send_from_port(world, seat, rules.type)


class AnswerFrigate(Answer[FrigateOffer], frozen=True):
    """Take the King's frigate, with the raise that follows, or decline."""

    accept: bool

    def settle(self, world: World, seat: Seat, offer: FrigateOffer) -> None:
        if self.accept:
            frigate = send_from_port(world, seat, world.of(EuropeRules).frigate.type)
            port_of(world, seat).kings_frigates.append(frigate.id)
            raise_tax(world, seat, offer.points, "the_gift_of_a_frigate")


def mourn_frigate(world: World, lost: UnitLost) -> None:
    if not is_open(world, lost.seat) or lost.unit not in port_of(world, lost.seat).kings_frigates:
        return
    port_of(world, lost.seat).kings_frigates.remove(lost.unit)
    if lost.cause != "disbanded" and is_mended(world, Quirk.FRIGATE_REFUND):
        refund = world.of(EuropeRules).frigate.refund
        change_tax(world, lost.seat, -refund, "the_loss_of_the_royal_frigate")
