"""Where missionaries go: a computer player's, and those that a person has automated."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from entrepot.core.ids import Tile
from entrepot.kernel import Command, Settlement, Unit
from entrepot.systems.europe.docks import EnterCity
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import (
    centre_count,
    flock_of,
    free_urban_tiles,
    urban_religion,
)
from entrepot.systems.faith.conversion import largest
from entrepot.systems.faith.missionaries import BuildCentre, ConvertPower, charges_left, ministry_of
from entrepot.systems.faith.play.ambition import is_devout, seeks_fellowship
from entrepot.systems.faith.powers import power_faith
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.rules import CreedId
from entrepot.systems.units.commands import Hold, ReportHitch, Wake
from entrepot.systems.units.new_day import is_dug_in
from entrepot.systems.units.play.caution import is_safe_to_reach, take_cover
from entrepot.systems.units.play.nearby import Remoteness
from entrepot.systems.units.play.player import Player

TASK = "preach"
TOWN_WORTH = 20
"""Besides the people that it has now."""
FIRST_CENTRE = 6
"""It wins the whole countryside, so it is worth this many times more."""
LONGEST_SIEGE = 4
CARAVAN_ROUTES = 2
"""That a devout player expects to open from each of its towns."""
TRIES = 3
RETHINK_TURNS = 3
"""How often one who is under way looks whether its goal is still the best."""
POWER_WORTH = 20
NEARBY = 8
"""The distance at which a place is worth half."""
CROSSING = 25
"""What a sea voyage adds to the distance."""


class Field(NamedTuple):
    """A place where a charge would do some good."""

    id: int
    tile: Tile
    worth: int
    room: int
    """How many missionaries are of use there."""
    is_town: bool = True

    def charge(self, unit: Unit) -> Command:
        return BuildCentre(unit.id, self.id) if self.is_town else ConvertPower(unit.id, self.id)


def fields(player: Player) -> list[Field]:
    return player.once("mission_fields", lambda: _survey(player))


def _survey(player: Player) -> list[Field]:
    world, creed = player.world, creed_of(player.world, player.seat)
    around = Surroundings(world)
    wants_legacy = seeks_fellowship(player)
    found = []
    for tile, site in player.nation.chart.sites.items():
        if world.at_war(player.seat, site.seat):
            continue
        if town := world.state.settlements.get(site.id):
            if town.kind == "colony" and not world.at_war(player.seat, town.seat):
                found.append(_town_field(player, around, town, site.size))
        elif creed and (village := world.state.villages.get(site.id)):
            held = power_faith(world, village).creed
            if not held or (held != creed and wants_legacy):
                found.append(Field(site.id, tile, POWER_WORTH, 1, is_town=False))
    return [field for field in found if field.worth and field.room]


def _town_field(player: Player, around: Surroundings, town: Settlement, people: int) -> Field:
    world, creed = player.world, creed_of(player.world, player.seat)
    worth = (TOWN_WORTH + people) * (2 if town.seat == player.seat else 1)
    free = len(free_urban_tiles(world, town))
    minds_its_own = player.in_charge and not is_devout(player) and town.seat != player.seat
    # Those who were blessed to win the independent powers keep their charges for them.
    if not centre_count(world, town) and not (minds_its_own and seeks_fellowship(player)):
        return Field(town.id, town.tile, FIRST_CENTRE * worth, 1)
    if not free or not creed or minds_its_own:
        return Field(town.id, town.tile, 0, 0)
    needed = centres_needed(around, town, creed)
    if 0 < needed <= min(free, LONGEST_SIEGE):
        return Field(town.id, town.tile, FIRST_CENTRE * worth // (needed + 1), needed)
    if seeks_fellowship(player) and not is_devout(player):
        return Field(town.id, town.tile, 0, 0)
    # Centres in a town that is won already still press on its trade partners.
    partners = [each for each in around.partners(town) if each.kind == "colony"]
    unwon = sum(urban_religion(world, partner) != creed for partner in partners)
    if town.seat == player.seat and is_devout(player):
        unwon += CARAVAN_ROUTES
    sends = around.sent_by(town).religion == creed
    return Field(town.id, town.tile, TOWN_WORTH * unwon * sends, free)


def centres_needed(around: Surroundings, town: Settlement, creed: CreedId) -> int:
    """To win a town, or to keep one: pressure counts only where it matches the countryside."""
    count, flock = Counter(around.count(town)), flock_of(around.world, town)
    lead = count.pop(creed, 0) - max(count.values(), default=0)
    ours, theirs = flock.rural.get(creed, 0), largest(flock.rural, besides=creed).amount
    return (1 - ours if ours > theirs else max(1, theirs)) - lead


def preach(player: Player) -> None:
    """Missionaries set out even before the religion is founded, to be first on the spot."""
    world = player.world
    bound_for = Counter[int]()
    for unit in player.free_units():
        if not (player.in_charge or unit.automation == TASK) or not charges_left(world, unit):
            continue
        if not world.type_of(unit).missionary:
            continue
        player.take(unit)
        if unit.place != "map" and not player.do(EnterCity(unit.id)):
            continue
        if not player.in_charge and take_cover(player, unit):
            continue
        is_idle = player.in_charge and is_dug_in(unit)
        if (unit.path or is_idle) and not player.every(RETHINK_TURNS):
            continue
        built_in = ministry_of(world, unit).built_in
        open_fields = (
            field
            for field in _by_appeal(player, unit)
            if field.id not in built_in and bound_for[field.id] < field.room
        )
        best = list(islice(open_fields, TRIES))
        safe = [f for f in best if player.in_charge or is_safe_to_reach(player, unit, f.tile)]
        if best and not safe:
            player.do(ReportHitch(unit.id, "enemy_near"))
        if not best and player.in_charge and not (unit.orders or unit.path):
            player.do(Hold(unit.id, "fortify"))
        for field in safe:
            if is_idle:
                player.do(Wake(unit.id))
            if _make_for(player, unit, field):
                bound_for[field.id] += 1
                break


def _make_for(player: Player, unit: Unit, field: Field) -> bool:
    """False if there is no way there."""
    if player.do(field.charge(unit)):
        return True
    arrived = player.send(unit, field.tile)
    under_way = bool(unit.path) or unit.id in player.rides or unit.moves <= 0
    return player.do(field.charge(unit)) or arrived or under_way or not player.has(unit)


def preach_in_passing(player: Player) -> None:
    """Explorers with charges keep to their errands, and spend one where they happen to be."""
    world, reach = player.world, player.rules.settlements.reach + 1
    for unit in list(world.units_of(player.seat)) if creed_of(world, player.seat) else ():
        if world.type_of(unit).explorer and unit.place == "map" and charges_left(world, unit):
            near = player.nation.chart.sites.keys() & world.grid.square(unit.tile, reach)
            for field in fields(player) if near else ():
                if field.tile in near and player.do(field.charge(unit)):
                    break


def _by_appeal(player: Player, unit: Unit) -> Iterator[Field]:
    known = fields(player)
    places, worths = player.once(
        "mission_field_places",
        lambda: (
            Remoteness(player.world, [field.tile for field in known]),
            np.array([field.worth for field in known], np.intp),
        ),
    )
    distances = places.of(unit.tile, 0 if unit.carrier else CROSSING)
    percent = np.where(places.of(unit.path[-1]) <= 1, 150, 100) if unit.path else 100
    appeals = percent * worths // (NEARBY + distances)
    return (known[at] for at in (-appeals).argsort(kind="stable").tolist())
