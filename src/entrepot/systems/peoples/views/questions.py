"""The questions that native nations and rumours put to a player."""

from entrepot.core.texts import word
from entrepot.kernel import Action, QuestionView, World, action, say, text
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
    """A nation's name as the rules have it, so that a line can ask for its forms."""
    village = world.state.villages.get(village_id)
    return world.nation(village.seat).name if village else word("visitors")


def word_treaty(world: World, offer: TreatyOffer) -> QuestionView:
    warning = say(world, "peoples-treaty-warning", people=offer.people)
    return QuestionView(
        say(world, "peoples-treaty-title", people=offer.people),
        say(world, "peoples-treaty-offer", people=offer.people),
        [
            action(world, offer.seat, text("peoples-accept-treaty"), AnswerTreaty(True), key="1"),
            action(
                world,
                offer.seat,
                text("peoples-refuse"),
                AnswerTreaty(False),
                key="2",
                confirm=warning,
            ),
        ],
    )


def word_land(world: World, claim: LandClaim) -> QuestionView:
    seat = claim.seat
    village = claimant(world, seat, claim.tile)
    if village is None:
        go_on = action(world, seat, text("peoples-go-on"), AnswerLandClaim("take"), key="1")
        return QuestionView(text("peoples-land-title"), text("peoples-land-unclaimed"), [go_on])
    price = land_price(world, seat, village, claim.tile)
    alarm = felt_trespass(world, seat, village, claim.tile, claim.job if claim.unit else "")
    sells = has_treaty(world, village.seat, seat)
    terms = text("peoples-land-price", gold=price) if sells else text("peoples-land-not-for-sale")
    owner = say(world, "peoples-land-owner", people=village.seat)
    cost = text("peoples-land-alarm", alarm=alarm, later=bool(claim.unit))
    return QuestionView(
        text("peoples-land-title"),
        " ".join([owner, terms, cost]),
        [
            action(world, seat, text("peoples-pay", gold=price), AnswerLandClaim("pay"), key="1"),
            action(world, seat, text("peoples-take-it"), AnswerLandClaim("take"), key="2"),
            action(world, seat, text("peoples-leave-land"), AnswerLandClaim("cancel"), key="3"),
        ],
    )


def word_sale(world: World, offer: SaleOffer) -> QuestionView:
    seat, name = offer.seat, _people(world, offer.village)
    goods = tons_of(world, offer.tons, offer.good)
    in_port = offer.tons * port_price(world, seat, offer.good)
    risk = text("peoples-haggle-hint")
    bid = say(world, "peoples-bid", name=name, raised=offer.haggled, gold=offer.gold, goods=goods)
    return QuestionView(
        say(world, "peoples-trade-title", name=name),
        " ".join([bid, text("peoples-port-bids", gold=in_port)]),
        [
            action(
                world,
                seat,
                text("peoples-accept-bid", gold=offer.gold),
                AnswerSale("accept"),
                key="1",
            ),
            action(world, seat, text("peoples-haggle"), AnswerSale("haggle"), key="2", hint=risk),
            action(
                world,
                seat,
                text("peoples-make-gift"),
                AnswerSale("give"),
                key="3",
                hint=text("peoples-gift-hint"),
            ),
            action(world, seat, text("peoples-leave"), AnswerSale("leave"), key="4"),
        ],
    )


def word_wares(world: World, offer: WaresOffer) -> QuestionView:
    seat, name = offer.seat, _people(world, offer.village)
    gold = world.nation(seat).gold
    actions: list[Action] = []
    for good, price in offer.prices.items():
        hint = text("peoples-port-bids", gold=offer.tons * port_price(world, seat, good))
        shortfall = text("peoples-cannot-pay", gold=gold)
        actions += [
            action(
                world,
                seat,
                say(world, "peoples-buy-ware", good=good, gold=price),
                AnswerWares("buy", good),
                hint=hint,
                confirm=shortfall if gold < price else "",
            ),
            action(
                world,
                seat,
                say(world, "peoples-haggle-over", good=good),
                AnswerWares("haggle", good),
            ),
        ]
    actions.append(action(world, seat, text("peoples-buy-nothing"), AnswerWares("leave")))
    for number, each in enumerate(actions, 1):
        each.key = str(number)
    said = say(world, "peoples-wares-offer", name=name, tons=offer.tons, gold=gold)
    return QuestionView(say(world, "peoples-trade-title", name=name), said, actions)


def word_visitors(world: World, request: VisitorsRequest) -> QuestionView:
    seat, name = request.seat, _people(world, request.village)
    settlement = world.state.settlements.get(request.settlement)
    where = {"place": settlement.name if settlement else "", "at_wagon": settlement is None}
    goods = tons_of(world, request.tons, request.good)
    if request.begging:
        said = say(world, "peoples-begging", name=name, goods=goods, **where)
        risk = text("peoples-begging-risk")
    else:
        said = say(world, "peoples-demanding", name=name, goods=goods, **where)
        risk = text("peoples-demand-risk")
    return QuestionView(
        say(world, "peoples-visit-title", name=name),
        said,
        [
            action(
                world,
                seat,
                text("peoples-give", goods=goods),
                AnswerVisitors(True),
                key="1",
                hint=text("peoples-give-hint"),
            ),
            action(world, seat, text("peoples-refuse"), AnswerVisitors(False), key="2", hint=risk),
        ],
    )


def word_mounds(world: World, mounds: BurialMounds) -> QuestionView:
    return QuestionView(
        text("peoples-mounds-title"),
        text("peoples-mounds"),
        [
            action(world, mounds.seat, text("peoples-leave-mounds"), AnswerMounds(False), key="1"),
            action(world, mounds.seat, text("peoples-dig"), AnswerMounds(True), key="2"),
        ],
    )
