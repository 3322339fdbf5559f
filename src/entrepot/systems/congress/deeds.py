"""What fathers do at a stroke."""

from collections.abc import Iterable

from entrepot.core.ids import Seat
from entrepot.kernel import FREE_COLONIST, Settlement, Unit, World
from entrepot.kernel.settlements import Colonist
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.rules import Father
from entrepot.systems.europe.boycotts import forgive_boycotts
from entrepot.systems.europe.candidates import free_the_candidates
from entrepot.systems.europe.crossing import send_from_port
from entrepot.systems.europe.market import is_open
from entrepot.systems.land.sight import reveal_around
from entrepot.systems.settlements.buildings import add_free_buildings
from entrepot.systems.settlements.events import SettlementFounded
from entrepot.systems.settlements.rules import SettlementEffect


def chart_new_settlement(world: World, founded: SettlementFounded) -> None:
    if settlement := world.state.settlements.get(founded.settlement):
        for nation in world.powers():
            _chart(world, nation.seat, [settlement])


def welcome(world: World, event: FatherJoined) -> None:
    """Amends to native nations are their own system's to make."""
    seat, father = event.seat, world.rules.table(Father)[event.father]
    match father.deed:
        case "end_boycotts" if is_open(world, seat):
            forgive_boycotts(world, seat)
        case "free_recruits" if is_open(world, seat):
            free_the_candidates(world, seat)
        case "send_ship" if is_open(world, seat):
            send_from_port(world, seat, father.ship)
        case "free_converts":
            _free_converts(world, seat)
    for colony in world.colonies_of(seat):
        add_free_buildings(world, colony)
    if any(effect.on == SettlementEffect.SETTLEMENT_SIGHT for effect in father.effects):
        _chart(world, seat, world.state.settlements.values())


def _chart(world: World, seat: Seat, settlements: Iterable[Settlement]) -> None:
    if radius := world.effects(seat).total(SettlementEffect.SETTLEMENT_SIGHT):
        for settlement in settlements:
            reveal_around(world, seat, settlement.tile, radius)


def _free_converts(world: World, seat: Seat) -> None:
    people: list[Unit | Colonist] = [*world.units_of(seat)]
    people += [colonist for colony in world.colonies_of(seat) for colonist in colony.colonists]
    for person in people:
        if person.profession and world.rules.professions[person.profession].convert:
            person.profession = FREE_COLONIST
