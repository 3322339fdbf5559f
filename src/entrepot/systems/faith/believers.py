"""Who holds which religion."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.model.base import Refusal
from entrepot.model.faith import Affinity, Believer, CreedId
from entrepot.model.nations import Nation
from entrepot.model.settlements import Settlement
from entrepot.model.world import World


class NoReligion(Refusal, frozen=True):
    text = "You have no religion yet."


class NeedsCivic(Refusal, frozen=True):
    civic: str

    text = "This needs the civic {civic:name}."


def believer(world: World, seat: Seat) -> Believer:
    """For reading only: a seat that has done nothing about faith has no record yet."""
    return world.state.faith.believers.get(seat) or Believer()


def enrolled(world: World, seat: Seat) -> Believer:
    return world.state.faith.believers.setdefault(seat, Believer())


def creed_of(world: World, seat: Seat) -> CreedId:
    return world.state.faith.creed_of(seat)


def sphere_of(world: World, seat: Seat) -> str:
    return world.rules.faith.sphere_of(creed_of(world, seat))


def founder_of(world: World, creed: CreedId) -> Seat:
    religion = world.state.faith.religions.get(creed)
    return religion.founder if religion else NOBODY


def is_founder(world: World, seat: Seat) -> bool:
    return founder_of(world, creed_of(world, seat)) == seat


def affinities_of(world: World, seat: Seat) -> list[Affinity]:
    table = world.rules.faith.affinities
    return [table[affinity] for affinity in world.state.faith.affinities_of(seat)]


def regrant(world: World, holder: Nation | Settlement, table: str, wanted: list[str]) -> None:
    """Make the holder's boons from one table of the ruleset exactly those wanted."""
    held = [path for path in holder.grants if path.startswith(table)]
    paths = [f"{table}.{name}" for name in dict.fromkeys(wanted)]
    if held != paths:
        for path in held:
            world.revoke(holder, path)
        for path in paths:
            world.grant(holder, path)
