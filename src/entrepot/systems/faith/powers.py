"""Independent powers, which are converted the old way and reward a founder differently."""

from collections import Counter

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Settlement, Village, World
from entrepot.systems.cities.legacies import complete_legacy
from entrepot.systems.faith.believers import affinities_of, creed_of, enrolled, founder_of
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.conversion import Count
from entrepot.systems.faith.events import PowerConverted
from entrepot.systems.faith.relics import earn_relic
from entrepot.systems.faith.rules import CreedId, FaithRules
from entrepot.systems.faith.state import Faith, PowerFaith
from entrepot.systems.outposts.charters import award, charter_of
from entrepot.systems.outposts.events import OutpostVisited
from entrepot.systems.peoples.missions import send_convert
from entrepot.systems.peoples.villages import villages_near


def power_faith(world: World, village: Village) -> PowerFaith:
    """For reading only."""
    return world.of(Faith).powers.get(village.id) or PowerFaith()


def powers_of(world: World, creed: CreedId) -> list[Village]:
    villages = world.state.villages
    return [
        villages[village]
        for village, faith in world.of(Faith).powers.items()
        if creed and faith.creed == creed and village in villages
    ]


def pressure_on(world: World, village: Village) -> Count:
    """What each rival religion gains on it in a turn, once its own religion has held it back."""
    return _pressure_from(world, village, _settlements_in_reach(world).get(village.id, []))


def _settlements_in_reach(world: World) -> dict[int, list[Settlement]]:
    """By village."""
    found: dict[int, list[Settlement]] = {}
    for settlement in world.state.settlements.values():
        for village, _ in villages_near(world, settlement.tile, world.of(FaithRules).powers.reach):
            found.setdefault(village.id, []).append(settlement)
    return found


def _pressure_from(world: World, village: Village, sources: list[Settlement]) -> Count:
    rules = world.of(FaithRules).powers
    count = Counter[CreedId]()
    for settlement in sources:
        if settlement.kind == "outpost":
            creed, amount = creed_of(world, settlement.seat), rules.from_outpost
        else:
            creed, amount = urban_religion(world, settlement), rules.from_settlement
        if creed:
            affinities = affinities_of(world, founder_of(world, creed))
            count[creed] += amount + sum(affinity.power_pressure for affinity in affinities)
    held = count[power_faith(world, village).creed]
    return {creed: amount - held for creed, amount in count.items() if amount > held}


def press(world: World, village: Village, gains: Count) -> None:
    """Add to its pressure. It turns to a religion that has reached the limit and leads alone."""
    faith = world.of(Faith).powers.setdefault(village.id, PowerFaith())
    limit = world.of(FaithRules).powers.converts_at
    totals = Counter(faith.pressure) + Counter(gains)
    del totals[faith.creed]
    faith.pressure = {creed: min(limit, total) for creed, total in totals.items()}
    most = max(totals.values(), default=0)
    leaders = [creed for creed, total in totals.items() if total == most]
    if most >= limit and len(leaders) == 1:
        convert_power(world, village, leaders[0])


def convert_power(world: World, village: Village, creed: CreedId) -> None:
    world.of(Faith).powers[village.id] = PowerFaith(creed)
    founder = founder_of(world, creed)
    told = village.seat if founder == NOBODY else founder
    world.emit(PowerConverted(told, village.seat, village.tile, creed))
    if founder != NOBODY:
        _reward(world, founder, village)


def _reward(world: World, founder: Seat, village: Village) -> None:
    rules = world.of(FaithRules)
    won_over = enrolled(world, founder).powers_won_over
    if village.id not in won_over:
        won_over.append(village.id)
        award(world, founder, rules.powers.charter_points, "conversions")
        if len(won_over) % rules.relics.every_power == 0:
            earn_relic(world, founder)
    if len(powers_of(world, creed_of(world, founder))) >= rules.powers.legacy:
        complete_legacy(world, founder, "independent_powers")


def hear_of_visit(world: World, visit: OutpostVisited) -> None:
    """Visitors to a mission take some of its religion home."""
    creed = creed_of(world, visit.seat)
    village = world.state.villages.get(visit.village)
    if visit.gift == "pressure" and creed and village:
        press(world, village, {creed: charter_of(world, visit.seat).visit_amount})


def sway_powers(world: World) -> None:
    faith, villages = world.of(Faith), world.state.villages
    faith.powers = {village: kept for village, kept in faith.powers.items() if village in villages}
    for village, sources in _settlements_in_reach(world).items():
        if gains := _pressure_from(world, villages[village], sources):
            press(world, villages[village], gains)
    for village, kept in faith.powers.items():
        founder = founder_of(world, kept.creed)
        if founder == NOBODY or not world.has_met(founder, villages[village].seat):
            continue
        if world.dice("faith").one_in(world.of(FaithRules).powers.convert_one_in):
            _send_convert(world, villages[village], founder)


def _send_convert(world: World, village: Village, founder: Seat) -> None:
    if homes := [settlement.tile for settlement in world.colonies_of(founder)]:
        nearest = min(homes, key=lambda tile: world.grid.distance(tile, village.tile))
        send_convert(world, village, founder, nearest)
