"""What each land demands, and the monopolies that meeting it wins."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.kernel.views import UNIT_NOTES, UNIT_ORDERS, is_trifle
from entrepot.systems.cities.happiness import contentments
from entrepot.systems.demand.carriers import run_supply_lines
from entrepot.systems.demand.guess import guess_demand
from entrepot.systems.demand.legal import DEMAND_VALUES
from entrepot.systems.demand.market_day import hold_market_day
from entrepot.systems.demand.markets import contentment
from entrepot.systems.demand.play.markets import choose_markets
from entrepot.systems.demand.play.packets import keep_packets, lend_ships
from entrepot.systems.demand.rules import DemandEffect, DemandRules
from entrepot.systems.demand.state import Commerce
from entrepot.systems.demand.views.board import market_view, trade_view
from entrepot.systems.demand.views.flows import flows_view, is_daily_business, turn_ins_view
from entrepot.systems.demand.views.on_map import carrier_notes, carrier_orders, trade_lens
from entrepot.systems.demand.views.warehouse import warehouse_view
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.units.play.player import COMPUTER_TASKS

SYSTEM = System(
    needs=["warehouses"],
    state={"commerce": Commerce},
    rules={"demand": DemandRules},
    effects=DemandEffect,
    adds=[
        GUESSES.add(guess_demand),
        CANDIDATES.add(needs="", rank=0, **DEMAND_VALUES),
        SEAT_STEPS.add(supply_lines=run_supply_lines),
        ROUND_STEPS.add(demand=hold_market_day),
        REHEARSED.add(
            demand=Rehearsed("turned_in", lambda it: hold_market_day(it.after, only=it.seat))
        ),
        contentments.add(contentment),
        SCREENS.add(trade_view, market_view, flows_view, turn_ins_view, warehouse_view, trade_lens),
        is_trifle.add(is_daily_business),
        UNIT_ORDERS.add(carrier_orders),
        UNIT_NOTES.add(carrier_notes),
        COMPUTER_TASKS.add(keep_packets, choose_markets, lend_ships),
    ],
)
