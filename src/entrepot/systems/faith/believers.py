"""Who holds which religion."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Refusal, World
from entrepot.systems.faith.rules import Affinity, CreedId, FaithRules
from entrepot.systems.faith.state import Believer, Faith


class NoReligion(Refusal, frozen=True): ...


class NeedsCivic(Refusal, frozen=True):
    civic: str


def believer(world: World, seat: Seat) -> Believer:
    """For reading only: a seat that has done nothing about faith has no record yet."""
    return world.of(Faith).believers.get(seat) or Believer()


def enrolled(world: World, seat: Seat) -> Believer:
    return world.of(Faith).believers.setdefault(seat, Believer())


def creed_of(world: World, seat: Seat) -> CreedId:
    return world.of(Faith).creed_of(seat)


def sphere_of(world: World, seat: Seat) -> str:
    return world.of(FaithRules).sphere_of(creed_of(world, seat))


def founder_of(world: World, creed: CreedId) -> Seat:
    religion = world.of(Faith).religions.get(creed)
    return religion.founder if religion else NOBODY


def is_founder(world: World, seat: Seat) -> bool:
    return founder_of(world, creed_of(world, seat)) == seat


def affinities_of(world: World, seat: Seat) -> list[Affinity]:
    table = world.of(FaithRules).affinities
    return [table[affinity] for affinity in world.of(Faith).affinities_of(seat)]
