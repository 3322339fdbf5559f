"""Each half's outlook for the modern age, side by side, before the colonial war."""

from collections import Counter

from msgspec.structs import replace

from entrepot.core.ids import Seat
from entrepot.core.texts import has_text
from entrepot.kernel import Action, QuestionView, View, World, action, say, text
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
        lines=[in_words(world, line) for line in outlook_lines(world, seat)],
        favourite=favourite(world, seat),
        reasoning=text(
            "colonial-war-reasoning", specialists=world.of(ColonialWarRules).specialists_per_deposit
        ),
        homeland=HalfView(
            text("colonial-war-homeland"),
            text("colonial-war-homeland-task"),
            _arms(world, both["homeland"], royal),
            _choice(world, seat, "homeland"),
        ),
        colonies=HalfView(
            text("colonial-war-colonies"),
            text("colonial-war-colonies-task"),
            _arms(world, both["colonies"], militia),
            _choice(world, seat, "colonies"),
        ),
        strongholds=strongholds(world, seat),
    )


def in_words(world: World, line: Reckoning) -> Reckoning:
    """An older save has the words themselves, in English."""
    key = f"reckoning-{line.label}"
    return replace(line, label=say(world, key, good=line.icon)) if has_text(key) else line


def word_question(world: World, question: SideAwaited) -> QuestionView:
    choices = [_choice(world, question.seat, side) for side in ("homeland", "colonies")]
    text = say(world, "colonial-war-risen")
    return QuestionView(
        say(world, "colonial-war-title"),
        text,
        choices,
        "independence",
        say(world, "colonial-war-compare"),
    )


def _choice(world: World, seat: Seat, side: Side) -> Action:
    confirm = "" if world.asked(seat, SideAwaited) else text("colonial-war-confirm")
    return action(
        world, seat, text("colonial-war-lead", side=side), ChooseSide(side), confirm=confirm
    )


def _when(world: World, seat: Seat) -> str:
    rules = world.of(ColonialWarRules)
    year = world.rules.calendar.date(rules.breaks_out_on_turn)
    if world.asked(seat, SideAwaited):
        return text("colonial-war-risen")
    if world.turn >= rules.draw_on_turn:
        return text("colonial-war-too-late")
    if world.turn >= rules.breaks_out_on_turn:
        return text("colonial-war-passed-by")
    if is_bound_for_war(world, seat):
        return text("colonial-war-will-rise", year=year)
    return text("colonial-war-comes-to", year=year, colonies=rules.least_colonies)


def _arms(world: World, half: Half, raised: Counter[str]) -> list[UnitCount]:
    standing = Counter({each.type: each.count for each in army_of(world, half.units)})
    return counted(standing + raised)
