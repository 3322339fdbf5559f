"""The independence screen, which follows a nation from its first rebels to the war's end."""

from entrepot.core.ids import Seat
from entrepot.model.world import World
from entrepot.views.common import View
from entrepot.views.war.declaration import DeclarationView, declaration_view
from entrepot.views.war.outlook import OutlookView, outlook_view
from entrepot.views.war.revolution import RevolutionView, revolution_view


class IndependenceView(View):
    """Only one of the stages is given."""

    declaration: DeclarationView | None = None
    outlook: OutlookView | None = None
    revolution: RevolutionView | None = None
    is_scored: bool = False


def independence_view(world: World, seat: Seat) -> IndependenceView:
    view = IndependenceView(is_scored=bool(world.rules.endings.retirement_year))
    view.revolution = revolution_view(world, seat)
    if view.revolution:
        return view
    if world.uses("colonial_war"):
        view.outlook = outlook_view(world, seat)
    else:
        view.declaration = declaration_view(world, seat)
    return view
