"""The questions that native nations and rumours put to a player."""

from entrepot.kernel import Action, QuestionView, World, action, name_of
from entrepot.kernel.words import tons_of
from entrepot.systems.peoples.alarm import has_treaty
from entrepot.systems.peoples.buying import AnswerWares, port_price
from entrepot.systems.peoples.claims import claimant
from entrepot.systems.peoples.contact import AnswerTreaty
from entrepot.systems.peoples.land import AnswerLandClaim, felt_trespass, land_price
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


def _people(world: World, village_id: int) -> str:
    village = world.state.villages.get(village_id)
    return world.nation(village.seat).name if village else "visitors"


def word_treaty(world: World, offer: TreatyOffer) -> QuestionView:
    name = world.nation(offer.people).name
    warning = (
        f"The {name} will take this as a threat of war, and will never teach you, "
        "sell you land, pay tribute or allow a mission. Refuse?"
    )
    return QuestionView(
        f"The {name}",
        f"The {name} have lived in this country since long before you came. "
        "Their envoys offer a treaty of peace, and will not offer it twice.",
        [
            action(world, offer.seat, "Accept the treaty", AnswerTreaty(True), key="1"),
            action(world, offer.seat, "Refuse", AnswerTreaty(False), key="2", confirm=warning),
        ],
    )


def word_land(world: World, claim: LandClaim) -> QuestionView:
    seat = claim.seat
    village = claimant(world, seat, claim.tile)
    if village is None:
        go_on = action(world, seat, "Go on with the work", AnswerLandClaim("take"), key="1")
        return QuestionView("Native land", "Nobody claims this land any longer.", [go_on])
    price = land_price(world, seat, village, claim.tile)
    alarm = felt_trespass(world, seat, village, claim.tile, claim.job if claim.unit else "")
    when = " when the work is done" if claim.unit else ""
    sells = has_treaty(world, village.seat, seat)
    terms = f"They will part with it for {price} gold." if sells else "They will not sell to you."
    return QuestionView(
        "Native land",
        f"This land belongs to the {world.nation(village.seat).name}. {terms} "
        f"Taking it raises their alarm by {alarm}{when}.",
        [
            action(world, seat, f"Pay {price} gold", AnswerLandClaim("pay"), key="1"),
            action(world, seat, "Take it", AnswerLandClaim("take"), key="2"),
            action(world, seat, "Leave it to them", AnswerLandClaim("cancel"), key="3"),
        ],
    )


def word_sale(world: World, offer: SaleOffer) -> QuestionView:
    seat, name = offer.seat, _people(world, offer.village)
    goods = tons_of(world, offer.tons, offer.good)
    verb = "raise their offer to" if offer.haggled else "offer"
    in_port = offer.tons * port_price(world, seat, offer.good)
    risk = "They may offer more, or lose patience and send you away."
    return QuestionView(
        f"Trade with the {name}",
        f"The {name} {verb} {offer.gold} gold, free of tax, for your {goods}. "
        f"Your port bids about {in_port} for as much.",
        [
            action(world, seat, f"Accept {offer.gold} gold", AnswerSale("accept"), key="1"),
            action(world, seat, "Haggle", AnswerSale("haggle"), key="2", hint=risk),
            action(
                world, seat, "Make it a gift", AnswerSale("give"), key="3", hint="Calms them more."
            ),
            action(world, seat, "Leave", AnswerSale("leave"), key="4"),
        ],
    )


def word_wares(world: World, offer: WaresOffer) -> QuestionView:
    seat, name = offer.seat, _people(world, offer.village)
    gold = world.nation(seat).gold
    actions: list[Action] = []
    for good, price in offer.prices.items():
        ware = name_of(world, good).lower()
        hint = f"Your port bids about {offer.tons * port_price(world, seat, good)} for as much."
        shortfall = f"You have only {gold} gold, and they will take offence. Go on?"
        actions += [
            action(
                world,
                seat,
                f"Buy {ware} for {price} gold",
                AnswerWares("buy", good),
                hint=hint,
                confirm=shortfall if gold < price else "",
            ),
            action(world, seat, f"Haggle over {ware}", AnswerWares("haggle", good)),
        ]
    actions.append(action(world, seat, "Buy nothing", AnswerWares("leave")))
    for number, each in enumerate(actions, 1):
        each.key = str(number)
    text = (
        f"The {name} will sell you {offer.tons} tons of one of their wares. You have {gold} gold."
    )
    return QuestionView(f"Trade with the {name}", text, actions)


def word_visitors(world: World, request: VisitorsRequest) -> QuestionView:
    seat, name = request.seat, _people(world, request.village)
    settlement = world.state.settlements.get(request.settlement)
    place = settlement.name if settlement else "your wagon"
    goods = tons_of(world, request.tons, request.good)
    if request.begging:
        text = f"The {name} have had a lean season, and ask {place} for {goods}."
        risk = "Any grudge of theirs will grow."
    else:
        text = f"The {name} come to {place} with grievances, and demand {goods}."
        risk = "Their settlement will take up arms against you."
    return QuestionView(
        f"A visit from the {name}",
        text,
        [
            action(world, seat, f"Give {goods}", AnswerVisitors(True), key="1", hint="Calms them."),
            action(world, seat, "Refuse", AnswerVisitors(False), key="2", hint=risk),
        ],
    )


def word_mounds(world: World, mounds: BurialMounds) -> QuestionView:
    return QuestionView(
        "Burial mounds",
        "The expedition has come upon burial mounds. There may be gold in them, but they are "
        "somebody's graves, and a nation that sees them opened will go to war.",
        [
            action(world, mounds.seat, "Leave them in peace", AnswerMounds(False), key="1"),
            action(world, mounds.seat, "Dig", AnswerMounds(True), key="2"),
        ],
    )
