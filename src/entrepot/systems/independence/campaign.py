"""Each side's part of a turn in a war of independence."""

from entrepot.core.ids import Seat
from entrepot.kernel import Unit, World
from entrepot.kernel.cursor import close_orders
from entrepot.systems.independence.events import IndependenceDeclared, Succession
from entrepot.systems.independence.intervention import send_aid
from entrepot.systems.independence.landing import land_wave
from entrepot.systems.independence.mobilisation import mobilise
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.independence.uprising import stir_tories
from entrepot.systems.peoples.missions import pass_missions
from entrepot.systems.units.journeys import plan
from entrepot.systems.units.movement import check_step, step
from entrepot.systems.units.roster import dissolve_unit
from entrepot.systems.war.attack import attack, check_attack
from entrepot.systems.war.marching import march


def rally_rebels(world: World, seat: Seat) -> None:
    revolution = world.of(Independence).war_of(seat)
    if revolution and revolution.rebel == seat:
        if not revolution.mobilised:
            mobilise(world, revolution)
        send_aid(world, revolution)


def move_crown(world: World, seat: Seat) -> None:
    """The turn of a Crown that the rules move. Troops act on the turn after they land."""
    revolution = world.of(Independence).war_of(seat)
    if revolution is None:
        return
    ship_type = world.of(IndependenceRules).crown.ship
    for ship in [unit for unit in world.units_of(seat) if unit.type == ship_type]:
        _sail(world, revolution, ship)
    stir_tories(world, revolution)
    march(world, world.units_of(seat), revolution.rebel)
    land_wave(world, revolution)


def _sail(world: World, revolution: Revolution, ship: Unit) -> None:
    """An empty ship attacks a rebel beside it, or else makes for home and the reserve."""
    if ship.repair or ship.id not in world.state.units:
        return
    if ship.place == "map":
        for tile in world.grid.neighbours[ship.tile]:
            if world.holder(tile) == revolution.rebel and not check_attack(world, ship, tile):
                attack(world, ship, tile)
                return
        if not _make_for_home(world, ship):
            return
    revolution.reserve[ship.type] = revolution.reserve.get(ship.type, 0) + 1
    dissolve_unit(world, ship)


def _make_for_home(world: World, ship: Unit) -> bool:
    """True once it is on the high seas, or if no way leads to them."""
    lanes = world.memo(
        "high_seas", lambda: [t for t in range(world.grid.size) if world.terrain(t).high_seas]
    )
    for tile in plan(world, ship, lanes) or []:
        if ship.moves <= 0 or check_step(world, ship, tile) or not step(world, ship, tile):
            return False
    return True


def react(world: World, event: Succession | IndependenceDeclared) -> None:
    match event:
        case Succession():
            pass_missions(world, event.other, event.seat)
        case IndependenceDeclared():
            close_orders(world, event.seat)
