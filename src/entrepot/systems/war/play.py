"""Answering envoys, and choosing loot."""

from entrepot.kernel import Command, Question
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.loot import TakeLoot, by_value
from entrepot.systems.war.state import Deal, LootOffered
from entrepot.systems.war.talks import AnswerEnvoy


def answer(player: Player, question: Question) -> Command | None:
    match question:
        case LootOffered():
            return TakeLoot(by_value(player.world, player.seat, question.goods))
        case Deal(recall="troops"):
            # Troops sent to port are long in coming back.
            return AnswerEnvoy(accept=False)
        case Deal():
            is_cheap = 2 * question.demanded.gold <= player.nation.gold
            return AnswerEnvoy(accept=is_cheap and player.can(AnswerEnvoy(accept=True)))
    return None
