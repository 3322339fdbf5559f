"""The questions of war and diplomacy, in words."""

from entrepot.core.ids import NOBODY
from entrepot.kernel import QuestionView, World, action, listed, name_of
from entrepot.kernel.words import tons_of
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.war.loot import TakeLoot, by_value
from entrepot.systems.war.stances import has_peacemaker, truce_left
from entrepot.systems.war.standing import troops_beside
from entrepot.systems.war.state import Deal, LootOffered, Terms
from entrepot.systems.war.talks import AnswerEnvoy, AnswerPeaceDeal


def word_envoy(world: World, question: Deal) -> QuestionView:
    seat, rival = question.seat, world.nation(question.other)
    is_forgiving = has_peacemaker(world, seat, rival.seat)
    slight = "" if is_forgiving else " If you refuse, they will hold it against you."
    match question.topic:
        case "recall_privateers":
            text = f"Privateers have preyed on {rival.adjective} ships, and you are suspected. "
            text += f"The envoy asks that all of yours be sent to your home port.{slight}"
            yes, no = "Recall the privateers", "Deny everything"
        case "withdraw":
            count = len(troops_beside(world, seat, rival.seat))
            text = f"You have troops beside {rival.adjective} colonies ({count} in all). "
            text += f"The envoy asks that they be sent to your home port.{slight}"
            yes, no = "Withdraw them", "Stand fast"
        case "tribute":
            text = f"{rival.name} demands {question.demanded.gold} gold as the price of peace. "
            text += "To refuse means war."
            yes, no = f"Pay {question.demanded.gold} gold", "Refuse"
        case "treaty":
            text = f"{rival.name} is ready to sign a treaty of peace. Without one, either of you "
            text += "may attack the other, and forts fire on passing ships."
            yes, no = "Sign the treaty", "Decline"
        case None:
            text = f"{rival.name} proposes {'peace' if question.peace else 'a deal'}. They offer "
            text += f"{terms_in_words(world, question.offered)}, and ask "
            text += f"{terms_in_words(world, question.demanded)} of you."
            yes, no = "Agree", "Decline"
            if truce_left(world, seat, question.demanded.war_on):
                text += " That war would break your truce, and you would be distrusted for it."
    are_terms = question.peace and not question.topic
    answer = AnswerPeaceDeal if are_terms else AnswerEnvoy
    answers = [
        action(world, seat, yes, answer(accept=True), key="y"),
        action(world, seat, no, answer(accept=False), key="n"),
    ]
    return QuestionView(
        "Terms of peace" if are_terms else f"An envoy of {rival.name}", text, answers
    )


def word_loot(world: World, question: LootOffered) -> QuestionView:
    seat, goods = question.seat, question.goods
    ranked = by_value(world, seat, goods)
    cargo = listed([f"{goods[good]} {name_of(world, good).lower()}" for good in ranked])
    holds = free_holds(world, world.state.units[question.unit])
    text = (
        f"The beaten ship carried {cargo}, which is more than you have room for (free holds: "
        f"{holds}). Choose what comes aboard first; the most valuable of the rest follows."
    )
    answers = [
        action(world, seat, name_of(world, good), TakeLoot([good, *ranked])) for good in ranked
    ]
    answers.append(action(world, seat, "Take nothing", TakeLoot([])))
    return QuestionView("A prize", text, answers)


def terms_in_words(world: World, terms: Terms) -> str:
    sites = map(world.state.settlements.get, terms.settlements)
    items = [
        terms.gold and f"{terms.gold:,} gold",
        terms.gold_a_turn and f"{terms.gold_a_turn:,} gold a turn",
        *(tons_of(world, tons, good) for good, tons in terms.goods.items()),
        terms.chart and "a copy of the chart",
        *(site.name if site else "a settlement that is no more" for site in sites),
        *(name_of(world, each) for each in terms.relics),
        terms.war_on != NOBODY and f"war on {world.nation(terms.war_on).name}",
        terms.defence and "a pledge of defence",
    ]
    return listed([item for item in items if isinstance(item, str)]) or "nothing"
