"""The independence screen, which follows a nation from its first rebels to the war's end."""

from entrepot.core.ids import Seat
from entrepot.kernel import View, World
from entrepot.systems.colonial_war.views import OutlookView, outlook_view
from entrepot.systems.independence.rules import EndingRules
from entrepot.systems.independence.views.declaration import DeclarationView, declaration_view
from entrepot.views.revolution import RevolutionView, revolution_view


class IndependenceView(View):
    """Only one of the stages is given."""

    declaration: DeclarationView | None = None
    outlook: OutlookView | None = None
    revolution: RevolutionView | None = None
    is_scored: bool = False


def independence_view(world: World, seat: Seat) -> IndependenceView:
    view = IndependenceView(is_scored=bool(world.of(EndingRules).retirement_year))
    view.revolution = revolution_view(world, seat)
    if view.revolution:
        return view
    if world.uses("colonial_war"):
        view.outlook = outlook_view(world, seat)
    else:
        view.declaration = declaration_view(world, seat)
    return view
