"""Founding an outpost, and making a settlement of it."""

from entrepot.core.ids import Seat, SettlementId, Tile, UnitId
from entrepot.kernel import FREE_COLONIST, Answer, Breakdown, Command, Refusal, Settlement, World
from entrepot.kernel.land import SITE
from entrepot.kernel.refusals import check_gold
from entrepot.systems.cities.urban import settler_price
from entrepot.systems.land.tiles import has_feature
from entrepot.systems.outposts.charters import open_account, outpost_cost, points_of
from entrepot.systems.outposts.events import OutpostConverted, OutpostFounded, PowerAnnexed
from entrepot.systems.outposts.rules import OutpostEffect, OutpostRules
from entrepot.systems.outposts.state import PowerBeaten
from entrepot.systems.outposts.surveys import check_explorer
from entrepot.systems.peoples.events import VillageDestroyed
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.checks import check_own_settlement
from entrepot.systems.settlements.founding import (
    BadSite,
    check_room_for_colony,
    check_settlement_name,
    first_project,
)
from entrepot.systems.settlements.roster import (
    create_settlement,
    look_out,
    make_colony,
    remove_settlement,
)
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.roster import give_orders
from entrepot.systems.units.rules import UnitEffect
from entrepot.systems.war.fighters import Fighter, fighter_at
from entrepot.systems.warehouses.network import keep_network
from entrepot.systems.warehouses.sites import open_warehouse


class NotEnoughCharterPoints(Refusal, frozen=True):
    needed: int
    held: int


class NotAnOutpost(Refusal, frozen=True):
    settlement: SettlementId


class TooNearForOutpost(Refusal, frozen=True):
    spacing: int


class TooNearToGrow(Refusal, frozen=True):
    spacing: int


def check_points(world: World, seat: Seat, cost: int) -> Refusal | None:
    held = points_of(world, seat)
    return NotEnoughCharterPoints(cost, held) if held < cost else None


def check_outpost_site(world: World, seat: Seat, tile: Tile) -> Refusal | None:
    terrain, spacing = world.terrain(tile), world.of(OutpostRules).spacing
    if (
        terrain.water
        or not terrain.habitable
        or world.grid.xy(tile)[1] in (0, world.grid.height - 1)
    ):
        return BadSite("uninhabitable")
    if world.is_home(seat, tile):
        return BadSite("outposts_lie_abroad")
    if any(near in world.settlement_at for near in world.grid.square(tile, spacing - 1)):
        return TooNearForOutpost(spacing)
    return BadSite("settlement_here") if has_feature(world, tile, SITE) else None


class FoundOutpost(Command, frozen=True):
    """Buy an outpost on an explorer's tile with charter points. The explorer goes on next turn."""

    unit: UnitId
    name: str = ""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := check_explorer(world, seat, self.unit):
            return refusal
        if self.name and (refusal := check_settlement_name(world, seat, self.name)):
            return refusal
        if refusal := check_outpost_site(world, seat, world.state.units[self.unit].tile):
            return refusal
        return check_points(world, seat, outpost_cost(world, seat).total)

    def apply(self, world: World, seat: Seat) -> None:
        explorer = world.state.units[self.unit]
        open_account(world, seat).points -= outpost_cost(world, seat).total
        outpost = create_settlement(world, seat, explorer.tile, self.name.strip(), "outpost")
        give_orders(explorer, "")
        explorer.moves = 0
        world.emit(OutpostFounded(seat, outpost.id))
        keep_network(world, seat)


def conversion_price(world: World, seat: Seat) -> Breakdown:
    price = Breakdown({"a_settler": settler_price(world, seat)})
    price.become(
        "outpost_conversion", price.total * world.of(OutpostRules).conversion_percent // 100
    )
    return price


def check_room_to_grow(world: World, seat: Seat, tile: Tile) -> Refusal | None:
    """Whether what stands on the tile, or used to, may become a settlement."""
    spacing = world.rules.settlements.spacing
    for near in world.grid.square(tile, spacing - 1):
        if near in world.settlement_at and world.settlement_at[near].kind == "colony":
            return TooNearToGrow(spacing)
    return check_room_for_colony(world, seat)


def check_outpost(world: World, seat: Seat, site_id: SettlementId) -> Refusal | None:
    if refusal := check_own_settlement(world, seat, site_id):
        return refusal
    return None if world.state.settlements[site_id].kind == "outpost" else NotAnOutpost(site_id)


class ConvertOutpost(Command, frozen=True):
    """Pay to make an outpost a settlement, warehouse and all."""

    settlement: SettlementId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_outpost(world, seat, self.settlement)
            or check_room_to_grow(world, seat, world.state.settlements[self.settlement].tile)
            or check_gold(world.nation(seat).gold, conversion_price(world, seat).total)
        )

    def apply(self, world: World, seat: Seat) -> None:
        outpost = world.state.settlements[self.settlement]
        world.nation(seat).gold -= conversion_price(world, seat).total
        make_colony(world, outpost)
        open_warehouse(world, outpost).unshipped.clear()
        for building_id, building in world.rules.buildings.items():
            if any(effect.on == UnitEffect.WAREHOUSE for effect in building.effects):
                add_building(world, outpost, building_id)
        world.emit(OutpostConverted(seat, outpost.id))
        _settle(world, outpost)


def _settle(world: World, colony: Settlement) -> None:
    colony.project = first_project(world, colony)
    look_out(world, colony)
    add_colonist(world, colony, FREE_COLONIST)
    keep_network(world, colony.seat)


class AbandonOutpost(Command, frozen=True):
    """Give an outpost up, with its stock. Its charter points are not returned."""

    settlement: SettlementId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_outpost(world, seat, self.settlement)

    def apply(self, world: World, seat: Seat) -> None:
        remove_settlement(world, world.state.settlements[self.settlement], "it_was_abandoned")


def offer_annexation(world: World, beaten: VillageDestroyed) -> None:
    """Some charters let an explorer keep the independent power that it has beaten."""
    seat, victor = beaten.seat, world.state.units.get(beaten.unit)
    is_explorer = victor and world.type_of(victor).explorer
    may_annex = is_explorer and world.effects(seat).has(OutpostEffect.ANNEXATION)
    if may_annex and not _check_annexation(world, seat, beaten.tile):
        world.ask(PowerBeaten(seat, beaten.tile))


def _check_annexation(world: World, seat: Seat, tile: Tile) -> Refusal | None:
    return check_room_to_grow(world, seat, tile) and check_outpost_site(world, seat, tile)


class AnswerAnnexation(Answer[PowerBeaten], frozen=True):
    """Keep a beaten power as a settlement, or as an outpost where there is no room for one."""

    annex: bool

    def objection(self, world: World, seat: Seat, beaten: PowerBeaten) -> Refusal | None:
        return _check_annexation(world, seat, beaten.tile) if self.annex else None

    def settle(self, world: World, seat: Seat, beaten: PowerBeaten) -> None:
        if not self.annex:
            return
        is_cramped = check_room_to_grow(world, seat, beaten.tile)
        prize = create_settlement(
            world, seat, beaten.tile, kind="outpost" if is_cramped else "colony"
        )
        if not is_cramped:
            _settle(world, prize)
        world.emit(PowerAnnexed(seat, prize.id))


def outpost_keeper(world: World, tile: Tile) -> Fighter | None:
    site, strength = world.settlement_at.get(tile), world.of(OutpostRules).empty_strength
    return fighter_at(world, site, "outpost", strength) if site and site.kind == "outpost" else None
