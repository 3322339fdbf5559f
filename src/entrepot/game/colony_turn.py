"""A colony's turn, which draws on several systems."""

from entrepot.core.ids import Seat
from entrepot.game.reactions import react
from entrepot.model.goods import BELLS, CROSSES, FOOD, HAMMERS
from entrepot.model.settlements import Settlement
from entrepot.model.world import World
from entrepot.systems.cities.turn import run_city
from entrepot.systems.congress.elections import credit_bells
from entrepot.systems.europe.exports import run_custom_house, sell_excess
from entrepot.systems.europe.immigration import add_crosses
from entrepot.systems.independence.intervention import count_bells
from entrepot.systems.settlements.food import give_birth, go_hungry
from entrepot.systems.settlements.liberty import ring_bells
from entrepot.systems.settlements.mines import wear_mines
from entrepot.systems.settlements.production import Production, deliver, production
from entrepot.systems.settlements.projects import build
from entrepot.systems.settlements.roster import look_out
from entrepot.systems.settlements.schools import learn_by_doing, teach
from entrepot.systems.settlements.stores import discard_excess
from entrepot.systems.settlements.workers import move_displaced, return_displaced

NO_ROOM = "No room"


class Witness:
    """Is shown a colony between its steps. In a real turn nobody looks; a rehearsal does."""

    def will_deliver(self, colony: Settlement, produced: Production) -> None: ...

    def will_build(self, colony: Settlement) -> None: ...

    def saw(self, site: Settlement, cause: str) -> None:
        """Names the cause of whatever has changed since it was last shown."""


def run_settlements(world: World, seat: Seat, witness: Witness | None = None) -> None:
    """Newest first."""
    witness = witness or Witness()
    for settlement in list(reversed(world.settlements_of(seat))):
        look_out(world, settlement)
        if settlement.kind == "colony":
            _run_colony(world, settlement, witness)
            react(world)


def _run_colony(world: World, colony: Settlement, witness: Witness) -> None:
    move_displaced(world, colony)
    produced = production(world, colony)
    food_before = colony.stock.get(FOOD, 0)
    credit_bells(world, colony.seat, produced.output(BELLS))
    witness.will_deliver(colony, produced)
    deliver(world, colony, produced)
    witness.saw(colony, "Going hungry")
    if world.uses("cities"):
        run_city(world, colony, produced)
        witness.saw(colony, colony.name)
    run_custom_house(world, colony)
    witness.saw(colony, "Sold by the custom house")
    ring_bells(world, colony, produced.output(BELLS))
    count_bells(world, colony.seat, produced.output(BELLS))
    teach(world, colony)
    learn_by_doing(world, colony)
    give_birth(world, colony)
    witness.saw(colony, "A birth")
    go_hungry(world, colony, food_before, produced.net(FOOD))
    if not colony.colonists:
        return
    witness.will_build(colony)
    build(world, colony, produced.output(HAMMERS))
    witness.saw(colony, "Construction")
    add_crosses(world, colony.seat, produced.output(CROSSES))
    sell_excess(world, colony)
    witness.saw(colony, "Sold for want of room")
    discard_excess(world, colony)
    witness.saw(colony, NO_ROOM)
    wear_mines(world, colony)
    # Last, so that the turn has yielded what the colony's screen said it would.
    return_displaced(world, colony)
