"""The order in which each kind of player makes its advances."""

from entrepot.systems.advances.rules import Advance
from entrepot.systems.advances.study import CURRENCIES, Study, knows
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.units.play.personality import Aim
from entrepot.systems.units.play.player import Player

# After its list, a player takes the cheapest that is left.
_GOALS: dict[Aim, tuple[str, ...]] = {
    "trade": (
        *("piety", "colonial_charters", "civil_service", "theology", "mercantilism", "imperialism"),
        *("masonry", "education", "surveying", "plantations", "machinery", "shipbuilding"),
    ),
    "faith": (
        *("piety", "theology", "evangelism", "civil_service", "humanism", "reformation"),
        *("masonry", "surveying", "education", "astronomy", "plantations", "sanitation"),
    ),
    "empire": (
        *("piety", "civil_service", "colonial_charters", "theology", "humanism", "imperialism"),
        *("masonry", "surveying", "education", "gunpowder", "plantations", "machinery"),
    ),
}
_MERCHANTS_PRIZE = "machinery"


def relies_on_scholars(player: Player) -> bool:
    """The first merchant to gather by machine has the world's markets to itself for a while."""
    is_merchant = player.in_charge and player.personality.aim == "trade"
    has_prize = _MERCHANTS_PRIZE in player.rules.table(Advance)
    return is_merchant and has_prize and not knows(player.world, player.seat, _MERCHANTS_PRIZE)


def is_short_of_scholars(player: Player) -> bool:
    """Most science comes from having many settlements, which the plague's survivors cannot."""
    return relies_on_scholars(player) and bool(most_colonies(player.world, player.seat))


def choose_studies(player: Player) -> None:
    advances, goals = player.rules.table(Advance), _GOALS[player.personality.aim]
    wanted = [g for g in goals if g in advances and not knows(player.world, player.seat, g)]
    for currency in CURRENCIES:
        goal = next((goal for goal in wanted if advances[goal].paid_in == currency), "")
        if goal and player.nation.studies.get(currency) != goal:
            player.do(Study(goal))
