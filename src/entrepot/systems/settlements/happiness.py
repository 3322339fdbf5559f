"""Happiness, housing and the settlement cap."""

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat
from entrepot.core.numbers import ceil_div, clamp
from entrepot.model.effects import On
from entrepot.model.settlements import Settlement
from entrepot.model.world import World

RUINS = "Ruins"


def settlement_cap(world: World, seat: Seat) -> Breakdown:
    cap = Breakdown({"Base": world.rules.cities.cap})
    world.effects(seat).explain(On.SETTLEMENT_CAP, cap)
    return cap


def _settlements_over_cap(world: World, seat: Seat) -> int:
    return max(0, len(world.colonies_of(seat)) - settlement_cap(world, seat).total)


def housing(world: World, settlement: Settlement) -> Breakdown:
    rules = world.rules.cities
    room = Breakdown({"Base": rules.housing})
    room.add("Urban tiles", rules.housing_per_tile * (1 + len(settlement.city.districts)))
    world.effects_at(settlement).explain(On.HOUSING, room)
    return room


def overpopulation(world: World, settlement: Settlement) -> int:
    """How many steps of unhappiness the citizens without housing make."""
    homeless = max(0, settlement.population - housing(world, settlement).total)
    return ceil_div(homeless, world.rules.cities.citizens_per_overpopulation)


def ruin_unhappiness(world: World, ruins: int) -> int:
    return min(ruins, world.rules.cities.most_ruin_unhappiness)


def happiness(world: World, settlement: Settlement) -> Breakdown:
    """Outposts have none, for better or worse."""
    if settlement.kind != "colony":
        return Breakdown()
    rules = world.rules.cities
    mood = Breakdown({"Base": rules.happiness})
    world.effects_at(settlement).explain(On.HAPPINESS, mood)
    demand = world.state.commerce.lands.get(world.nation(settlement.seat).homeland)
    if demand and world.is_home(settlement.seat, settlement.tile):
        mood.add("Demand met", demand.happiness)
        mood.add("Luxuries", demand.luxury_happiness)
    for site in world.state.geography.wonders:
        if world.grid.steps(site.tile, settlement.tile) <= world.rules.settlements.reach:
            mood.add("Natural wonder", world.rules.wonders[site.id].happiness)
    mood.add("Population", -(settlement.population // rules.citizens_per_unhappiness))
    mood.add("Tax", -(world.nation(settlement.seat).tax // rules.tax_per_unhappiness))
    over_cap = _settlements_over_cap(world, settlement.seat)
    mood.add("Settlements over the cap", -rules.over_cap_unhappiness * over_cap)
    mood.add(RUINS, -ruin_unhappiness(world, len(settlement.city.ruins)))
    crowding = overpopulation(world, settlement)
    mood.add("Overpopulation", -rules.overpopulation_unhappiness * crowding)
    return mood


def yield_loss(world: World, settlement: Settlement) -> int:
    """The percentage of every yield but food that unhappiness costs."""
    rules = world.rules.cities
    percent = -happiness(world, settlement).total * rules.yield_loss_percent
    return clamp(percent, 0, rules.most_yield_loss_percent)
