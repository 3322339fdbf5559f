"""How a computer player negotiates: endeavours and gifts."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command
from entrepot.systems.diplomacy.city_states import known_city_states
from entrepot.systems.diplomacy.endeavours import AnswerEndeavour, ProposeEndeavour
from entrepot.systems.diplomacy.friendship import Befriend, known_peoples
from entrepot.systems.diplomacy.gifts import GiveRelic, gives_relics
from entrepot.systems.diplomacy.records import check_wait
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import EndeavourProposed
from entrepot.systems.faith.believers import founder_of
from entrepot.systems.faith.play.doctrine import prevailing_religion
from entrepot.systems.faith.relics import relics_of
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.victory import standing
from entrepot.systems.peoples.alarm import alarm_of
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import partners

REVIEW_TURNS = 4
WORRYING_ALARM = 25
SPARE_INFLUENCE = 100
DANGER = 20
"""Points short of the religious victory."""


def negotiate(player: Player) -> None:
    world, seat = player.world, player.seat
    if not player.every(REVIEW_TURNS):
        return
    regards = {
        other: relation(world, other, seat).total
        for other in partners(world, seat)
        if world.at_peace(seat, other)
    }
    founder = founder_of(world, prevailing_religion(player))
    if founder in regards and not _nears_victory(player, founder):
        for name, endeavour in player.rules.of(DiplomacyRules).endeavours.items():
            if endeavour.converts:
                player.do(ProposeEndeavour(founder, name))
    _befriend(player)
    _propose_endeavour(player, regards)
    _give_relic(player, regards)


def _nears_victory(player: Player, founder: Seat) -> bool:
    """A convert's beliefs count for the founder, and nobody joins to hand over the game."""
    return (
        standing(player.world, founder).total
        >= player.rules.of(FaithRules).victory.victory - DANGER
    )


def _befriend(player: Player) -> None:
    if player.nation.influence >= SPARE_INFLUENCE:
        any(player.do(Befriend(state)) for state in known_city_states(player.world, player.seat))
    for people in known_peoples(player.world, player.seat):
        if alarm_of(player.world, people, player.seat) >= WORRYING_ALARM:
            player.do(Befriend(people))


def _propose_endeavour(player: Player, regards: dict[Seat, int]) -> None:
    world, endeavours = player.world, player.rules.of(DiplomacyRules).endeavours
    proposals = [
        ProposeEndeavour(other, name)
        for other, regard in regards.items()
        for name, endeavour in endeavours.items()
        if not endeavour.converts and regard >= endeavour.welcome_at
    ]
    proposals = player.dice.shuffled(proposals)
    if most_colonies(world, player.seat):
        # The plague's survivor lives by its outposts, so it wants charter points, and cheaply.
        proposals.sort(
            key=lambda each: (
                bool(check_wait(world, player.seat, each.other, "charter_points")),
                endeavours[each.endeavour].influence,
            )
        )
    any(map(player.do, proposals))


def _give_relic(player: Player, regards: dict[Seat, int]) -> None:
    """A relic to spare buys the goodwill of the neighbour who has least."""
    relics = relics_of(player.world, player.seat)
    if gives_relics(player.world, player.seat) and len(relics) > 1 and regards:
        coldest = min(regards, key=regards.__getitem__)
        if regards[coldest] < 0:
            player.do(GiveRelic(relics[-1], coldest))


def answer_proposal(player: Player, question: EndeavourProposed) -> Command:
    regard = relation(player.world, player.seat, question.other).total
    welcome = regard >= player.rules.of(DiplomacyRules).endeavours[question.endeavour].welcome_at
    return AnswerEndeavour(welcome and player.can(AnswerEndeavour(True)))
