"""The Crown's and the port's questions, in words."""

from entrepot.kernel import Command, Question, QuestionView, World, action, name_of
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

Wording = tuple[str, str, list[tuple[str, Command]]]


def word_question(world: World, question: Question) -> QuestionView | None:
    wording = _wording(world, question)
    if wording is None:
        return None
    title, text, answers = wording
    actions = [
        action(world, question.seat, label, command, key=str(number))
        for number, (label, command) in enumerate(answers, start=1)
    ]
    return QuestionView(title, text, actions)


def _wording(world: World, question: Question) -> Wording | None:
    match question:
        case europe.TaxRaise():
            return _tax_raise(world, question)
        case europe.FrigateOffer():
            return (
                "The King's frigate",
                "Enemy warships are off your coast. The King will send a frigate, "
                f"and raise the tax rate by {question.points} points for it.",
                [("Take the frigate", AnswerFrigate(True)), ("Decline", AnswerFrigate(False))],
            )
        case europe.MercenaryOffer():
            return _mercenaries(world, question)
        case europe.CarriageOffer():
            return (
                "Carriage for a treasure",
                f"The King's ships will carry this treasure home for {question.percent}% of it. "
                "You may ask them later, or fetch it with a galleon of your own.",
                [("Send it home", AnswerCarriage(True)), ("Keep it here", AnswerCarriage(False))],
            )
        case europe.ImmigrantChoice():
            candidates = enumerate(port_of(world, question.seat).candidates)
            return (
                "An emigrant",
                "One of those who wait for passage will come free. Which shall it be?",
                [(name_of(world, who), ChooseImmigrant(slot)) for slot, who in candidates],
            )
        case europe.PurchaseOffer():
            return _purchase(world, question)
        case europe.CrossingOffer():
            port = port_name(world, question.seat)
            return (
                "The high seas",
                f"From here the ship can make the crossing to {port}.",
                [(f"Sail for {port}", AnswerCrossing(True)), ("Stay", AnswerCrossing(False))],
            )
    return None


def _place(world: World, settlement: int) -> str:
    colony = world.state.settlements.get(settlement)
    return colony.name if colony else "the coast"


def _tax_raise(world: World, demand: europe.TaxRaise) -> Wording:
    rate = world.nation(demand.seat).tax
    good = name_of(world, demand.good).lower()
    occasion = name_of(world, demand.occasion)
    return (
        "The King raises taxes",
        f"On account of {occasion[:1].lower()}{occasion[1:]}, the rate is to go from {rate}% to "
        f"{rate + demand.points}%. Instead, {_place(world, demand.settlement)} could throw "
        f"{party_tons(world, demand.good, demand.settlement)} tons of {good} into the harbour and "
        f"gain as many bells. The port would then boycott {good} until you paid back taxes, "
        f"{back_taxes(world, demand.seat, demand.good):,} gold at today's price.",
        [("Accept the raise", AnswerTaxRaise(True)), ("Hold a tea party", AnswerTaxRaise(False))],
    )


def _mercenaries(world: World, offer: europe.MercenaryOffer) -> Wording:
    seller = "Your own Crown" if offer.other == offer.seat else world.nation(offer.other).name
    troops = f"{offer.troops} veteran dragoon{'s' * (offer.troops > 1)}"
    guns = f" and {offer.artillery} artillery" if offer.artillery else ""
    return (
        "Mercenaries for hire",
        f"{seller} offers {troops}{guns} for {offer.price:,} gold, "
        f"to land at {_place(world, offer.settlement)}.",
        [("Hire them", AnswerMercenaries(True)), ("Decline", AnswerMercenaries(False))],
    )


def _purchase(world: World, offer: europe.PurchaseOffer) -> Wording:
    text = f"Buy {offer.count} × {name_of(world, offer.type)} for {offer.price:,} gold?"
    if declining_costs(world, offer.type):
        text += " Now that you have asked, the price goes up even if you decline."
    return "A purchase", text, [("Buy", ConfirmPurchase(True)), ("Decline", ConfirmPurchase(False))]
