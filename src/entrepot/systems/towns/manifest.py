"""Towns, which need no orders and serve the cities."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, SCREENS, SEAT_STEPS
from entrepot.systems.cities.happiness import cap_percent
from entrepot.systems.settlements.buildings import is_town
from entrepot.systems.settlements.colony_turn import COLONY_STEPS
from entrepot.systems.settlements.food import most_citizens
from entrepot.systems.settlements.play.requests import OUTPUT_REQUESTS
from entrepot.systems.settlements.production import AFTER_WORK, BEFORE_WORK
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.settlements.views.construction import purchase
from entrepot.systems.towns import life, orders, play, views
from entrepot.systems.towns.guess import guess_towns
from entrepot.systems.towns.life import cities_of
from entrepot.systems.towns.rules import TownRules
from entrepot.systems.towns.state import Towns
from entrepot.systems.units.play.player import COMPUTER_TASKS

SYSTEM = System(
    needs=["cities"],
    state={"towns": Towns},
    rules={"towns": TownRules},
    adds=[
        GUESSES.add(guess_towns),
        CANDIDATES.add(
            speciality=lambda world, *_: world.of(TownRules).specialities,
            cities=lambda world, seat, _: [[], *([city.id] for city in cities_of(world, seat))],
        ),
        SEAT_STEPS.add(towns=life.send_food),
        COLONY_STEPS.add(militia=life.raise_militia),
        REHEARSED.add(towns=Rehearsed("towns")),
        REACTIONS.add(orders.follow_town),
        is_town.add(lambda world, settlement: settlement.id in world.of(Towns).towns),
        most_citizens.add(life.largest_town, rank=-1),
        cap_percent.add(life.discount_towns),
        BEFORE_WORK.add(life.work_raw_goods),
        AFTER_WORK.add(life.share_out),
        SCREENS.add(views.town_view),
        purchase.add(views.purchase_action),
        COMPUTER_TASKS.add(play.keep_towns),
        OUTPUT_REQUESTS.add(play.town_outputs),
    ],
)
