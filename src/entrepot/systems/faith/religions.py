"""Founding a religion, choosing its affinities, and leaving it for another."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.refusals import NoChange, Unknown
from entrepot.systems.advances.study import knows
from entrepot.systems.cities.homelands import capital_of, homeland_of, land_at
from entrepot.systems.faith.beliefs import grant_beliefs
from entrepot.systems.faith.believers import NeedsCivic, creed_of, enrolled, is_founder
from entrepot.systems.faith.congregations import free_urban_tiles, raise_centre
from entrepot.systems.faith.events import (
    AffinityChosen,
    AffinityDue,
    GiftDue,
    ReligionFounded,
    ReligionJoined,
)
from entrepot.systems.faith.rules import NO_RELIGION, CreedId, FaithRules
from entrepot.systems.faith.state import Faith, Religion


class HasReligion(Refusal, frozen=True):
    creed: CreedId


class CreedTaken(Refusal, frozen=True):
    creed: CreedId


class NoAffinityDue(Refusal, frozen=True): ...


class AffinityUnfit(Refusal, frozen=True):
    affinity: str
    creed: CreedId


def affinities_for(world: World, seat: Seat, creed: CreedId) -> list[str]:
    """Those of the capital's land at the founding, and then those that fit the first neighbour."""
    rules, religion = world.of(FaithRules), world.of(Faith).religions.get(creed)
    sphere = rules.sphere_of(creed)
    if religion:
        pair = ("any", "kin" if rules.sphere_of(religion.neighbour) == sphere else "stranger")
        unheld = (id for id in rules.affinities if id not in religion.affinities)
        return [id for id in unheld if rules.affinities[id].suits in pair]
    capital = capital_of(world, seat)
    land = (capital and land_at(world, capital.tile)) or homeland_of(world, seat)
    has_kin = sum(each.sphere == sphere for each in rules.creeds.values()) > 1
    return [
        id
        for id, affinity in rules.affinities.items()
        if land in (affinity.lands or [land]) and (has_kin or affinity.suits != "kin")
    ]


def _check_affinity(world: World, seat: Seat, creed: CreedId, affinity: str) -> Refusal | None:
    return (
        None if affinity in affinities_for(world, seat, creed) else AffinityUnfit(affinity, creed)
    )


def check_founder(world: World, seat: Seat) -> Refusal | None:
    if creed := creed_of(world, seat):
        return HasReligion(creed)
    civic = world.of(FaithRules).founding_civic
    return None if knows(world, seat, civic) else NeedsCivic(civic)


class FoundReligion(Command, frozen=True):
    """Take up a creed with its first affinity. Its first centre rises in the capital."""

    creed: CreedId
    affinity: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        rules = world.of(FaithRules)
        if self.creed not in rules.creeds:
            return Unknown("creed", self.creed)
        if self.affinity not in rules.affinities:
            return Unknown("affinity", self.affinity)
        if refusal := check_founder(world, seat):
            return refusal
        if self.creed in world.of(Faith).religions:
            return CreedTaken(self.creed)
        return _check_affinity(world, seat, self.creed, self.affinity)

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Faith).religions[self.creed] = Religion(seat, affinities=[self.affinity])
        enrolled(world, seat).creed = self.creed
        world.emit(ReligionFounded(seat, self.creed))
        world.emit(AffinityChosen(seat, self.creed, self.affinity))
        grant_beliefs(world)
        capital = capital_of(world, seat)
        if capital and free_urban_tiles(world, capital):
            raise_centre(world, seat, capital)


def affinity_is_due(world: World, seat: Seat) -> bool:
    if not is_founder(world, seat):
        return False
    religion = world.of(Faith).religions[creed_of(world, seat)]
    has_room = len(religion.affinities) < world.of(FaithRules).most_affinities
    return bool(
        religion.neighbour and has_room and affinities_for(world, seat, creed_of(world, seat))
    )


class ChooseAffinity(Command, frozen=True):
    """Pick the affinity that a religion gains on meeting its first neighbour."""

    affinity: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.affinity not in world.of(FaithRules).affinities:
            return Unknown("affinity", self.affinity)
        if not affinity_is_due(world, seat):
            return NoAffinityDue()
        if self.affinity in world.of(Faith).affinities_of(seat):
            return NoChange()
        return _check_affinity(world, seat, creed_of(world, seat), self.affinity)

    def apply(self, world: World, seat: Seat) -> None:
        creed = creed_of(world, seat)
        world.of(Faith).religions[creed].affinities.append(self.affinity)
        world.emit(AffinityChosen(seat, creed, self.affinity))
        grant_beliefs(world)


def notice_neighbours(world: World) -> None:
    for creed, religion in world.of(Faith).religions.items():
        if religion.neighbour or religion.founder == NOBODY:
            continue
        met = (creed_of(world, other) for other in world.nation(religion.founder).stances)
        religion.neighbour = next((each for each in met if each not in ("", creed)), NO_RELIGION)
        if affinity_is_due(world, religion.founder):
            world.emit(AffinityDue(religion.founder, creed))


def leave_religion(world: World, seat: Seat) -> None:
    """A founder's place passes to the earliest convert."""
    if creed := creed_of(world, seat):
        religion = world.of(Faith).religions[creed]
        staying = [member for member in religion.members() if member != seat]
        religion.founder, *religion.converts = staying or [NOBODY]
        record = enrolled(world, seat)
        record.creed, record.turns_held = "", 0


def join_religion(world: World, seat: Seat, creed: CreedId) -> None:
    leave_religion(world, seat)
    religion = world.of(Faith).religions[creed]
    religion.converts.append(seat)
    enrolled(world, seat).creed = creed
    world.emit(ReligionJoined(seat, religion.founder, creed))
    if not religion.had_convert:
        religion.had_convert = True
        world.emit(GiftDue(religion.founder))
    grant_beliefs(world)
