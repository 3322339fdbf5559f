"""The questions of war and diplomacy, in words."""

from entrepot.core.ids import NOBODY
from entrepot.kernel import QuestionView, World, action, listed, name_of, phrase, say, text
from entrepot.kernel.words import tons_of
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.units.views import lots
from entrepot.systems.war.loot import TakeLoot, by_value
from entrepot.systems.war.stances import has_peacemaker, truce_left
from entrepot.systems.war.standing import troops_beside
from entrepot.systems.war.state import Deal, LootOffered, Terms
from entrepot.systems.war.talks import AnswerEnvoy, AnswerPeaceDeal


def word_envoy(world: World, question: Deal) -> QuestionView:
    seat, other = question.seat, question.other
    slight = "" if has_peacemaker(world, seat, other) else text("war-refusal-offends")
    match question.topic:
        case "recall_privateers":
            lines = [say(world, "war-envoy-privateers", other=other), slight]
            yes, no = text("war-recall-privateers"), text("war-deny")
        case "withdraw":
            count = len(troops_beside(world, seat, other))
            lines = [say(world, "war-envoy-withdraw", other=other, count=count), slight]
            yes, no = text("war-withdraw"), text("war-stand-fast")
        case "tribute":
            lines = [say(world, "war-envoy-tribute", other=other, gold=question.demanded.gold)]
            yes, no = text("war-pay", gold=question.demanded.gold), text("war-refuse")
        case "treaty":
            lines = [say(world, "war-envoy-treaty", other=other)]
            yes, no = text("war-sign"), text("war-decline")
        case None:
            facts = {
                "offered": terms_in_words(world, question.offered),
                "demanded": terms_in_words(world, question.demanded),
            }
            lines = [say(world, "war-envoy-deal", other=other, peace=question.peace, **facts)]
            yes, no = text("war-agree"), text("war-decline")
            if truce_left(world, seat, question.demanded.war_on):
                lines.append(text("war-deal-breaks-truce"))
    are_terms = question.peace and not question.topic
    answer = AnswerPeaceDeal if are_terms else AnswerEnvoy
    answers = [
        action(world, seat, yes, answer(accept=True), key="y"),
        action(world, seat, no, answer(accept=False), key="n"),
    ]
    return QuestionView(
        text("war-peace-title") if are_terms else say(world, "war-envoy-title", other=other),
        " ".join(filter(None, lines)),
        answers,
    )


def word_loot(world: World, question: LootOffered) -> QuestionView:
    seat, goods = question.seat, question.goods
    ranked = by_value(world, seat, goods)
    cargo = listed(lots(world, {good: goods[good] for good in ranked}))
    holds = free_holds(world, world.state.units[question.unit])
    said = text("war-loot-offer", cargo=cargo, holds=holds)
    answers = [
        action(world, seat, name_of(world, good), TakeLoot([good, *ranked])) for good in ranked
    ]
    answers.append(action(world, seat, text("war-take-nothing"), TakeLoot([])))
    return QuestionView(text("war-loot-title"), said, answers)


def terms_in_words(world: World, terms: Terms) -> str:
    sites = map(world.state.settlements.get, terms.settlements)
    items = [
        terms.gold and text("units-gold", gold=terms.gold),
        terms.gold_a_turn and text("war-terms-gold-a-turn", gold=terms.gold_a_turn),
        *(tons_of(world, tons, good) for good, tons in terms.goods.items()),
        terms.chart and text("war-terms-chart"),
        *(site.name if site else text("war-terms-lost-settlement") for site in sites),
        *(name_of(world, each) for each in terms.relics),
        terms.war_on != NOBODY and phrase(world, "war-terms-war", other=terms.war_on),
        terms.defence and text("war-terms-pledge"),
    ]
    return listed([item for item in items if isinstance(item, str)]) or text("war-terms-nothing")
