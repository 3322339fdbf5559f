"""The classic course, from the high seas to the first colony."""

import numpy as np

from entrepot.core.ids import NOWHERE, GoodId, Tile
from entrepot.kernel import Command, Unit, say
from entrepot.rivals.guide.first_sale import saleable_goods
from entrepot.rivals.guide.lessons import Guide, Lesson
from entrepot.systems.europe.crossing import SailFromPort, SailToPort
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.land.paths import distances
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.search import FAR
from entrepot.systems.land.sight import is_explored
from entrepot.systems.settlements.founding import FoundSettlement, check_site
from entrepot.systems.settlements.play.sites import is_free_site, site_scores
from entrepot.systems.units.commands import Automate, GoTo, Move
from entrepot.systems.units.journeys import gait_of
from entrepot.systems.units.play.player import onlooker

# Against a site's score. A newcomer is better served soon than perfectly, and needs goods to sell.
_TURN_COST = 12
_TON_WORTH = 15
_GOOD_CROP = 3
_CHOOSY_TURNS = 6


def toward_first_colony(guide: Guide) -> Lesson:
    world = guide.world
    people = [u for u in world.units_of(guide.seat) if u.profession and u.place == "map"]
    if ashore := [unit for unit in people if not unit.carrier]:
        return _found(guide, ashore[0])
    ships = guide.ships()
    if not ships:
        text = say(world, "guide-no-ship-for-colonists")
        return guide.step("port", "guide-find-ship", text, screen="port")
    ship = max(ships, key=lambda each: len(world.passengers(each)))
    if ship.place == "port":
        text = say(world, "guide-recruit")
        has_people = any(u.profession and u.place == "port" for u in world.units_of(guide.seat))
        orders = (
            {say(world, "guide-sail-for-new-world"): SailFromPort(ship.id)} if has_people else {}
        )
        return guide.step("port", "guide-fetch-colonists", text, ship, orders)
    if ship.place != "map":
        return guide.step("sail", "guide-crossing", say(world, "guide-crossing-ocean"), ship)
    if not people and any(unit.profession for unit in world.units_of(guide.seat)):
        text = say(world, "guide-nobody-here")
        return guide.step(
            "port",
            "guide-fetch-colonists",
            text,
            ship,
            {} if ship.path else {say(world, "guide-make-for-port"): SailToPort(ship.id)},
        )
    return _sail(guide, ship)


def _site_for(guide: Guide, unit: Unit) -> Tile:
    """The best that it knows a way to, or to the side of if it is a ship."""
    world, player = guide.world, onlooker(guide.world, guide.seat)
    gait, scores = gait_of(world, unit)._replace(charted=True), site_scores(player)
    sites = np.flatnonzero(scores > 0)
    points = distances(world, guide.seat, gait, [unit.tile])
    around = world.grid.table[sites]
    ways = (
        np.where(around == NOWHERE, FAR, points[around]).min(axis=1)
        if gait.sails
        else points[sites]
    )
    wares = saleable_goods(guide)
    is_choosy = gait.sails and world.turn < _CHOOSY_TURNS
    merits = {}
    for site, way in zip(sites.tolist(), ways.tolist(), strict=True):
        crop = _cash_crop(guide, site, wares) if way < FAR else 0
        if way < FAR and (crop == _GOOD_CROP or not is_choosy) and is_free_site(player, site):
            merits[site] = scores[site] + _TON_WORTH * crop - _TURN_COST * way / gait.points
    best: Tile = max(merits, key=merits.__getitem__, default=NOWHERE)
    return best


def _cash_crop(guide: Guide, site: Tile, wares: list[GoodId]) -> int:
    """The most tons of anything that sells on a charted, unclaimed tile beside it."""
    world, seat = guide.world, guide.seat
    tons = [
        amount
        for tile in world.grid.neighbours[site]
        if is_explored(world, seat, tile) and not is_claimed(world, seat, tile)
        for job, amount in world.terrain(tile).yields.items()
        if world.rules.jobs[job].makes in wares
    ]
    return min(_GOOD_CROP, max(tons, default=0))


def _sail(guide: Guide, ship: Unit) -> Lesson:
    world, grid = guide.world, guide.world.grid
    site = _site_for(guide, ship)
    if site == NOWHERE:
        text = say(world, "guide-new-world")
        if ship.automation:
            return guide.step(
                "sail", "guide-sail-west", say(world, "guide-ship-searches", aim=text), ship
            )
        orders = {say(world, "guide-let-ship-search"): Automate(ship.id, "explore")}
        step = guide.step("sail", "guide-sail-west", text, ship, orders)
        step.keys = say(world, "guide-steering-keys", more=step.keys)
        return step
    passengers = sorted(world.passengers(ship), key=lambda unit: world.type_of(unit).attack)
    if grid.steps(ship.tile, site) <= 1 and passengers:
        text = say(world, "guide-put-ashore")
        landing = {say(world, "guide-land-colonist"): Move(passengers[0].id, site)}
        return guide.step("land", "guide-go-ashore", text, ship, landing)
    if ship.path and grid.steps(ship.path[-1], site) <= 1:
        text = say(world, "guide-making-for-shore", unit=ship.id)
        return guide.step("land", "guide-land-ho", text, ship)
    text = say(world, "guide-shore-sighted")
    return guide.step(
        "land",
        "guide-land-ho",
        text,
        ship,
        {say(world, "guide-sail-to-shore"): GoTo(ship.id, site)},
    )


def _found(guide: Guide, colonist: Unit) -> Lesson:
    world = guide.world
    if colonist.path and not colonist.automation:
        text = say(world, "guide-walking", unit=colonist.id)
        return guide.step("found", "guide-found-colony", text, colonist)
    site, found = _site_for(guide, colonist), FoundSettlement(colonist.id)
    will_do = is_port(world, colonist.tile) and not check_site(world, colonist.tile)
    orders: dict[str, Command] = {}
    if site == colonist.tile or (site == NOWHERE and will_do):
        text = say(world, "guide-good-site", unit=colonist.id)
        orders[say(world, "guide-found-here")] = found
    elif site != NOWHERE:
        text = say(world, "guide-walk-to-shore", unit=colonist.id)
        orders[say(world, "guide-walk-to-site")] = GoTo(colonist.id, site)
    else:
        text = say(world, "guide-no-free-shore", unit=colonist.id)
        if not colonist.automation:
            orders[say(world, "guide-look-for-shore")] = Automate(colonist.id, "explore")
    return guide.step("found", "guide-found-colony", text, colonist, orders)
