"""The two halves of a realm in figures: the wager on the modern age."""

from entrepot.core.ids import Seat
from entrepot.kernel import FOOD, HAMMERS, World
from entrepot.systems.cities.happiness import housing
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.colonial_war.halves import Half, halves
from entrepot.systems.colonial_war.prospects import prospect_range, prospects
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.colonial_war.state import Reckoning
from entrepot.systems.independence.rules import Side
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.settlements.production import production
from entrepot.systems.war.forces import is_troop, is_warship
from entrepot.systems.warehouses.gathering import deposits_in_reach

_YIELDS = (FOOD, HAMMERS, "gold", "science", "culture", "influence")


def outlook_lines(world: World, seat: Seat) -> list[Reckoning]:
    both = halves(world, seat)
    home, abroad = (_figures(world, seat, both[side]) for side in ("homeland", "colonies"))
    return [Reckoning(*line, home[line], abroad[line]) for line in home]


def hidden_lines(world: World, seat: Seat) -> list[Reckoning]:
    """The deposits that the outlook gives as ranges, as they truly are."""
    both, hidden = halves(world, seat), prospects(world)

    def count(side: Side, good: str) -> tuple[int, int]:
        sites = both[side].settlements
        tiles = {tile for site in sites for tile in tiles_in_reach(world, site.tile, site.kind)}
        found = sum(hidden.get(tile) == good for tile in tiles)
        return found, found

    return [
        Reckoning(good, "was_there", count("homeland", good), count("colonies", good))
        for good in world.of(ColonialWarRules).prospects
    ]


def favourite(world: World, seat: Seat) -> Side:
    """The half with more specialists for each citizen, counting only those that it may have the
    first of the hidden resources for."""
    rules, both = world.of(ColonialWarRules), halves(world, seat)
    fuel = next(iter(rules.prospects), "")

    def promise(side: Side) -> float:
        sites = both[side].settlements
        skilled = sum(len(specialists(site)) for site in sites)
        deposits = sum(prospect_range(world, seat, sites, fuel)) / 2 if fuel else skilled
        people = sum(site.population for site in sites)
        return min(skilled, rules.specialists_per_deposit * deposits) / max(1, people)

    return max(both, key=promise)


def _figures(world: World, seat: Seat, half: Half) -> dict[tuple[str, str], tuple[int, int]]:
    """By icon and label."""
    towns = [site for site in half.settlements if site.kind == "colony"]
    made = [production(world, town) for town in towns]
    under_arms = sum(is_troop(world, unit) or is_warship(world, unit) for unit in half.units)
    known = {
        ("population", "people"): sum(town.population for town in towns),
        ("teaching", "specialists"): sum(len(specialists(town)) for town in towns),
        ("housing", "housing"): sum(housing(world, town).total for town in towns),
        ("settlement", "settlements"): len(towns),
        ("outpost", "outposts"): len(half.settlements) - len(towns),
        **{(each, "a_turn"): sum(one.output(each) for one in made) for each in _YIELDS},
        ("minerals", "deposits"): sum(len(deposits_in_reach(world, s)) for s in half.settlements),
        ("monopoly", "monopolies"): len(half.monopolies),
        ("gold", "treasury"): half.gold,
        ("war", "under_arms"): under_arms,
    }
    guessed = {
        (good, "to_be_found"): prospect_range(world, seat, half.settlements, good)
        for good in world.of(ColonialWarRules).prospects
    }
    return guessed | {line: (figure, figure) for line, figure in known.items()}
