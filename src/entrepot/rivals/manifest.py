"""The strategy that spans systems: the economy, war and statecraft."""

from entrepot.kernel import System
from entrepot.kernel.hooks import SCREENS
from entrepot.rivals.advisors import sites_lens
from entrepot.rivals.economy import (
    budget,
    governor,
    own_units,
    planning,
    port,
    settlers,
    settling,
    shipping,
)
from entrepot.rivals.guide.view import guide_view
from entrepot.rivals.statecraft.aims import plan_campaign
from entrepot.rivals.statecraft.bargains import answer_deal
from entrepot.rivals.statecraft.envoys import send_envoys
from entrepot.rivals.statecraft.view import bargain_view
from entrepot.rivals.war import arsenal, needs
from entrepot.rivals.war.arming import arm_in_peril
from entrepot.rivals.war.army import command_army
from entrepot.rivals.war.defence import wall_requests
from entrepot.rivals.war.navy import sail_warships
from entrepot.rivals.war.revolution import declare_when_ready
from entrepot.systems.demand.play.markets import GOODS_SET_ASIDE
from entrepot.systems.faith.play.caravans import goods_for_caravans
from entrepot.systems.settlements.play.requests import (
    OUTPUT_REQUESTS,
    PROJECT_REQUESTS,
    STOCK_REQUESTS,
)
from entrepot.systems.units.play.player import ANSWERS, AUTOMATION, COMPUTER_TASKS
from entrepot.systems.warehouses.play import goods_for_study

SYSTEM = System(
    adds=[
        COMPUTER_TASKS.add(settling.found_first_colony, settling.settle, own_units.buy_and_equip),
        COMPUTER_TASKS.add(port.buy_ship, port.invest, budget.spend, budget.hurry_schools),
        COMPUTER_TASKS.add(settlers.lead_settlers, settlers.hurry_settlers, needs="cities"),
        COMPUTER_TASKS.add(arm_in_peril, command_army, sail_warships, declare_when_ready),
        COMPUTER_TASKS.add(plan_campaign, send_envoys, needs="diplomacy"),
        ANSWERS.add(answer_deal, needs="diplomacy", rank=-1),
        AUTOMATION.add(governor.govern, shipping.sell_cargoes, shipping.run_ships),
        PROJECT_REQUESTS.add(planning.city_requests, needs="cities", rank=1),
        PROJECT_REQUESTS.add(needs.project_requests, arsenal.arsenal_projects, rank=5),
        PROJECT_REQUESTS.add(wall_requests, rank=5),
        PROJECT_REQUESTS.add(own_units.project_requests, rank=9),
        OUTPUT_REQUESTS.add(planning.city_outputs, needs="cities"),
        OUTPUT_REQUESTS.add(needs.output_requests, arsenal.arsenal_outputs),
        STOCK_REQUESTS.add(needs.stock_requests, arsenal.arsenal_stock),
        GOODS_SET_ASIDE.add(goods_for_caravans, needs="faith"),
        GOODS_SET_ASIDE.add(goods_for_study, needs="demand"),
        SCREENS.add(guide_view, sites_lens, bargain_view),
    ]
)
