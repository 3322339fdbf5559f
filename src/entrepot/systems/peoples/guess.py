"""A bot knows what native nations think of it, and not their stores."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.kernel.guessing import keep
from entrepot.systems.peoples.state import People, Peoples, Regard


def guess_peoples(world: World, seat: Seat) -> None:
    peoples = world.of(Peoples)
    for id, people in peoples.nations.items():
        regards = {
            each: people.regards[each] if each == seat else Regard() for each in people.regards
        }
        peoples.nations[id] = People(people.level, regards=regards)
    keep(peoples.ceded, [tile for tile, to in peoples.ceded.items() if to == seat])
    peoples.strays, peoples.rumours_entered, peoples.golden_cities = {}, 0, 0
    peoples.warned = [each for each in peoples.warned if each == seat]
