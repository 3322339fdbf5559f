"""Choosing founding fathers."""

from entrepot.ai.player import Player
from entrepot.model.base import Command, Question
from entrepot.model.congress import Father, FatherChoice
from entrepot.model.effects import On
from entrepot.model.goods import BELLS
from entrepot.model.settlements import Settlement
from entrepot.systems.congress.elections import ChooseFather, father_cost, standing
from entrepot.systems.europe.market import has_port, port_of

# What the autopilot makes of each effect. Bells come first, since they bring every other father.
_EFFECT_WORTH = {
    On.YIELD: 90,
    On.LIBERTY: 80,
    On.SURE_PROMOTION: 70,
    On.BELLS_FROM_TAX: 60,
    On.PICK_IMMIGRANTS: 60,
    On.FREE_LAND: 55,
    On.UNLOCK: 50,
    On.ALARM_RISE: 45,
    On.TILE_YIELD: 40,
    On.MOVES: 35,
    On.PEACEMAKER: 35,
    On.WORKER_OUTPUT: 30,
    On.MILITIA: 25,
    On.FREE_BUILDING: 25,
    On.RUMOUR_LUCK: 20,
}
_BOLD = 3
_SHIP_WORTH = 40
_BOYCOTT_WORTH = 25
_FATHER_GOLD = 2000
_MOST_PER_BELL = 10


def answer(player: Player, question: Question) -> Command | None:
    if not isinstance(question, FatherChoice):
        return None
    fathers = player.rules.fathers
    if player.nation.human:
        return ChooseFather(max(question.candidates, key=lambda id: _worth(player, fathers[id])))

    # A computer seat is bound to the category with most fathers left, and of those the last.
    def left(id: str) -> int:
        return len(standing(player.world, player.seat, fathers[id].category))

    return ChooseFather(max(reversed(question.candidates), key=left))


def output_wishes(player: Player, colony: Settlement) -> dict[str, int]:
    """A bell is worth its share of the next father. A person's governors keep to their focus."""
    if not player.in_charge or not player.nation.congress.sought:
        return {}
    return {
        BELLS: min(_MOST_PER_BELL, _FATHER_GOLD // father_cost(player.world, player.seat).total)
    }


def _worth(player: Player, father: Father) -> int:
    # The King's wars come with gold and veterans, which a bold player would not be spared.
    spares_wars = any(effect.on == On.NO_KINGS_WARS for effect in father.effects)
    if spares_wars and player.personality.boldness >= _BOLD:
        return 0
    if father.deed == "send_ship":
        return _SHIP_WORTH
    if father.deed == "end_boycotts" and has_port(player.world, player.seat):
        return _BOYCOTT_WORTH * len(port_of(player.world, player.seat).boycotts)
    return max((_EFFECT_WORTH.get(effect.on, 10) for effect in father.effects), default=0)
