"""Spare gold and influence go to whatever returns most for its price.

The fuller the treasury, the poorer a return will do, so nothing is hoarded while it has any use.
Ships, people and troops have been paid for before this.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from entrepot.kernel import Command
from entrepot.kernel.goods import SCIENCE
from entrepot.rivals.economy.governor import best_project, is_due
from entrepot.systems.advances.play import is_short_of_scholars
from entrepot.systems.cities.happiness import happiness, housing
from entrepot.systems.cities.public_works import FundPublicWorks, works_price
from entrepot.systems.diplomacy.court import LobbyCourt, lobbying_price
from entrepot.systems.europe.market import has_port
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.settlements.buildings import is_town
from entrepot.systems.towns.orders import BuyInTown, price_in
from entrepot.systems.units.play.player import Player

_RUSH_TURNS = 3
_RUSH_ABOVE = 2500
_TRIFLES = 4
"""A price that the treasury could pay so many times over is not weighed."""
_ORDINARY_PROJECT = 100
_PURCHASE_PERCENT = 83
"""A town's building is worth less than a city's, which also frees its hammers."""
_POINT_OF_TAX = 80
_WORKS_IN_NEED, _WORKS_IN_TIME = 65, 45


class Use(NamedTuple):
    command: Command
    price: int
    worth: float
    """On the scale of a governor's projects."""


def spend(player: Player) -> None:
    uses = [*_rushes(player), *_town_purchases(player), *_public_works(player)]
    _spend_on(player, uses, lambda: player.spare_gold)
    if player.world.uses("diplomacy"):
        lobby = Use(LobbyCourt(), lobbying_price(player.world, player.seat), _POINT_OF_TAX)
        _spend_on(player, [lobby], lambda: player.nation.influence)


def hurry_schools(player: Player) -> None:
    """Ahead of ships and troops, for one who has few cities to study in."""
    world = player.world
    for colony in world.colonies_of(player.seat) if is_short_of_scholars(player) else ():
        building = player.rules.buildings.get(colony.project)
        if building and building.job == SCIENCE and colony.hammers:
            price = rush_price(world, colony).total
            if not (price <= player.spare_gold and player.do(RushProject(colony.id))):
                player.savings += price


def _spend_on(player: Player, uses: list[Use], spare: Callable[[], int]) -> None:
    for use in sorted(uses, key=lambda each: each.price / each.worth):
        if use.price <= spare() and use.worth * spare() >= _ORDINARY_PROJECT * use.price:
            player.do(use.command)


def _rushes(player: Player) -> Iterator[Use]:
    world, spare = player.world, player.spare_gold
    if spare <= _RUSH_ABOVE or not has_port(world, player.seat):
        return
    for colony in world.colonies_of(player.seat):
        if not (colony.project and player.every(_RUSH_TURNS, colony.id)):
            continue
        price = rush_price(world, colony).total
        if not 0 < price <= (spare - _RUSH_ABOVE // 2) // 2:
            continue
        if _TRIFLES * price <= spare:
            yield Use(RushProject(colony.id), price, _ORDINARY_PROJECT / _TRIFLES)
        elif (best := best_project(player, colony)) and best.project == colony.project:
            yield Use(RushProject(colony.id), price, best.worth)


def _town_purchases(player: Player) -> Iterator[Use]:
    world = player.world
    for town in world.colonies_of(player.seat):
        if is_due(player, town) and is_town(world, town) and (best := best_project(player, town)):
            price = price_in(world, town, best.project).total
            yield Use(BuyInTown(town.id, best.project), price, best.worth * _PURCHASE_PERCENT / 100)


def _public_works(player: Player) -> Iterator[Use]:
    world = player.world
    for city in world.colonies_of(player.seat) if world.uses("cities") else ():
        price = works_price(world, city)
        if price <= player.spare_gold and player.every(_RUSH_TURNS, city.id):
            is_cramped = housing(world, city).total <= city.population
            is_needed = is_cramped or happiness(world, city).total <= 0
            yield Use(
                FundPublicWorks(city.id), price, _WORKS_IN_NEED if is_needed else _WORKS_IN_TIME
            )
