"""Demanding tribute of a village."""

from entrepot.core.ids import Seat
from entrepot.kernel import Refusal, Settlement, Unit, Village, World, add_tons, clamp
from entrepot.systems.land.regions import landmass
from entrepot.systems.peoples.alarm import (
    AT_WAR,
    RESTLESS,
    alarm_of,
    band_of,
    change_alarm,
    level_for,
)
from entrepot.systems.peoples.calling import Call, WrongCaller, check_treaty
from entrepot.systems.peoples.events import TributePaid, TributeRefused
from entrepot.systems.peoples.market import market_of
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.villages import dice
from entrepot.systems.war.forces import power, power_of


class PaidAlready(Refusal, frozen=True): ...


def _power_in_field(world: World, seat: Seat, village: Village) -> int:
    """On the village's landmass, outside colonies."""
    home = landmass(world, village.tile)
    in_field = (
        unit
        for unit in world.units_of(seat)
        if unit.place == "map"
        and landmass(world, unit.tile) == home
        and unit.tile not in world.settlement_at
    )
    return power_of(world, in_field)


def threat(world: World, seat: Seat, village: Village) -> int:
    might = power(world, seat) // 2 + _power_in_field(world, seat, village)
    return world.effects(seat).apply(PeoplesEffect.TRIBUTE_THREAT, might)


def resolve(world: World, seat: Seat, village: Village) -> int:
    might = power(world, village.seat) // 2 + _power_in_field(world, village.seat, village)
    return 2 * might + alarm_of(world, village.seat, seat) // 2


class DemandTribute(Call, frozen=True):
    """Threaten a village into sending goods to your nearest colony on its landmass."""

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        unit_type = world.type_of(unit)
        if unit_type.domain != "land" or not unit_type.attack:
            return WrongCaller("an_armed_land_unit")
        return check_treaty(world, unit.seat, village) or (
            PaidAlready() if village.has_paid_tribute else None
        )

    def call(self, world: World, unit: Unit, village: Village) -> None:
        seat = unit.seat
        ours, theirs = threat(world, seat, village), resolve(world, seat, village)
        cowed = dice(world).roll(0, ours) > dice(world).roll(0, theirs)
        band = band_of(world, village.seat, seat)
        colony = _nearest_colony(world, seat, village)
        offence = level_for(world, seat) + 1
        if cowed and band < AT_WAR and colony:
            _pay(world, village, colony)
            change_alarm(world, village.seat, seat, 2 * offence)
            return
        world.emit(TributeRefused(seat, village.seat, village.tile))
        if theirs >= ours or band >= RESTLESS:
            change_alarm(world, village.seat, seat, offence)


def _nearest_colony(world: World, seat: Seat, village: Village) -> Settlement | None:
    home = landmass(world, village.tile)
    colonies = [c for c in world.colonies_of(seat) if landmass(world, c.tile) == home]
    return min(colonies, key=lambda c: world.grid.distance(c.tile, village.tile), default=None)


def _pay(world: World, village: Village, colony: Settlement) -> None:
    rules = world.of(PeoplesRules).tribute
    supply = market_of(world, village).supply
    good = max(supply, key=supply.__getitem__)
    least, most = rules.tons
    tons = clamp(rules.tons_per_supply * supply[good] + least, least, most)
    village.has_paid_tribute = True
    add_tons(colony.stock, good, tons)
    world.emit(TributePaid(colony.seat, village.seat, village.tile, colony.id, good, tons))
