"""The steps of the rules for units that an effect can act on."""

from entrepot.kernel import On, Step, scopes
from entrepot.kernel.limits import MOST_FEW, WIDEST_RADIUS


class UnitEffect(On):
    MOVES = "moves", Step("nation", scopes.UNITS_OR_DOMAIN, most=MOST_FEW)
    SIGHT = "sight", Step("nation", scopes.UNITS_OR_DOMAIN, most=WIDEST_RADIUS)
    PACE = "pace", Step("settlement", scopes.CONVOYS, most=MOST_FEW, needs="warehouses")
    WAREHOUSE = "warehouse", Step("settlement", switch=True, needs="warehouses")
    FREE_LANDING = "free_landing", Step("nation", switch=True, needs="outposts")
    # The most points that entering a terrain costs.
    EXPLORER_STEP = (
        "explorer_step",
        Step("nation", scopes.TERRAINS, most=MOST_FEW, needs="outposts"),
    )
    SEAFARING = "seafaring", Step("nation", scopes.COAST, switch=True, needs="outposts")
