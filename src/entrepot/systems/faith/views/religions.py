"""The faith screen's first page: founding a religion, and how all of them stand."""

from collections import Counter

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Action, Breakdown, View, World, action, name_of, text, translated, words
from entrepot.systems.faith.believers import believer, creed_of
from entrepot.systems.faith.offerings import offerings
from entrepot.systems.faith.powers import powers_of
from entrepot.systems.faith.religions import (
    ChooseAffinity,
    affinities_for,
    affinity_is_due,
    check_founder,
)
from entrepot.systems.faith.rules import CreedId, FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.victory import census, points
from entrepot.systems.faith.views.common import CreedTag, tag
from entrepot.systems.faith.views.notes import belief_is_due


class AffinityCard(View):
    id: str
    name: str
    about: str
    choose: Action | None = None


class CreedChoice(View):
    creed: CreedTag
    sphere: str
    affinities: list[AffinityCard]


class Founding(View):
    refusal: str | None
    creeds: list[CreedChoice]


class ReligionRow(View):
    creed: CreedTag
    sphere: str
    members: list[Seat]
    """The founder first."""
    affinities: list[AffinityCard]
    followers: int
    powers: int
    points: Breakdown
    turns_held: int


class GrudgeRow(View):
    sphere: str
    against: str
    losses: int
    roused: bool


class FaithView(View):
    own: ReligionRow | None
    founding: Founding | None
    affinities_due: list[AffinityCard]
    belief_due: bool
    income: dict[str, Breakdown]
    religions: list[ReligionRow]
    legacy_at: int
    victory_at: int
    victory_turns: int
    victory_from: str
    powers_for_legacy: int
    grudges: list[GrudgeRow]
    roused_at: int
    roused_strength: int


def faith_view(world: World, seat: Seat) -> FaithView:
    rules, faith, people = world.of(FaithRules), world.of(Faith), census(world)
    rows = {creed: _religion(world, creed, people) for creed in faith.religions}
    own = rows.get(creed_of(world, seat))
    return FaithView(
        own=own,
        founding=None if own else _founding(world, seat),
        affinities_due=_affinities_due(world, seat),
        belief_due=belief_is_due(world, seat),
        income=offerings(world, seat),
        religions=sorted(rows.values(), key=lambda row: -row.points.total),
        legacy_at=rules.victory.legacy,
        victory_at=rules.victory.victory,
        victory_turns=rules.victory.turns,
        victory_from=world.rules.calendar.date(rules.victory.from_turn),
        powers_for_legacy=rules.powers.legacy,
        grudges=[
            GrudgeRow(
                name_of(world, grudge.sphere),
                name_of(world, grudge.against),
                grudge.losses,
                grudge.losses >= rules.defender.roused_at,
            )
            for grudge in faith.grudges
        ],
        roused_at=rules.defender.roused_at,
        roused_strength=rules.defender.strength,
    )


def _affinity(world: World, affinity: str, choose: Action | None = None) -> AffinityCard:
    rules = world.of(FaithRules).affinities[affinity]
    name, about = (translated(world.rules, each) for each in (rules.name, rules.about))
    return AffinityCard(affinity, name, about, choose)


def _affinities_due(world: World, seat: Seat) -> list[AffinityCard]:
    if not affinity_is_due(world, seat):
        return []
    return [
        _affinity(
            world,
            id,
            action(
                world,
                seat,
                text("faith-choose-affinity", name=name_of(world, id)),
                ChooseAffinity(id),
            ),
        )
        for id in affinities_for(world, seat, creed_of(world, seat))
    ]


def _founding(world: World, seat: Seat) -> Founding:
    rules, refusal = world.of(FaithRules), check_founder(world, seat)
    return Founding(
        words(world, refusal) if refusal else None,
        [
            CreedChoice(
                tag(world, creed),
                name_of(world, rules.sphere_of(creed)),
                [_affinity(world, id) for id in affinities_for(world, seat, creed)],
            )
            for creed in rules.creeds
            if creed not in world.of(Faith).religions
        ],
    )


def _religion(world: World, creed: CreedId, people: Counter[CreedId]) -> ReligionRow:
    religion = world.of(Faith).religions[creed]
    return ReligionRow(
        tag(world, creed),
        name_of(world, world.of(FaithRules).sphere_of(creed)),
        religion.members(),
        [_affinity(world, affinity) for affinity in religion.affinities],
        people[creed],
        len(powers_of(world, creed)),
        points(world, creed, people),
        0 if religion.founder == NOBODY else believer(world, religion.founder).turns_held,
    )
