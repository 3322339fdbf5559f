"""The Crown's and the port's questions, in words."""

from entrepot.kernel import Command, Question, QuestionView, World, action, name_of, say, text
from entrepot.kernel.glossary import as_common_noun
from entrepot.systems.europe import state as europe
from entrepot.systems.europe.boycotts import back_taxes, party_tons
from entrepot.systems.europe.crossing import AnswerCrossing
from entrepot.systems.europe.frigate import AnswerFrigate
from entrepot.systems.europe.immigration import ChooseImmigrant
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.mercenaries import AnswerMercenaries
from entrepot.systems.europe.ports import port_name
from entrepot.systems.europe.purchases import ConfirmPurchase, declining_costs
from entrepot.systems.europe.taxes import AnswerTaxRaise
from entrepot.systems.europe.treasure import AnswerCarriage


def _view(
    world: World, question: Question, title: str, said: str, *answers: tuple[str, Command]
) -> QuestionView:
    numbered = enumerate(answers, start=1)
    actions = [action(world, question.seat, *answer, key=str(n)) for n, answer in numbered]
    return QuestionView(title, said, actions)


def word_frigate(world: World, offer: europe.FrigateOffer) -> QuestionView:
    said = text("europe-frigate-offer", points=offer.points)
    answers = [
        (text("europe-take-frigate"), AnswerFrigate(True)),
        (text("europe-decline"), AnswerFrigate(False)),
    ]
    return _view(world, offer, text("europe-frigate-title"), said, *answers)


def word_carriage(world: World, offer: europe.CarriageOffer) -> QuestionView:
    said = text("europe-carriage-offer", percent=offer.percent)
    answers = [
        (text("europe-accept-carriage"), AnswerCarriage(True)),
        (text("europe-refuse-carriage"), AnswerCarriage(False)),
    ]
    return _view(world, offer, text("europe-carriage-title"), said, *answers)


def word_emigrant(world: World, choice: europe.ImmigrantChoice) -> QuestionView:
    said = text("europe-emigrant-choice")
    candidates = enumerate(port_of(world, choice.seat).candidates)
    answers = [(name_of(world, who), ChooseImmigrant(slot)) for slot, who in candidates]
    return _view(world, choice, text("europe-emigrant-title"), said, *answers)


def word_crossing(world: World, offer: europe.CrossingOffer) -> QuestionView:
    port = port_name(world, offer.seat)
    said = text("europe-crossing-offer", port=port)
    answers = [
        (text("europe-sail-for", port=port), AnswerCrossing(True)),
        (text("europe-stay"), AnswerCrossing(False)),
    ]
    return _view(world, offer, text("europe-crossing-title"), said, *answers)


def _place(world: World, settlement: int) -> str:
    colony = world.state.settlements.get(settlement)
    return colony.name if colony else text("europe-the-coast")


def word_tax_raise(world: World, demand: europe.TaxRaise) -> QuestionView:
    rate = world.nation(demand.seat).tax
    occasion = name_of(world, demand.occasion)
    said = say(
        world,
        "europe-tax-demand",
        occasion=as_common_noun(occasion[:1]) + occasion[1:],
        rate=rate,
        raised=rate + demand.points,
        place=_place(world, demand.settlement),
        tons=party_tons(world, demand.good, demand.settlement),
        good=demand.good,
        back_taxes=back_taxes(world, demand.seat, demand.good),
    )
    accept, party = (text("europe-accept-raise"), AnswerTaxRaise(True)), AnswerTaxRaise(False)
    return _view(
        world, demand, text("europe-tax-title"), said, accept, (text("europe-tea-party"), party)
    )


def word_mercenaries(world: World, offer: europe.MercenaryOffer) -> QuestionView:
    said = say(
        world,
        "europe-mercenaries-offer",
        other=offer.other,
        is_own=offer.other == offer.seat,
        troops=offer.troops,
        artillery=offer.artillery,
        price=offer.price,
        place=_place(world, offer.settlement),
    )
    answers = [
        (text("europe-hire-them"), AnswerMercenaries(True)),
        (text("europe-decline"), AnswerMercenaries(False)),
    ]
    return _view(world, offer, text("europe-mercenaries-title"), said, *answers)


def word_purchase(world: World, offer: europe.PurchaseOffer) -> QuestionView:
    said = text(
        "europe-purchase-offer",
        count=offer.count,
        name=name_of(world, offer.type),
        price=offer.price,
    )
    if declining_costs(world, offer.type):
        said += " " + text("europe-purchase-warning")
    answers = [
        (text("europe-confirm-purchase"), ConfirmPurchase(True)),
        (text("europe-decline"), ConfirmPurchase(False)),
    ]
    return _view(world, offer, text("europe-purchase-title"), said, *answers)
