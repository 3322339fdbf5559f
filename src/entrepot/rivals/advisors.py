"""Views that lend a person the computer player's judgement."""

import numpy as np

from entrepot.core.ids import Seat
from entrepot.kernel import World, text
from entrepot.kernel.lens import LegendEntry, LensView, Mark
from entrepot.systems.settlements.play.sites import GOOD_SITE, site_scores
from entrepot.systems.units.play.player import onlooker

_MOST_SITES = 12
_GREEN = "#3f8f3a"


def sites_lens(world: World, seat: Seat) -> LensView:
    """Where the computer would found a port, best first, with room for each beside the rest."""
    scores = site_scores(onlooker(world, seat))
    good = np.flatnonzero(scores >= GOOD_SITE)
    marks: list[Mark] = []
    for tile in good[np.argsort(-scores[good], kind="stable")].tolist():
        gaps = (world.grid.steps(tile, mark.tile) for mark in marks)
        # Each land has its share, or a rich one would leave the homeland unmarked.
        in_land = sum(world.map.land[mark.tile] == world.map.land[tile] for mark in marks)
        if in_land < _MOST_SITES and all(gap > world.rules.settlements.spacing for gap in gaps):
            marks.append(Mark(tile, _GREEN, "found", str(len(marks) + 1)))
    if not marks:
        return LensView([], [LegendEntry(text("sites-none"))])
    return LensView(marks, [LegendEntry(text("sites-legend"), _GREEN, "found")])
