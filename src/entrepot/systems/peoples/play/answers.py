"""Answers to native nations, and to burial mounds."""

from entrepot.kernel import Command, Question
from entrepot.systems.peoples.buying import AnswerWares, port_price
from entrepot.systems.peoples.contact import AnswerTreaty
from entrepot.systems.peoples.land import AnswerLandClaim
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.rumours import AnswerMounds
from entrepot.systems.peoples.selling import AnswerSale
from entrepot.systems.peoples.state import (
    BurialMounds,
    LandClaim,
    SaleOffer,
    TreatyOffer,
    VisitorsRequest,
    WaresOffer,
)
from entrepot.systems.peoples.visits import AnswerVisitors
from entrepot.systems.units.play.player import Player

# Digging risks a war with whoever lives within about this many steps.
_WATCHED_FROM = 10


def answer(player: Player, question: Question) -> Command | None:
    match question:
        case TreatyOffer():
            return AnswerTreaty(accept=True)
        case LandClaim():
            pay = AnswerLandClaim("pay")
            return pay if player.can(pay) else AnswerLandClaim("cancel")
        case SaleOffer():
            return AnswerSale("accept")
        case WaresOffer():
            return _choose_ware(player, question)
        case VisitorsRequest():
            stingy = player.nation.id in player.rules.of(PeoplesRules).visits.refused_food_by
            return AnswerVisitors(give=player.nation.unaided or not (stingy and question.begging))
        case BurialMounds():
            return AnswerMounds(dig=not _has_neighbours(player, question))
    return None


def _choose_ware(player: Player, offer: WaresOffer) -> Command:
    """Whatever would sell in port for half as much again."""

    def margin(good: str) -> int:
        return 2 * offer.tons * port_price(player.world, player.seat, good) - 3 * offer.prices[good]

    best = max(offer.prices, key=margin)
    buy = AnswerWares("buy", best)
    worthwhile = margin(best) > 0 and offer.prices[best] <= player.spare_gold
    return buy if worthwhile and player.can(buy) else AnswerWares("leave")


def _has_neighbours(player: Player, mounds: BurialMounds) -> bool:
    world = player.world
    return any(
        world.nation(site.seat).kind == "native"
        and world.grid.steps(tile, mounds.tile) <= _WATCHED_FROM >> mounds.skill
        for tile, site in player.nation.chart.sites.items()
    )
