"""The screens that span systems."""

from entrepot.kernel import System
from entrepot.kernel.hooks import SCREENS
from entrepot.kernel.views import GAUGES, question_view
from entrepot.views.advice import advice_view
from entrepot.views.catalog import catalog_view
from entrepot.views.encyclopedia.book import encyclopedia_view
from entrepot.views.epilogue import epilogue_view
from entrepot.views.independence import independence_view
from entrepot.views.map import map_view
from entrepot.views.score import score_view, standing_view
from entrepot.views.settlements import settlements_view
from entrepot.views.sights import sights_view
from entrepot.views.status import gauges_view, realm_gauges, status_view
from entrepot.views.tiles import deposits_lens, happiness_lens, owners_lens, tile_view, yields_lens
from entrepot.views.travel import destinations_view, encounter_view, route_view
from entrepot.views.units import unit_view
from entrepot.views.victory import victory_view

SYSTEM = System(
    adds=[
        SCREENS.add(
            catalog_view, encyclopedia_view, status_view, gauges_view, question_view, advice_view
        ),
        SCREENS.add(map_view, tile_view, yields_lens, deposits_lens, owners_lens, happiness_lens),
        SCREENS.add(unit_view, route_view, destinations_view, encounter_view, settlements_view),
        SCREENS.add(independence_view, score_view, standing_view, victory_view, epilogue_view),
        SCREENS.add(sights_view),
        GAUGES.add(realm_gauges, needs="cities", rank=-1),
    ]
)
