"""Every view that a client can ask for, by name.

Each takes the world, the seat and typed keyword parameters, and changes nothing.
"""

from collections.abc import Callable

from entrepot.views.advances import advances_view
from entrepot.views.advice import advice_view
from entrepot.views.catalog import catalog_view
from entrepot.views.city import city_view
from entrepot.views.colonist import colonist_view
from entrepot.views.colony import colony_view
from entrepot.views.congress import congress_view
from entrepot.views.construction import projects_view
from entrepot.views.crises import crisis_view
from entrepot.views.diplomacy.screen import diplomacy_view
from entrepot.views.encyclopedia.book import encyclopedia_view
from entrepot.views.epilogue import epilogue_view
from entrepot.views.europe.crown import crown_view
from entrepot.views.europe.hiring import hiring_view
from entrepot.views.europe.port import port_view
from entrepot.views.europe.prices import price_view
from entrepot.views.europe.routes import custom_house_view, routes_view
from entrepot.views.faith.beliefs import beliefs_view
from entrepot.views.faith.lens import faith_lens
from entrepot.views.faith.places import faith_places_view
from entrepot.views.faith.relics import relics_view
from entrepot.views.faith.religions import faith_view
from entrepot.views.faith.settlement import settlement_faith_view
from entrepot.views.map import map_view
from entrepot.views.peoples.relations import peoples_lens, peoples_view
from entrepot.views.questions import question_view
from entrepot.views.settlements import settlements_view
from entrepot.views.status import gauges_view, status_view
from entrepot.views.tiles import deposits_lens, happiness_lens, owners_lens, tile_view, yields_lens
from entrepot.views.trade.board import market_view, trade_view
from entrepot.views.trade.flows import flows_view, turn_ins_view
from entrepot.views.trade.on_map import trade_lens
from entrepot.views.trade.port_sale import port_sale_view
from entrepot.views.trade.warehouse import warehouse_view
from entrepot.views.travel import destinations_view, encounter_view, route_view
from entrepot.views.units import unit_view
from entrepot.views.unrest import unrest_view
from entrepot.views.victory import victory_view
from entrepot.views.war.independence import independence_view
from entrepot.views.war.rivals import rivals_view
from entrepot.views.war.score import score_view

SCREENS: dict[str, Callable[..., object]] = {
    "question": question_view,
    "catalog": catalog_view,
    "encyclopedia": encyclopedia_view,
    "advice": advice_view,
    "status": status_view,
    "gauges": gauges_view,
    "map": map_view,
    "tile": tile_view,
    "yields_lens": yields_lens,
    "deposits_lens": deposits_lens,
    "owners_lens": owners_lens,
    "happiness_lens": happiness_lens,
    "unit": unit_view,
    "route": route_view,
    "destinations": destinations_view,
    "encounter": encounter_view,
    "colony": colony_view,
    "colonist": colonist_view,
    "projects": projects_view,
    "settlements": settlements_view,
    "independence": independence_view,
    "rivals": rivals_view,
    "score": score_view,
    "faith": faith_view,
    "beliefs": beliefs_view,
    "relics": relics_view,
    "faith_places": faith_places_view,
    "settlement_faith": settlement_faith_view,
    "faith_lens": faith_lens,
    "city": city_view,
    "advances": advances_view,
    "victory": victory_view,
    "epilogue": epilogue_view,
    "diplomacy": diplomacy_view,
    "congress": congress_view,
    "peoples": peoples_view,
    "peoples_lens": peoples_lens,
    "port": port_view,
    "price": price_view,
    "hiring": hiring_view,
    "crown": crown_view,
    "routes": routes_view,
    "custom_house": custom_house_view,
    "crisis": crisis_view,
    "trade": trade_view,
    "market": market_view,
    "flows": flows_view,
    "turn_ins": turn_ins_view,
    "warehouse": warehouse_view,
    "port_sale": port_sale_view,
    "trade_lens": trade_lens,
    "unrest": unrest_view,
}
