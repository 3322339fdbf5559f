"""Making a town, choosing its speciality, buying for it, and making it a city again."""

from typing import Annotated

from msgspec.structs import replace

from entrepot.core.ids import NOWHERE, Seat, SettlementId
from entrepot.kernel import Breakdown, Command, Must, Refusal, Settlement, World
from entrepot.kernel.refusals import NoChange, Unknown, check_gold
from entrepot.systems.cities.events import ReducedToOutpost
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.europe.rushing import buy_project, purchase_price
from entrepot.systems.settlements.checks import OwnColony, check_own_colony
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.settlements.projects import check_project
from entrepot.systems.settlements.workers import assign, find_work
from entrepot.systems.towns.events import CityMade, TownMade
from entrepot.systems.towns.life import cities_of, town_of
from entrepot.systems.towns.rules import TownRules
from entrepot.systems.towns.state import Town, Towns

_SPECIALITIES = "towns.specialities"


class CapitalStaysACity(Refusal, frozen=True): ...


class NotATown(Refusal, frozen=True):
    settlement: SettlementId


class SpecialityTooNew(Refusal, frozen=True):
    turns: int


class AlreadyBuying(Refusal, frozen=True): ...


def _check_own_town(world: World, seat: Seat, id: SettlementId) -> Refusal | None:
    refusal = check_own_colony(world, seat, id)
    return refusal or (None if id in world.of(Towns).towns else NotATown(id))


OwnTown = Annotated[SettlementId, Must(_check_own_town)]


class MakeTown(Command, frozen=True):
    """Make a settlement a town with this speciality, or give a town another."""

    settlement: OwnColony
    speciality: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        rules, settlement = world.of(TownRules), world.state.settlements[self.settlement]
        if self.speciality not in rules.specialities:
            return Unknown("speciality", self.speciality)
        if (town := town_of(world, settlement)) is None:
            return CapitalStaysACity() if settlement is capital_of(world, seat) else None
        if town.speciality == self.speciality:
            return NoChange()
        turns = town.chosen + rules.speciality_turns - world.turn
        return SpecialityTooNew(turns) if turns > 0 else None

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        world.regrant(settlement, _SPECIALITIES, [self.speciality])
        if town := town_of(world, settlement):
            town.speciality, town.chosen = self.speciality, world.turn
            return
        world.of(Towns).towns[settlement.id] = Town(self.speciality, world.turn)
        settlement.queue, settlement.project = [], settlement.bought
        settlement.governor = "growth"
        for colonist in settlement.colonists:
            colonist.handpicked, colonist.lost_post = False, None
            if colonist.tile == NOWHERE:
                assign(world, settlement, colonist, "")
                find_work(world, settlement, colonist)
        world.emit(TownMade(seat, settlement.id))


class FeedCities(Command, frozen=True):
    """Choose the cities that share a farming town's spare food. With none, it is the nearest."""

    settlement: OwnTown
    cities: list[SettlementId]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        own = {city.id for city in cities_of(world, seat)}
        strangers = (Unknown("city_of_yours", str(id)) for id in self.cities if id not in own)
        return next(strangers, None)

    def apply(self, world: World, seat: Seat) -> None:
        world.of(Towns).towns[self.settlement].feeds = sorted(set(self.cities))


def city_price(world: World, seat: Seat) -> Breakdown:
    rules = world.of(TownRules)
    held = rules.city_price_step * len(cities_of(world, seat))
    return Breakdown({"base": rules.city_price, "cities_held": held})


class MakeCity(Command, frozen=True):
    """Pay to make a town a city again."""

    settlement: OwnTown

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_gold(world.nation(seat).gold, city_price(world, seat).total)

    def apply(self, world: World, seat: Seat) -> None:
        world.nation(seat).gold -= city_price(world, seat).total
        _end_town(world, self.settlement)
        world.emit(CityMade(seat, self.settlement))


def _end_town(world: World, id: SettlementId) -> None:
    del world.of(Towns).towns[id]
    if settlement := world.state.settlements.get(id):
        world.regrant(settlement, _SPECIALITIES, [])


def follow_town(
    world: World, event: SettlementChangedHands | SettlementRemoved | ReducedToOutpost
) -> None:
    """A town stays one under a new owner, if that is a player."""
    settlement = world.state.settlements.get(event.settlement)
    if town := world.of(Towns).towns.get(event.settlement):
        if (
            settlement
            and settlement.kind == "colony"
            and world.nation(settlement.seat).kind == "power"
        ):
            settlement.governor, town.sent, town.carts = "growth", 0, {}
        else:
            _end_town(world, event.settlement)
    # A nation with only towns left has its capital made a city, for nothing.
    for seat in (event.seat, getattr(event, "other", event.seat)):
        if not cities_of(world, seat) and (capital := capital_of(world, seat)):
            _end_town(world, capital.id)
            world.emit(CityMade(seat, capital.id))


def price_in(world: World, town: Settlement, project: str) -> Breakdown:
    return purchase_price(world, replace(town, project=project))


class BuyInTown(Command, frozen=True):
    """Buy a building, a district or a unit for a town. It is there next turn."""

    settlement: OwnTown
    project: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        town = world.state.settlements[self.settlement]
        return (
            check_project(world, town, self.project)
            or (AlreadyBuying() if town.bought else None)
            or check_gold(world.nation(seat).gold, price_in(world, town, self.project).total)
        )

    def apply(self, world: World, seat: Seat) -> None:
        town = world.state.settlements[self.settlement]
        town.project = self.project
        buy_project(world, town, purchase_price(world, town).total)
