"""How a seat stands with each of the other powers."""

from entrepot.core.ids import Seat
from entrepot.kernel import Action, Breakdown, Nation, View, World, action, nation_name, say, text
from entrepot.systems.independence.state import Independence
from entrepot.systems.settlements.census import colonists
from entrepot.systems.war.favours import AskFavour, is_listening
from entrepot.systems.war.forces import is_ship, is_warship, power
from entrepot.systems.war.rules import WarEffect
from entrepot.systems.war.stances import dealings, has_grievance, truce_left


class ForcesReport(View):
    colonies: int
    colonists: int
    power: int
    warships: int
    traders: int
    rebel_percent: int


class RivalView(View):
    seat: Seat
    name: str
    stance: str
    """`peace`, `war`, `unmet` or `gone`."""
    standing: str
    notes: list[str]
    report: ForcesReport | None
    requests: list[Action]


class RivalsView(View):
    own: ForcesReport
    rivals: list[RivalView]


def rivals_view(world: World, seat: Seat) -> RivalsView:
    rivals = [n for n in world.state.nations if n.kind == "power" and n.seat != seat]
    return RivalsView(_report(world, seat), [_rival(world, seat, rival) for rival in rivals])


def _rival(world: World, seat: Seat, rival: Nation) -> RivalView:
    name = nation_name(world, rival.seat)
    if rival.out:
        return RivalView(rival.seat, name, "gone", text("independence-rival-gone"), [], None, [])
    has_reports = world.effects(seat).has(WarEffect.FOREIGN_REPORTS)
    report = _report(world, rival.seat) if has_reports else None
    if not world.has_met(seat, rival.seat):
        notes = [text("independence-talks-open")]
        return RivalView(
            rival.seat, name, "unmet", text("independence-rival-unmet"), notes, report, []
        )
    at_peace = world.at_peace(seat, rival.seat)
    in_talks = at_peace and not rival.unaided and is_listening(world, rival.seat, seat)
    return RivalView(
        seat=rival.seat,
        name=name,
        stance="peace" if at_peace else "war",
        standing=text("independence-rival-at-peace")
        if at_peace
        else text("independence-rival-at-war"),
        notes=_notes(world, seat, rival),
        report=report,
        requests=_requests(world, seat, rival.seat) if in_talks else [],
    )


def _report(world: World, seat: Seat) -> ForcesReport:
    ships = [unit for unit in world.units_of(seat) if is_ship(world, unit)]
    warships = sum(is_warship(world, ship) for ship in ships)
    return ForcesReport(
        colonies=len(world.colonies_of(seat)),
        colonists=colonists(world, seat),
        power=power(world, seat),
        warships=warships,
        traders=len(ships) - warships,
        rebel_percent=world.nation(seat).rebel_percent,
    )


def _notes(world: World, seat: Seat, rival: Nation) -> list[str]:
    theirs = dealings(world, rival.seat, seat)
    known = sum(site.seat == rival.seat for site in world.nation(seat).chart.sites.values())
    notes = [text("independence-rival-charted", count=known)]
    if rival.seat in world.of(Independence).freed:
        notes.append(text("independence-rival-freed"))
    if turns := truce_left(world, seat, rival.seat):
        notes.append(text("independence-truce-binds-both", turns=turns))
    elif turns := truce_left(world, rival.seat, seat):
        notes.append(text("independence-truce-binds-them", turns=turns))
    if has_grievance(world, rival.seat, seat):
        turns = theirs.grievance_until - world.turn
        notes.append(text("independence-grievance", turns=turns, can_pay=not rival.unaided))
    enemies = [
        nation_name(world, n.seat)
        for n in _others_met(world, seat, rival.seat)
        if world.at_war(rival.seat, n.seat)
    ]
    if enemies:
        notes.append(text("independence-rival-enemies", enemies=", ".join(enemies)))
    if world.uses("diplomacy") and rival.unaided:
        return notes
    if (wait := theirs.next_talks - world.turn) > 0:
        notes.append(text("independence-talks-rest", turns=wait))
    elif not is_listening(world, rival.seat, seat):
        notes.append(text("independence-talks-how"))
    if world.at_peace(seat, rival.seat) and not rival.unaided:
        notes.append(text("independence-talks-what"))
    return notes


def _others_met(world: World, seat: Seat, rival: Seat) -> list[Nation]:
    return [n for n in world.powers() if n.seat != rival and world.has_met(seat, n.seat)]


def _requests(world: World, seat: Seat, rival: Seat) -> list[Action]:
    risk = text("independence-demand-risk")
    requests = [
        (text("independence-pay-to-withdraw"), AskFavour(rival, "pay_to_withdraw"), ""),
        (text("independence-demand-withdrawal"), AskFavour(rival, "threaten"), risk),
        (text("independence-demand-gift"), AskFavour(rival, "gift"), risk),
        *(
            (
                say(world, "independence-hire-against", other=third.seat),
                AskFavour(rival, "join_war", third.seat),
                "",
            )
            for third in _others_met(world, seat, rival)
        ),
    ]
    return [
        action(world, seat, label, favour, confirm=confirm, cost=_price(world, seat, favour))
        for label, favour, confirm in requests
    ]


def _price(world: World, seat: Seat, favour: AskFavour) -> Breakdown | None:
    """A price tells of a rival's strength, so it is named only during talks."""
    price = favour.price(world, seat) if is_listening(world, favour.other, seat) else 0
    return Breakdown({"their_price": price}) if price else None
