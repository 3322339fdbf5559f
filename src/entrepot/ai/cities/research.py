"""The order in which each kind of player makes its advances."""

from entrepot.ai.personality import Aim
from entrepot.ai.player import Player
from entrepot.systems.advances.study import CURRENCIES, Study, knows

# After its list, a player takes the cheapest that is left.
_GOALS: dict[Aim, tuple[str, ...]] = {
    "trade": (
        *("piety", "colonial_charters", "civil_service", "theology", "mercantilism", "imperialism"),
        *("surveying", "masonry", "plantations", "education", "machinery", "shipbuilding"),
    ),
    "faith": (
        *("piety", "theology", "evangelism", "civil_service", "humanism", "reformation"),
        *("masonry", "surveying", "education", "astronomy", "plantations", "sanitation"),
    ),
    "empire": (
        *("piety", "civil_service", "colonial_charters", "theology", "humanism", "imperialism"),
        *("masonry", "surveying", "education", "gunpowder", "plantations", "sanitation"),
    ),
}


def choose_studies(player: Player) -> None:
    advances = player.rules.advances
    wanted = [
        goal
        for goal in _GOALS[player.personality.aim]
        if goal in advances and not knows(player.world, player.seat, goal)
    ]
    for currency in CURRENCIES:
        goal = next((goal for goal in wanted if advances[goal].paid_in == currency), "")
        if goal and player.nation.studies.get(currency) != goal:
            player.do(Study(goal))
