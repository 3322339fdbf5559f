"""Choosing founding fathers."""

from entrepot.kernel import BELLS, Command, Settlement
from entrepot.systems.congress.elections import ChooseFather, father_cost, standing
from entrepot.systems.congress.rules import Father
from entrepot.systems.congress.state import FatherChoice, congress_of
from entrepot.systems.europe.market import has_port, port_of
from entrepot.systems.units.play.player import Player

# What the autopilot makes of each effect. Bells come first, since they bring every other father.
_EFFECT_WORTH = {
    "yield": 90,
    "liberty": 80,
    "sure_promotion": 70,
    "bells_from_tax": 60,
    "pick_immigrants": 60,
    "free_land": 55,
    "unlock": 50,
    "alarm_rise": 45,
    "tile_yield": 40,
    "moves": 35,
    "peacemaker": 100,
    "worker_output": 30,
    "militia": 25,
    "free_building": 25,
    "rumour_luck": 20,
}
_SHIP_WORTH = 40
_BOYCOTT_WORTH = 25
_FATHER_GOLD = 2000
_MOST_PER_BELL = 10


def answer(player: Player, question: FatherChoice) -> Command:
    fathers = player.rules.table(Father)
    if player.nation.unaided:
        return ChooseFather(max(question.candidates, key=lambda id: _worth(player, fathers[id])))

    # A computer seat is bound to the category with most fathers left, and of those the last.
    def left(id: str) -> int:
        return len(standing(player.world, player.seat, fathers[id].category))

    return ChooseFather(max(reversed(question.candidates), key=left))


def output_requests(player: Player, colony: Settlement) -> dict[str, int]:
    """A bell is worth its share of the next father. A person's governors keep to their focus."""
    if not player.in_charge or not congress_of(player.world, player.seat).sought:
        return {}
    return {
        BELLS: min(_MOST_PER_BELL, _FATHER_GOLD // father_cost(player.world, player.seat).total)
    }


def _worth(player: Player, father: Father) -> int:
    # Where rivals choose their own wars, a peacemaker would only cost it the King's war chest.
    if player.world.uses("diplomacy") and any(each.on == "peacemaker" for each in father.effects):
        return 0
    if father.deed == "send_ship":
        return _SHIP_WORTH
    if father.deed == "end_boycotts" and has_port(player.world, player.seat):
        return _BOYCOTT_WORTH * len(port_of(player.world, player.seat).boycotts)
    return max((_EFFECT_WORTH.get(effect.on, 10) for effect in father.effects), default=0)
