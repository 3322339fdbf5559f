"""First contact, and the treaty that comes with it."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Answer, World
from entrepot.systems.peoples.alarm import outrage, regard, settle_stance
from entrepot.systems.peoples.events import PeopleMet
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.state import Peoples, Regard, TreatyOffer
from entrepot.systems.settlements.events import SettlementFounded
from entrepot.systems.units.events import UnitMoved


def look_for_strangers(world: World, seat: Seat, tile: Tile) -> None:
    """Meet whoever stands beside a player's or a native nation's tile, if that is on land."""
    natives = world.of(Peoples).nations
    if not natives or world.terrain(tile).water:
        return
    met = world.nation(seat).stances
    for near in world.strangers_beside(seat, tile):
        other = world.holder(near)
        if other in met or world.terrain(near).water:
            continue
        if other in natives and world.nation(seat).kind == "power":
            meet(world, other, seat, near)
        elif seat in natives and world.nation(other).kind == "power":
            meet(world, seat, other, tile)


def look_around(world: World, event: UnitMoved | SettlementFounded) -> None:
    place = event if isinstance(event, UnitMoved) else world.state.settlements.get(event.settlement)
    if place:
        look_for_strangers(world, event.seat, place.tile)


def meet(world: World, people: Seat, seat: Seat, tile: Tile) -> None:
    """The treaty stands unless a human player turns it down."""
    held = regard(world, people, seat)
    held.alarm = min(held.alarm, world.of(PeoplesRules).alarm.first_contact_cap)
    held.treaty = True
    settle_stance(world, people, seat)
    world.emit(PeopleMet(seat, people, tile))
    if world.nation(seat).unaided:
        world.ask(TreatyOffer(seat, people, tile))


def inherit_regards(world: World, parent: Seat, seat: Seat) -> None:
    """A nation that splits from another is thought of as that one was."""
    for people, nation in world.of(Peoples).nations.items():
        if old := nation.regards.get(parent):
            nation.regards[seat] = Regard(old.alarm, old.calm, old.treaty)
        if world.has_met(people, parent):
            settle_stance(world, people, seat)


class AnswerTreaty(Answer[TreatyOffer], frozen=True):
    """Refusing means war, and for ever bars learning, missions, tribute and buying land."""

    accept: bool

    def settle(self, world: World, seat: Seat, offer: TreatyOffer) -> None:
        if not self.accept:
            regard(world, offer.people, seat).treaty = False
            outrage(world, offer.people, seat)
