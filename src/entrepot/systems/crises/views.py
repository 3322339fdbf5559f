"""The crisis screen, and the crisis's questions."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import (
    Action,
    Breakdown,
    Gauge,
    QuestionView,
    Settlement,
    View,
    World,
    action,
    clamp,
    name_of,
    say,
    text,
    translated,
)
from entrepot.systems.crises import dark_age, revolution, tulips
from entrepot.systems.crises.concessions import Concede, concessions_at, has_conceded
from entrepot.systems.crises.rules import REVOLUTION, CrisisRules
from entrepot.systems.crises.state import ConcessionDemanded, Crisis, DarkAgeOffer


class CrisisSummary(View):
    name: str
    about: str


class ConcessionRow(View):
    name: str
    about: str
    adopted: bool


class StageRow(View):
    date: str
    concessions: list[ConcessionRow]


class AgitationRow(View):
    settlement: SettlementId
    name: str
    agitation: int
    gain: Breakdown
    turns: int | None


class UprisingView(View):
    boiling_point: int
    stages: list[StageRow]
    settlements: list[AgitationRow]
    lost: list[str]
    dark_age_terms: str
    dark_age: Action | None
    """None once it has been chosen."""
    usurpers: list[Seat]


class BulbOrders(View):
    crash_percent: int
    most: int
    terms: str
    actions: list[Action]


class ManiaView(View):
    first_turn: int
    prices: list[int]
    contracts: int
    worth: int
    outlay: int
    regret: int
    """The happiness that a crash would cost, or has cost, each homeland city."""
    order: int
    trading: BulbOrders | None


class CrisisView(View):
    state: str
    crises: list[CrisisSummary]
    """The one that has begun, or those that might."""
    uprising: UprisingView | None = None
    mania: ManiaView | None = None


def crisis_view(world: World, seat: Seat, contracts: int = 5) -> CrisisView | None:
    if not world.uses("crises"):
        return None
    crisis, rules, date = world.of(Crisis), world.of(CrisisRules), world.rules.calendar.date
    uprising, mania = (
        CrisisSummary(translated(world.rules, each.name), translated(world.rules, each.about))
        for each in (rules.bourgeois_revolution, rules.tulip_mania)
    )
    chosen = [uprising] if crisis.kind == REVOLUTION else [mania]
    if crisis.began is None:
        state = text("crises-begins", date=date(rules.turn), turn=rules.turn)
        if crisis.over:
            return CrisisView(text("crises-never-came"), [])
        return CrisisView(state, chosen if crisis.kind else [uprising, mania])
    view = CrisisView(text("crises-over"), chosen)
    if crisis.kind == REVOLUTION:
        view.uprising = _uprising(world, seat, crisis.began)
        state = text("crises-agitation-until", date=date(revolution.last_turn(world)))
    else:
        view.mania = _mania(world, seat, crisis.began, contracts)
        state = text("crises-booming")
        if crisis.crashed is not None:
            ends = date(crisis.crashed + rules.tulip_mania.slump_turns)
            state = text("crises-crashed", date=ends)
    if not crisis.over:
        view.state = state
    return view


def _uprising(world: World, seat: Seat, began: int) -> UprisingView:
    rules, crisis = world.of(CrisisRules).bourgeois_revolution, world.of(Crisis)
    stages = []
    for past in range(rules.stages):
        rows = [
            ConcessionRow(
                translated(world.rules, concession.name),
                translated(world.rules, concession.about),
                has_conceded(world, seat, name),
            )
            for name, concession in concessions_at(world, past + 1).items()
        ]
        stages.append(StageRow(world.rules.calendar.date(began + past * rules.stage_turns), rows))
    settlements = [
        AgitationRow(
            colony.id,
            colony.name,
            crisis.agitation.get(colony.id, 0),
            revolution.agitation_gain(world, colony),
            revolution.turns_to_go_over(world, colony),
        )
        for colony in world.colonies_of(seat)
    ]
    sites = world.nation(seat).chart.sites.values()
    lost = [site for site in sites if site.id in crisis.lost.get(seat, ()) and site.seat != seat]
    terms = _dark_age_terms(world)
    choose = action(
        world, seat, text("crises-turn-revanchist"), dark_age.TurnRevanchist(), confirm=terms
    )
    return UprisingView(
        boiling_point=rules.boiling_point,
        stages=stages,
        settlements=settlements if revolution.is_raging(world) else [],
        lost=[site.name for site in lost],
        dark_age_terms=terms,
        dark_age=None if seat in crisis.revanchists else choose,
        usurpers=sorted({site.seat for site in lost}),
    )


def _dark_age_terms(world: World) -> str:
    rules = world.of(CrisisRules).bourgeois_revolution
    return text(
        "crises-dark-age-terms", units=len(rules.revanchist_units), percent=rules.revanchist_percent
    )


def _mania(world: World, seat: Seat, began: int, contracts: int) -> ManiaView:
    prices = world.of(Crisis).prices
    position = tulips.position_of(world, seat)
    return ManiaView(
        first_turn=began + 1,
        prices=list(prices),
        contracts=position.contracts,
        worth=position.contracts * prices[-1],
        outlay=position.outlay,
        regret=tulips.regret_for(world, position.outlay),
        order=position.order,
        trading=_orders(world, seat, contracts) if tulips.is_booming(world) else None,
    )


def _orders(world: World, seat: Seat, contracts: int) -> BulbOrders:
    rules = world.of(CrisisRules).tulip_mania
    position = tulips.position_of(world, seat)
    count = clamp(contracts, 1, rules.most_per_order)
    orders = {text("crises-buy", count=count): count}
    if position.contracts > count:
        orders[text("crises-sell", count=count)] = -count
    if position.contracts:
        orders[text("crises-sell-all", count=position.contracts)] = -position.contracts
    if position.order:
        orders[text("crises-withdraw")] = 0
    low, high = rules.climb
    terms = text("crises-bulb-terms", low=low, high=high)
    actions = [action(world, seat, label, tulips.OrderBulbs(n)) for label, n in orders.items()]
    return BulbOrders(tulips.crash_percent(world), rules.most_per_order, terms, actions)


def word_concessions(world: World, question: ConcessionDemanded) -> QuestionView:
    choices = concessions_at(world, question.stage)
    actions = [
        action(
            world,
            question.seat,
            translated(world.rules, each.name),
            Concede(name),
            hint=translated(world.rules, each.about),
            key=str(number),
        )
        for number, (name, each) in enumerate(choices.items(), start=1)
    ]
    text = say(world, "crises-concessions")
    return QuestionView(
        say(world, "crises-stage", crisis=name_of(world, REVOLUTION), stage=question.stage),
        text,
        actions,
    )


def word_dark_age(world: World, offer: DarkAgeOffer) -> QuestionView:
    text = say(world, "crises-dark-age-text", terms=_dark_age_terms(world))
    actions = [
        action(
            world,
            offer.seat,
            say(world, "crises-turn-revanchist"),
            dark_age.AnswerDarkAge(True),
            key="1",
        ),
        action(
            world,
            offer.seat,
            say(world, "crises-keep-legacies"),
            dark_age.AnswerDarkAge(False),
            key="2",
        ),
    ]
    return QuestionView(say(world, "crises-dark-age"), text, actions)


def colony_gauges(world: World, colony: Settlement) -> list[Gauge]:
    if not revolution.is_raging(world) or colony.kind != "colony":
        return []
    limit = world.of(CrisisRules).bourgeois_revolution.boiling_point
    agitation = world.of(Crisis).agitation.get(colony.id, 0)
    note = text("crises-agitation-note", limit=limit)
    gain = revolution.agitation_gain(world, colony)
    return [Gauge("crisis", text("crises-agitation"), agitation, gain, note=note)]
