"""The Crown: the next tax, a tea party's prospects, the Royal force and the audience."""

from entrepot.core.ids import GoodId, Seat
from entrepot.core.texts import number
from entrepot.kernel import (
    Action,
    Breakdown,
    View,
    World,
    action,
    ceil_div,
    name_of,
    text,
    translated,
)
from entrepot.systems.europe import audience, boycotts, royal_force, taxes
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.quirks import is_mended, is_original
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.state import Europe


class TaxOdds(View):
    occasion: str
    change: str
    per_thousand: int


class PartyProspect(View):
    good: GoodId
    settlement: str
    tons: int
    percent: int
    back_taxes: int


class RoyalForceView(View):
    units: dict[str, int]
    war_chest: int
    unit_price: int
    income: int
    next_unit: str
    turns: int | None
    """Until the next unit, if no more tax is paid."""


class AudienceView(View):
    petitions: list[Action]
    specialist_tax: int
    specialists: list[Action]


class QuirkRow(View):
    name: str
    original: bool
    text: str


class CrownView(View):
    next_tax_date: str
    turns_to_tax: int
    has_colony: bool
    die: int
    score: Breakdown
    odds: list[TaxOdds]
    parties: list[PartyProspect]
    force: RoyalForceView
    audience: AudienceView | None
    quirks: list[QuirkRow]
    cheated: bool


def crown_view(world: World, seat: Seat) -> CrownView | None:
    if not is_open(world, seat):
        return None
    turn = taxes.next_tax_turn(world)
    return CrownView(
        next_tax_date=world.rules.calendar.date(turn),
        turns_to_tax=turn - world.turn,
        has_colony=bool(world.colonies_of(seat)),
        die=world.of(EuropeRules).tax.die,
        score=taxes.kings_score(world, seat, turn),
        odds=_odds(world, seat, turn),
        parties=_parties(world, seat),
        force=_force(world, seat),
        audience=_audience(world, seat) if is_mended(world, Quirk.ROYAL_AUDIENCE) else None,
        quirks=[_quirk(world, quirk) for quirk in Quirk],
        cheated=world.of(Europe).cheated,
    )


def _odds(world: World, seat: Seat, turn: int) -> list[TaxOdds]:
    rules = world.of(EuropeRules).tax
    rate = world.nation(seat).tax
    faces = taxes.tax_odds(world, seat, turn)
    rows = []
    for name, occasion in rules.occasions.items():
        room = rate if occasion.cut else max(0, rules.most - rate)
        low, high = (min(points, room) for points in occasion.change)
        way = "still" if not high else "falls" if occasion.cut else "rises"
        change = text(f"europe-tax-{way}", low=low, high=high, is_range=low != high)
        title = translated(world.rules, occasion.name)
        rows.append(TaxOdds(title, change, 1000 * faces[name] // rules.die))
    return rows


def _parties(world: World, seat: Seat) -> list[PartyProspect]:
    odds = boycotts.party_odds(world, seat)
    rows = []
    for good, weight in odds.items():
        host = boycotts.party_host(world, seat, good)
        tons = boycotts.party_tons(world, good, host.id)
        percent = round(100 * weight / sum(odds.values()))
        cost = boycotts.back_taxes(world, seat, good)
        rows.append(PartyProspect(good, host.name, tons, percent, cost))
    return rows


def _force(world: World, seat: Seat) -> RoyalForceView:
    port = port_of(world, seat)
    price = world.of(EuropeRules).royal_force.unit_price
    income = royal_force.chest_income(world)
    return RoyalForceView(
        units=dict(port.royal_force),
        war_chest=port.war_chest,
        unit_price=price,
        income=income,
        next_unit=royal_force.next_royal_unit(world, seat),
        turns=max(1, ceil_div(price - port.war_chest, income)) if income else None,
    )


def _audience(world: World, seat: Seat) -> AudienceView:
    rules = world.of(EuropeRules).audience
    gold, points = audience.grant_terms(world, seat)
    fair = audience.fair_rate(world)
    if world.nation(seat).tax <= fair:
        prospect = text("europe-rate-is-fair", fair=fair)
    else:
        one_in, most = rules.relief_one_in[world.level], rules.most_relief[world.level]
        prospect = text("europe-relief-odds", one_in=one_in, most=most)
    petitions = [
        action(
            world,
            seat,
            text("europe-ask-for-grant"),
            audience.AskForGrant(),
            hint=text("europe-grant-terms", gold=gold, points=points),
        ),
        action(
            world, seat, text("europe-ask-for-relief"), audience.AskForLowerTaxes(), hint=prospect
        ),
    ]
    specialists = [
        action(
            world,
            seat,
            f"{name_of(world, profession)}: {number(audience.favour_price(world, profession))}",
            audience.AskForSpecialist(profession),
        )
        for profession, row in world.rules.professions.items()
        if row.price
    ]
    return AudienceView(petitions, rules.specialist_tax, specialists)


def _quirk(world: World, quirk: Quirk) -> QuirkRow:
    rule = world.of(EuropeRules).quirks[quirk]
    original = is_original(world, quirk)
    account = translated(world.rules, rule.original if original else rule.mended)
    return QuirkRow(translated(world.rules, rule.name), original, account)
