"""The homeland's muster each turn, and the end of the war."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.cities.legacies import complete_legacy
from entrepot.systems.colonial_war.events import ColonialWarDrawn, RoyalForceMustered
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.split import reunite
from entrepot.systems.europe.market import port_of
from entrepot.systems.independence.landing import draw_wave
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.independence.uprising import stir_tories
from entrepot.systems.independence.verdict import judge
from entrepot.systems.land.regions import is_port
from entrepot.systems.units.cargo import check_boarding
from entrepot.systems.units.roster import create_unit, embark
from entrepot.systems.war.stances import make_peace

LEGACY = "colonial_war"


def muster(world: World, seat: Seat) -> None:
    """A step of each power's turn: a homeland at war gets the next part of its force."""
    revolution = world.of(Independence).war_of(seat)
    if revolution is None or revolution.crown != seat:
        return
    stir_tories(world, revolution)
    city = world.state.settlements.get(port_of(world, seat).city)
    if city is None or city.seat != seat or not is_port(world, city.tile):
        return
    kinds = draw_wave(world, revolution, world.of(ColonialWarRules).troops_per_turn)
    arrivals = [create_unit(world, seat, kind, city.tile) for kind in kinds]
    ship_type = world.of(IndependenceRules).crown.ship
    if revolution.reserve.get(ship_type):
        revolution.reserve[ship_type] -= 1
        ship = create_unit(world, seat, ship_type, city.tile)
        for unit in arrivals:
            if check_boarding(world, unit, ship) is None:
                embark(world, unit, ship)
        arrivals.append(ship)
    if arrivals:
        world.emit(RoyalForceMustered(seat, city.id, len(arrivals)))


def settle_wars(world: World) -> None:
    """A step at the end of each round."""
    for revolution in world.of(Independence).revolutions:
        if not revolution.outcome:
            judge(world, revolution)
            _conclude(world, revolution)


def _conclude(world: World, revolution: Revolution) -> None:
    colonies, homeland = world.nation(revolution.rebel), world.nation(revolution.crown)
    if revolution.outcome == "won":
        complete_legacy(world, colonies.seat, LEGACY)
        make_peace(world, colonies.seat, homeland.seat)
    elif revolution.outcome == "lost" and not homeland.out:
        reunite(world, colonies, homeland)
        complete_legacy(world, homeland.seat, LEGACY)
    elif not revolution.outcome and world.turn + 1 >= world.of(ColonialWarRules).draw_on_turn:
        revolution.outcome = "drawn"
        world.emit(ColonialWarDrawn(colonies.seat, homeland.seat))
