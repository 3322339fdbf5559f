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


def _view(
    world: World, question: Question, title: str, text: str, *answers: tuple[str, Command]
) -> QuestionView:
    numbered = enumerate(answers, start=1)
    actions = [action(world, question.seat, *answer, key=str(n)) for n, answer in numbered]
    return QuestionView(title, text, actions)


def word_frigate(world: World, offer: europe.FrigateOffer) -> QuestionView:
    text = (
        "Enemy warships are off your coast. The King will send a frigate, "
        f"and raise the tax rate by {offer.points} points for it."
    )
    answers = [("Take the frigate", AnswerFrigate(True)), ("Decline", AnswerFrigate(False))]
    return _view(world, offer, "The King's frigate", text, *answers)


def word_carriage(world: World, offer: europe.CarriageOffer) -> QuestionView:
    text = (
        f"The King's ships will carry this treasure home for {offer.percent}% of it. "
        "You may ask them later, or fetch it with a galleon of your own."
    )
    answers = [("Send it home", AnswerCarriage(True)), ("Keep it here", AnswerCarriage(False))]
    return _view(world, offer, "Carriage for a treasure", text, *answers)


def word_emigrant(world: World, choice: europe.ImmigrantChoice) -> QuestionView:
    text = "One of those who wait for passage will come free. Which shall it be?"
    candidates = enumerate(port_of(world, choice.seat).candidates)
    answers = [(name_of(world, who), ChooseImmigrant(slot)) for slot, who in candidates]
    return _view(world, choice, "An emigrant", text, *answers)


def word_crossing(world: World, offer: europe.CrossingOffer) -> QuestionView:
    port = port_name(world, offer.seat)
    text = f"From here the ship can make the crossing to {port}."
    answers = [(f"Sail for {port}", AnswerCrossing(True)), ("Stay", AnswerCrossing(False))]
    return _view(world, offer, "The high seas", text, *answers)


def _place(world: World, settlement: int) -> str:
    colony = world.state.settlements.get(settlement)
    return colony.name if colony else "the coast"


def word_tax_raise(world: World, demand: europe.TaxRaise) -> QuestionView:
    rate = world.nation(demand.seat).tax
    good = name_of(world, demand.good).lower()
    occasion = name_of(world, demand.occasion)
    text = (
        f"On account of {occasion[:1].lower()}{occasion[1:]}, the rate is to go from {rate}% to "
        f"{rate + demand.points}%. Instead, {_place(world, demand.settlement)} could throw "
        f"{party_tons(world, demand.good, demand.settlement)} tons of {good} into the harbour and "
        f"gain as many bells. The port would then boycott {good} until you paid back taxes, "
        f"{back_taxes(world, demand.seat, demand.good):,} gold at today's price."
    )
    accept, party = ("Accept the raise", AnswerTaxRaise(True)), AnswerTaxRaise(False)
    return _view(world, demand, "The King raises taxes", text, accept, ("Hold a tea party", party))


def word_mercenaries(world: World, offer: europe.MercenaryOffer) -> QuestionView:
    seller = "Your own Crown" if offer.other == offer.seat else world.nation(offer.other).name
    troops = f"{offer.troops} veteran dragoon{'s' * (offer.troops > 1)}"
    guns = f" and {offer.artillery} artillery" if offer.artillery else ""
    place = _place(world, offer.settlement)
    text = f"{seller} offers {troops}{guns} for {offer.price:,} gold, to land at {place}."
    answers = [("Hire them", AnswerMercenaries(True)), ("Decline", AnswerMercenaries(False))]
    return _view(world, offer, "Mercenaries for hire", text, *answers)


def word_purchase(world: World, offer: europe.PurchaseOffer) -> QuestionView:
    text = f"Buy {offer.count} × {name_of(world, offer.type)} for {offer.price:,} gold?"
    if declining_costs(world, offer.type):
        text += " Now that you have asked, the price goes up even if you decline."
    answers = [("Buy", ConfirmPurchase(True)), ("Decline", ConfirmPurchase(False))]
    return _view(world, offer, "A purchase", text, *answers)
