"""Answering envoys, and choosing loot or a side."""

from entrepot.ai.player import Player
from entrepot.model.base import Command, Question
from entrepot.model.independence import SideAwaited
from entrepot.model.treaties import EnvoyWaiting
from entrepot.model.war import LootOffered
from entrepot.systems.colonial_war.halves import halves
from entrepot.systems.colonial_war.outbreak import ChooseSide
from entrepot.systems.war.loot import TakeLoot, by_value
from entrepot.systems.war.talks import AnswerEnvoy


def answer(player: Player, question: Question) -> Command | None:
    match question:
        case SideAwaited():
            both = halves(player.world, player.seat)
            people = {
                side: sum(each.population for each in both[side].settlements) for side in both
            }
            return ChooseSide(max(people, key=lambda side: people[side]))
        case LootOffered():
            return TakeLoot(by_value(player.world, player.seat, question.goods))
        case EnvoyWaiting(topic="withdraw"):
            # Troops sent to port are long in coming back.
            return AnswerEnvoy(accept=False)
        case EnvoyWaiting():
            return AnswerEnvoy(accept=2 * question.gold <= player.nation.gold)
    return None
