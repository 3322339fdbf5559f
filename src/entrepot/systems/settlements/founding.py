"""Founding and naming a colony."""

from typing import Literal

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.kernel import Command, Refusal, Settlement, World, text
from entrepot.kernel.land import SITE
from entrepot.kernel.settlements import Focus
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.tiles import has_feature
from entrepot.systems.settlements.checks import OwnCity, OwnSettlement
from entrepot.systems.settlements.equipment import ConvertTakesNoRole, join
from entrepot.systems.settlements.events import SettlementFounded
from entrepot.systems.settlements.names import plain
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.checks import ReadyUnit, WrongUnit


class BadSite(Refusal, frozen=True):
    cause: str


class NoMoreColonies(Refusal, frozen=True):
    cause: Literal["declared", "world_full", "nation_full", "plague"]
    most: int = 0


class NotAFounder(Refusal, frozen=True):
    founders: list[str]


class BadName(Refusal, frozen=True):
    longest: int


class NameTaken(Refusal, frozen=True):
    name: str


def check_name(world: World, name: str) -> Refusal | None:
    longest = world.rules.settlements.longest_name
    return (
        None if name.strip() and len(name) <= longest and name.isprintable() else BadName(longest)
    )


def check_settlement_name(
    world: World, seat: Seat, name: str, bearer: SettlementId = 0
) -> Refusal | None:
    """Only the settlements that the seat knows of count, or a refusal would give the rest away."""
    own = {each.id: each.name for each in world.settlements_of(seat)}
    sites = world.nation(seat).chart.sites.values()
    known = {site.id: site.name for site in sites if site.seat != seat} | own
    is_taken = any(plain(known[each]) == plain(name) for each in known if each != bearer)
    return check_name(world, name) or (NameTaken(name.strip()) if is_taken else None)


def check_site(world: World, tile: Tile) -> Refusal | None:
    if not world.terrain(tile).habitable:
        return BadSite("uninhabitable")
    if world.grid.xy(tile)[1] in (0, world.grid.height - 1):
        return BadSite("near_the_pole")
    if has_feature(world, tile, SITE):
        return BadSite("settlement_here")
    near = world.grid.square(tile, world.rules.settlements.spacing - 1)
    if any(t in world.settlement_at and world.settlement_at[t].kind == "colony" for t in near):
        return BadSite("settlement_too_near")
    return None


def most_colonies(world: World, seat: Seat) -> int:
    """The limit that a disaster sets; 0 for none."""
    return world.effects(seat).total(SettlementEffect.MOST_SETTLEMENTS)


def check_room_for_colony(world: World, seat: Seat) -> Refusal | None:
    rules = world.rules.settlements
    if world.nation(seat).has_declared:
        return NoMoreColonies("declared")
    if 0 < rules.most_in_world <= len(world.state.settlements):
        return NoMoreColonies("world_full", rules.most_in_world)
    if 0 < rules.most_per_nation <= len(world.settlements_of(seat)):
        return NoMoreColonies("nation_full", rules.most_per_nation)
    if 0 < (most := most_colonies(world, seat)) <= len(world.colonies_of(seat)):
        return NoMoreColonies("plague", most)
    return None


def site_warnings(world: World, tile: Tile) -> list[str]:
    """What a player should confirm before founding here."""
    warnings = [] if is_port(world, tile) else [text("settlements-site-landlocked")]
    if world.difficulty.merciful:
        around = world.grid.square(tile, 1)
        if not any(world.terrain(near).clears_to for near in around):
            warnings.append(text("settlements-site-no-forest"))
        useful = [
            near
            for near in around
            if not (world.terrain(near).water or world.terrain(near).barren)
            and not has_feature(world, near, SITE)
        ]
        resources = [near for near in around if world.map.resource[near]]
        if len(useful) + len(resources) < world.rules.settlements.good_site_score:
            warnings.append(text("settlements-site-poor"))
    return warnings


class FoundSettlement(Command, frozen=True):
    """Found a colony where the unit stands. Without a name it takes the nation's next."""

    unit: ReadyUnit
    name: str = ""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        unit = world.state.units[self.unit]
        if not world.type_of(unit).person:
            return WrongUnit(self.unit)
        founders = world.rules.settlements.founders
        if founders and unit.type not in founders:
            return NotAFounder(founders)
        if world.rules.professions[unit.profession].convert:
            return ConvertTakesNoRole()
        if self.name and (refusal := check_settlement_name(world, seat, self.name)):
            return refusal
        return check_room_for_colony(world, seat) or check_site(world, unit.tile)

    def apply(self, world: World, seat: Seat) -> None:
        unit = world.state.units[self.unit]
        settlement = create_settlement(world, seat, unit.tile, self.name.strip())
        settlement.project = first_project(world, settlement)
        world.emit(SettlementFounded(seat, settlement.id))
        join(world, settlement, unit)


class RenameSettlement(Command, frozen=True):
    settlement: OwnSettlement
    name: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_settlement_name(world, seat, self.name, self.settlement)

    def apply(self, world: World, seat: Seat) -> None:
        world.state.settlements[self.settlement].name = self.name.strip()


class SetGovernor(Command, frozen=True):
    """Leave a settlement's jobs and projects to a governor with a focus, or take them back."""

    settlement: OwnCity
    focus: Focus

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        settlement.governor = self.focus
        for colonist in settlement.colonists:
            colonist.handpicked = False


def first_project(world: World, colony: Settlement) -> str:
    """None if it stands already, as one that needs no hammers does."""
    rules = world.rules.settlements
    project = rules.first_port_project if is_port(world, colony.tile) else rules.first_project
    return "" if project in colony.buildings else project
