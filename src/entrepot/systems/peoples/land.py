"""Paying for native land, or taking it."""

from typing import Literal

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Answer, Command, Refusal, Village, World, plus_percent
from entrepot.kernel.land import PLOWED, ROAD
from entrepot.kernel.refusals import check_gold
from entrepot.systems.land.sight import is_explored
from entrepot.systems.peoples.alarm import band_of, change_alarm, level_for
from entrepot.systems.peoples.calling import check_treaty
from entrepot.systems.peoples.claims import claimant, must_ask_for
from entrepot.systems.peoples.events import LandBought, LandTaken
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.state import LandClaim, Peoples
from entrepot.systems.peoples.villages import level_of, people_of
from entrepot.systems.settlements.census import colonists
from entrepot.systems.settlements.events import TileWorked
from entrepot.systems.settlements.workers import assign, find_work
from entrepot.systems.units.checks import check_tile
from entrepot.systems.units.events import WorkFinished
from entrepot.systems.units.pioneers import begin_work


class Unclaimed(Refusal, frozen=True): ...


def land_price(world: World, seat: Seat, village: Village, tile: Tile) -> int:
    rules = world.of(PeoplesRules).land
    human = world.nation(seat).unaided
    worth = level_of(world, village.seat).rank + people_of(world, village.seat).deals
    worth -= world.grid.distance(tile, village.tile)
    worth -= max(0, (rules.small_nation - colonists(world, seat)) // 2)
    worth += (rules.human_base if human else rules.computer_base)[world.level]
    if world.map.resource[tile]:
        worth *= 2
    band = band_of(world, village.seat, seat)
    price = max(1, worth) * (rules.human_price * (band + 1) if human else rules.computer_price)
    if village.capital:
        price = plus_percent(price, rules.capital_percent)
    return price // 2


def _trespass(world: World, seat: Seat, village: Village, tile: Tile, job: str = "") -> int:
    """The alarm at a pioneer's job on claimed land or, with no job, at working it."""
    rules = world.of(PeoplesRules).land
    distance = min(world.grid.distance(tile, village.tile), len(rules.nearness))
    alarm = (rules.road_alarm if job == "road" else rules.use_alarm) + level_for(world, seat)
    if not job and world.map.resource[tile]:
        alarm *= 2
    return alarm * rules.nearness[distance - 1]


def felt_trespass(world: World, seat: Seat, village: Village, tile: Tile, job: str = "") -> int:
    return world.effects(seat).apply(
        PeoplesEffect.ALARM_RISE, _trespass(world, seat, village, tile, job)
    )


def on_tile_worked(world: World, event: TileWorked) -> None:
    if world.worked_by.get(event.tile) != event.settlement:
        return
    if not must_ask_for(world, event.seat, event.tile):
        _take(world, event.seat, event.tile)
    elif (
        claim := LandClaim(event.seat, event.tile, event.settlement)
    ) not in world.state.questions:
        world.ask(claim)


def on_work_finished(world: World, event: WorkFinished) -> None:
    _take(world, event.seat, event.tile, event.job)


def _take(world: World, seat: Seat, tile: Tile, job: str = "") -> None:
    just_made = {"road": ROAD, "plow": PLOWED}.get(job, 0)
    if village := claimant(world, seat, tile, despite=just_made):
        world.emit(LandTaken(seat, village.seat, tile))
        change_alarm(world, village.seat, seat, _trespass(world, seat, village, tile, job))
    world.of(Peoples).ceded.setdefault(tile, seat)


def _check_claimed(world: World, seat: Seat, tile: Tile) -> Refusal | None:
    if refusal := check_tile(world, tile):
        return refusal
    return None if is_explored(world, seat, tile) and claimant(world, seat, tile) else Unclaimed()


class BuyLand(Command, frozen=True):
    """Pay for a claimed tile, so that governors and pioneers may use it."""

    tile: Tile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_claimed(world, seat, self.tile):
            return refusal
        village = claimant(world, seat, self.tile)
        assert village
        price = land_price(world, seat, village, self.tile)
        return check_treaty(world, seat, village) or check_gold(world.nation(seat).gold, price)

    def apply(self, world: World, seat: Seat) -> None:
        village = claimant(world, seat, self.tile)
        assert village
        price = land_price(world, seat, village, self.tile)
        world.nation(seat).gold -= price
        people_of(world, village.seat).deals += 1
        world.of(Peoples).ceded[self.tile] = seat
        world.emit(LandBought(seat, village.seat, self.tile, price))


class TakeLand(Command, frozen=True):
    """Take a claimed tile without paying, which alarms its people as working it does."""

    tile: Tile

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_claimed(world, seat, self.tile)

    def apply(self, world: World, seat: Seat) -> None:
        _take(world, seat, self.tile)


class AnswerLandClaim(Answer[LandClaim], frozen=True):
    choice: Literal["pay", "take", "cancel"]

    def objection(self, world: World, seat: Seat, claim: LandClaim) -> Refusal | None:
        return BuyLand(claim.tile).refusal(world, seat) if self.choice == "pay" else None

    def settle(self, world: World, seat: Seat, claim: LandClaim) -> None:
        if self.choice == "pay":
            BuyLand(claim.tile).apply(world, seat)
        if self.choice == "cancel":
            _call_off(world, claim)
        elif pioneer := world.state.units.get(claim.unit):
            begin_work(world, pioneer, claim.job)
        else:
            _take(world, seat, claim.tile)


def _call_off(world: World, claim: LandClaim) -> None:
    if settlement := world.state.settlements.get(claim.settlement):
        for colonist in settlement.colonists:
            if colonist.tile == claim.tile:
                assign(world, settlement, colonist, "")
                find_work(world, settlement, colonist)
