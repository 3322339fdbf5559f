"""The strategy that spans systems: the economy and war."""

from entrepot.kernel import System
from entrepot.kernel.hooks import SCREENS
from entrepot.rivals.advisors import sites_lens
from entrepot.rivals.economy import (
    governor,
    own_units,
    planning,
    port,
    settlers,
    settling,
    shipping,
)
from entrepot.rivals.guide.view import guide_view
from entrepot.rivals.war import needs
from entrepot.rivals.war.army import command_army
from entrepot.rivals.war.navy import sail_warships
from entrepot.rivals.war.revolution import declare_when_ready
from entrepot.systems.settlements.play.requests import (
    OUTPUT_REQUESTS,
    PROJECT_REQUESTS,
    STOCK_REQUESTS,
)
from entrepot.systems.units.play.player import AUTOMATION, COMPUTER_TASKS

SYSTEM = System(
    adds=[
        COMPUTER_TASKS.add(settling.found_first_colony, settling.settle, own_units.buy_and_equip),
        COMPUTER_TASKS.add(port.buy_ship, port.invest),
        COMPUTER_TASKS.add(settlers.lead_settlers, settlers.hurry_settlers, needs="cities"),
        COMPUTER_TASKS.add(command_army, sail_warships, declare_when_ready),
        AUTOMATION.add(governor.govern, shipping.sell_cargoes, shipping.run_ships),
        PROJECT_REQUESTS.add(planning.city_requests, needs="cities", rank=1),
        PROJECT_REQUESTS.add(needs.project_requests, rank=5),
        PROJECT_REQUESTS.add(own_units.project_requests, rank=9),
        OUTPUT_REQUESTS.add(planning.city_outputs, needs="cities"),
        OUTPUT_REQUESTS.add(needs.output_requests),
        STOCK_REQUESTS.add(needs.stock_requests),
        SCREENS.add(guide_view, sites_lens),
    ]
)
