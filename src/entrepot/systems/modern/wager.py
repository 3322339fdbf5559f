"""How each half of a realm has done in the modern age."""

from collections import Counter

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.colonial_war.halves import halves
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.independence.rules import Side
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.modern.migration import realm_of
from entrepot.systems.modern.rules import ModernRules
from entrepot.systems.modern.state import Modern
from entrepot.systems.warehouses.gathering import deposits_in_reach

_EACH = ("industry", "industry_each")


def half_in_figures(world: World, seat: Seat, side: Side) -> dict[tuple[str, str], int]:
    """By icon and label."""
    realm, rules = realm_of(world, seat), world.of(ModernRules)
    parts = [halves(world, each)[side] for each in realm]
    sites = [site for part in parts for site in part.settlements]
    industry = sum(world.of(Modern).industry.get(each, {}).get(side, 0) for each in realm)
    people = sum(site.population for site in sites)
    tiles = {tile for site in sites for tile in deposits_in_reach(world, site)}
    found = Counter(deposit_at(world, tile) for tile in tiles)
    lodes = world.of(ColonialWarRules).prospects
    return {
        ("industry", "industry"): industry,
        _EACH: industry // max(1, people),
        ("factory", "factories"): sum(rules.factory in site.buildings for site in sites),
        **{(good, "held_now"): found[good] for good in lodes},
        ("population", "people"): people,
        ("teaching", "specialists"): sum(len(specialists(site)) for site in sites),
        ("settlement", "settlements"): sum(site.kind == "colony" for site in sites),
        ("monopoly", "monopolies"): sum(len(part.monopolies) for part in parts),
    }


def better_half(world: World, seat: Seat) -> Side | None:
    """None for a tie."""
    home, abroad = (half_in_figures(world, seat, side)[_EACH] for side in ("homeland", "colonies"))
    return None if home == abroad else "homeland" if home > abroad else "colonies"
