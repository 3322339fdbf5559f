"""Which tiles native villages call their own."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Unit, Village, World
from entrepot.kernel.land import PAVED, PLOWED
from entrepot.kernel.units import PioneerJob
from entrepot.systems.land.claims import villages_stamp
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.state import LandClaim, Peoples


def claimant(world: World, seat: Seat, tile: Tile, despite: int = 0) -> Village | None:
    """The village whose claim binds this player, overlooking the features in `despite`."""
    village = world.memo("claims", lambda: _territories(world), villages_stamp(world)).get(tile)
    if village is None or tile in world.of(Peoples).ceded:
        return None
    if world.map.features[tile] & (PAVED | PLOWED) & ~despite:
        return None
    if not world.has_met(seat, village.seat) or world.effects(seat).has(PeoplesEffect.FREE_LAND):
        return None
    return None if _belongs_to_homeland_city(world, tile) else village


def must_ask_for(world: World, seat: Seat, tile: Tile) -> bool:
    """Whether a treaty gives the player the choice of paying for the tile."""
    village = claimant(world, seat, tile)
    regard = world.of(Peoples).nations[village.seat].regards.get(seat) if village else None
    return regard is not None and regard.treaty


def _belongs_to_homeland_city(world: World, tile: Tile) -> bool:
    if not world.map.land[tile]:
        return False
    near = tiles_in_reach(world, tile, "colony")
    cities = [world.settlement_at[each] for each in near if each in world.settlement_at]
    return any(world.is_home(city.seat, city.tile) for city in cities)


def _territories(world: World) -> dict[Tile, Village]:
    region = world.regions.of
    nearest: dict[Tile, tuple[int, Village]] = {}
    for village in world.state.villages.values():
        level = world.of(Peoples).nations[village.seat].level
        radius = world.of(PeoplesRules).levels[level].radius
        for tile in world.grid.square(village.tile, radius):
            distance = world.grid.distance(tile, village.tile)
            closer = tile not in nearest or distance < nearest[tile][0]
            if closer and distance <= radius and region[tile] == region[village.tile]:
                nearest[tile] = distance, village
    return {tile: village for tile, (_, village) in nearest.items()}


def ask_before_work(world: World, pioneer: Unit, job: PioneerJob) -> LandClaim | None:
    must_ask = must_ask_for(world, pioneer.seat, pioneer.tile)
    return LandClaim(pioneer.seat, pioneer.tile, unit=pioneer.id, job=job) if must_ask else None
