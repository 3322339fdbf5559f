"""The computer's answers to the Crown and the port."""

from entrepot.kernel import Command, Question
from entrepot.systems.europe import state as europe
from entrepot.systems.europe.crossing import AnswerCrossing
from entrepot.systems.europe.frigate import AnswerFrigate
from entrepot.systems.europe.immigration import ChooseImmigrant
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.mercenaries import AnswerMercenaries
from entrepot.systems.europe.play.boycotts import prefers_tea_party
from entrepot.systems.europe.purchases import ConfirmPurchase, unit_prices
from entrepot.systems.europe.taxes import AnswerTaxRaise
from entrepot.systems.europe.treasure import AnswerCarriage
from entrepot.systems.units.play.player import Player

MOST_TAX_FOR_A_FRIGATE = 40


def answer(player: Player, question: Question) -> Command | None:
    match question:
        case europe.TaxRaise():
            return AnswerTaxRaise(accept=not prefers_tea_party(player, question))
        case europe.FrigateOffer():
            return AnswerFrigate(player.nation.tax + question.points <= MOST_TAX_FOR_A_FRIGATE)
        case europe.MercenaryOffer():
            hire = _wants_mercenaries(player, question) and player.can(AnswerMercenaries(True))
            return AnswerMercenaries(hire)
        case europe.CarriageOffer():
            return AnswerCarriage(player.can(AnswerCarriage(True)))
        case europe.ImmigrantChoice():
            return ChooseImmigrant(_best_candidate(player))
        case europe.PurchaseOffer():
            prices = unit_prices(player.world, player.seat, question.type, question.count)
            return ConfirmPurchase(sum(prices) <= player.spare_gold)
        case europe.CrossingOffer():
            return AnswerCrossing(accept=False)
    return None


def _wants_mercenaries(player: Player, offer: europe.MercenaryOffer) -> bool:
    """A rebel spends its last coin on them, anyone else at war only half of what it has."""
    if player.nation.has_declared:
        return True
    nations = player.world.state.nations
    enemies = (n for n in nations if not n.out and player.world.at_war(player.seat, n.seat))
    return any(enemy.kind != "native" for enemy in enemies) and 2 * offer.price <= player.spare_gold


def _best_candidate(player: Player) -> int:
    rows = [player.rules.professions[c] for c in port_of(player.world, player.seat).candidates]
    return max(range(len(rows)), key=lambda slot: (rows[slot].price, rows[slot].rate))
