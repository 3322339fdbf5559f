"""The computer weighs a story's choices in gold."""

from entrepot.kernel import Command
from entrepot.systems.stories.rules import Choice, Deed, Fortune, Story
from entrepot.systems.stories.state import StoryOpen
from entrepot.systems.stories.telling import AnswerStory
from entrepot.systems.units.play.player import Player

_EACH = {
    "gold": 1,
    "science": 2,
    "culture": 2,
    "influence": 2,
    "charter_points": 10,
    "tax": -80,
    "price": 30,
    "citizens": 250,
    "alarm": -5,
}
_REGARD_A_TURN = 0.5
_EFFECT_A_TURN = 3
_PERCENT_A_POINT = 8
_FORESIGHT = 2


def choose(player: Player, asked: StoryOpen) -> Command:
    choices = dict(enumerate(player.rules.table(Story)[asked.story].choices, start=1))
    allowed = [number for number in choices if player.can(AnswerStory(number))]
    return AnswerStory(max(allowed, key=lambda number: _worth(player, choices[number], _FORESIGHT)))


def _worth(player: Player, choice: Choice, foresight: int) -> float:
    return sum(_deed_worth(player, deed, foresight) for deed in choice.deeds)


def _deed_worth(player: Player, deed: Deed, foresight: int) -> float:
    rules = player.rules
    match deed.do:
        case "goods":
            return deed.amount * max(2, rules.goods[deed.of].start[0])
        case "units":
            kind = rules.unit_types[deed.of]
            return deed.amount * (kind.price or 5 * kind.hammers or _EACH["citizens"])
        case "relations":
            return deed.amount * deed.turns * _REGARD_A_TURN
        case "fortune":
            fortune = rules.table(Fortune)[deed.of]
            places = 1 if fortune.local else max(1, len(player.world.colonies_of(player.seat)))
            points = sum(
                each.amount if each.op == "add" else (each.applied(100) - 100) / _PERCENT_A_POINT
                for each in fortune.effects
            )
            return points * places * deed.turns * _EFFECT_A_TURN
        case "story":
            sequel = rules.table(Story)[deed.of]
            worths = (_worth(player, each, foresight - 1) for each in sequel.choices if foresight)
            return max(worths, default=0) * sequel.chance / 100
    return deed.amount * _EACH[deed.do]
