"""The news of the land."""

from entrepot.kernel import Event, Rank, Tile


class MineDepleted(Event, frozen=True):
    settlement: int
    tile: Tile

    rank = Rank.NOTABLE
