"""Happiness, housing and the settlement cap."""

from entrepot.core.ids import Seat
from entrepot.kernel import Adjustment, Breakdown, Gathering, Settlement, World, ceil_div, clamp
from entrepot.systems.cities.rules import CityEffect, CityRules, Wonder
from entrepot.systems.land.state import Geography

contentments = Gathering[[Settlement], tuple[str, int]]()
"""Happiness that other systems bring, by cause."""


cap_percent = Adjustment[int, [Seat]]()
"""What a nation's settlements count for, in hundredths of one."""


def settlement_cap(world: World, seat: Seat) -> Breakdown:
    cap = Breakdown({"base": world.of(CityRules).cap})
    world.effects(seat).explain(CityEffect.SETTLEMENT_CAP, cap)
    return cap


def counted_settlements(world: World, seat: Seat) -> int:
    """As they count toward the cap, rounded up."""
    return ceil_div(cap_percent(world, 100 * len(world.colonies_of(seat)), seat), 100)


def room_under_cap(world: World, seat: Seat) -> int:
    """Below 0 for a nation that is over it."""
    return settlement_cap(world, seat).total - counted_settlements(world, seat)


def housing(world: World, settlement: Settlement) -> Breakdown:
    rules = world.of(CityRules)
    room = Breakdown({"base": rules.housing})
    room.add("urban_tiles", rules.housing_per_tile * (1 + len(settlement.city.districts)))
    room.add("public_works", rules.public_works.housing * settlement.city.public_works)
    world.effects_at(settlement).explain(CityEffect.HOUSING, room)
    return room


def overpopulation(world: World, settlement: Settlement) -> int:
    """How many steps of unhappiness the citizens without housing make."""
    homeless = max(0, settlement.population - housing(world, settlement).total)
    return ceil_div(homeless, world.of(CityRules).citizens_per_overpopulation)


def happiness(world: World, settlement: Settlement) -> Breakdown:
    """Outposts have none, for better or worse."""
    if settlement.kind != "colony":
        return Breakdown()
    rules = world.of(CityRules)
    mood = Breakdown({"base": rules.happiness})
    world.effects_at(settlement).explain(CityEffect.HAPPINESS, mood)
    for cause, amount in contentments(world, settlement):
        mood.add(cause, amount)
    near = world.grid.square(settlement.tile, world.rules.settlements.reach)
    for site in world.of(Geography).wonders:
        if site.tile in near:
            mood.add("natural_wonder", world.rules.table(Wonder)[site.id].happiness)
    mood.add("public_works", rules.public_works.happiness * settlement.city.public_works)
    mood.add("population", -(settlement.population // rules.citizens_per_unhappiness))
    mood.add("tax", -(world.nation(settlement.seat).tax // rules.tax_per_unhappiness))
    over_cap = max(0, -room_under_cap(world, settlement.seat))
    mood.add("settlements_over_the_cap", -rules.over_cap_unhappiness * over_cap)
    mood.add("ruins", -rules.ruin_unhappiness * len(settlement.city.ruins))
    crowding = overpopulation(world, settlement)
    mood.add("overpopulation", -rules.overpopulation_unhappiness * crowding)
    return mood


def yield_loss(world: World, settlement: Settlement) -> int:
    """The percentage of every yield but food that unhappiness costs."""
    rules = world.of(CityRules)
    percent = -happiness(world, settlement).total * rules.yield_loss_percent
    return clamp(percent, 0, rules.most_yield_loss_percent)
