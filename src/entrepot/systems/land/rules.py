"""The steps of the rules for the land that an effect can act on."""

from entrepot.kernel import On, Step, scopes
from entrepot.kernel.limits import MOST_FEW


class LandEffect(On):
    TILE_YIELD = "tile_yield", Step("settlement", scopes.OUTDOOR_JOBS)  # after the improvements
    WALLS = "walls", Step("settlement", most=MOST_FEW)
