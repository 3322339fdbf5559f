"""Each half's outlook for the modern age, side by side, before the colonial war."""

from collections import Counter

from entrepot.core.ids import Seat
from entrepot.kernel import Action, QuestionView, View, World, action
from entrepot.systems.colonial_war.events import SideAwaited
from entrepot.systems.colonial_war.halves import Half, halves
from entrepot.systems.colonial_war.outbreak import ChooseSide, is_bound_for_war
from entrepot.systems.colonial_war.outlook import favourite, outlook_lines
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import Reckoning
from entrepot.systems.colonial_war.strength import levy, royal_force
from entrepot.systems.independence.rules import IndependenceRules, Side
from entrepot.systems.independence.views.declaration import (
    Stronghold,
    UnitCount,
    army_of,
    counted,
    strongholds,
)
from entrepot.systems.settlements.liberty import sentiment

_CONFIRM = "The war begins at once, and the computer takes the other half. Go on?"


class HalfView(View):
    title: str
    task: str
    army: list[UnitCount]
    choose: Action


class OutlookView(View):
    when: str
    sentiment: int
    needed: int
    lines: list[Reckoning]
    favourite: Side
    reasoning: str
    homeland: HalfView
    colonies: HalfView
    strongholds: list[Stronghold]


def outlook_view(world: World, seat: Seat) -> OutlookView:
    both = halves(world, seat)
    levies = sum(levy(world, colony) for colony in both["colonies"].settlements)
    royal = Counter(royal_force(world, seat))
    militia = Counter({world.of(ColonialWarRules).levy: levies})
    return OutlookView(
        when=_when(world, seat),
        sentiment=sentiment(world, seat),
        needed=world.of(IndependenceRules).sentiment_needed,
        lines=outlook_lines(world, seat),
        favourite=favourite(world, seat),
        reasoning="It has more specialists for each citizen, counting only the "
        f"{world.of(ColonialWarRules).specialists_per_deposit} that each deposit of coal can keep "
        "at work. But the age is won by industry in all, which needs many people, and only by a "
        "half that survives this war: compare the armies too.",
        homeland=HalfView(
            "The homeland",
            "Keeps the port and the religion, and commands the Royal Expeditionary Force. It must "
            "carry that over the sea and take every rebel port.",
            _arms(world, both["homeland"], royal),
            _choice(world, seat, "homeland"),
        ),
        colonies=HalfView(
            "The colonies",
            "Keep the outposts and the units abroad, raise a militia, and lose the port. They must "
            "wear the Royal force down, and bells will bring them an ally.",
            _arms(world, both["colonies"], militia),
            _choice(world, seat, "colonies"),
        ),
        strongholds=strongholds(world, seat),
    )


def word_question(world: World, question: SideAwaited) -> QuestionView:
    choices = [_choice(world, question.seat, side) for side in ("homeland", "colonies")]
    text = "Your colonies have risen. Choose the half that you will lead into the modern age."
    return QuestionView("The colonial war", text, choices, "independence", "Compare the two halves")


def _choice(world: World, seat: Seat, side: Side) -> Action:
    confirm = "" if world.asked(seat, SideAwaited) else _CONFIRM
    return action(world, seat, f"Lead the {side}", ChooseSide(side), confirm=confirm)


def _when(world: World, seat: Seat) -> str:
    rules = world.of(ColonialWarRules)
    year = world.rules.calendar.date(rules.breaks_out_on_turn)
    if world.asked(seat, SideAwaited):
        return "Your colonies have risen. Choose the half that you will lead into the modern age."
    if world.turn >= rules.draw_on_turn:
        return "The time of colonial wars is over."
    if world.turn >= rules.breaks_out_on_turn:
        return "The war passed you by, but colonies that are rebel enough may still begin it."
    if is_bound_for_war(world, seat):
        return f"Your colonies will rise in {year}, if you do not begin the war before."
    return (
        f"In {year} the war comes to every nation with {rules.least_colonies} or more "
        "colonies, one of them a port."
    )


def _arms(world: World, half: Half, raised: Counter[str]) -> list[UnitCount]:
    standing = Counter({each.type: each.count for each in army_of(world, half.units)})
    return counted(standing + raised)
