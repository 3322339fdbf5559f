"""What city-states think of each civilization, and what they give to their friends."""

from entrepot.core.ids import Seat
from entrepot.kernel import Breakdown, World
from entrepot.systems.cities.city_states import city_states
from entrepot.systems.diplomacy.records import remembers
from entrepot.systems.diplomacy.relations import relation
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import urban_religion


def known_city_states(world: World, seat: Seat) -> list[Seat]:
    charted = {site.seat for site in world.nation(seat).chart.sites.values()}
    return [state for state in city_states(world) if state in charted]


def regard_of(world: World, state: Seat, seat: Seat) -> Breakdown:
    regard, creed = relation(world, state, seat), creed_of(world, seat)
    if creed and any(urban_religion(world, city) == creed for city in world.colonies_of(state)):
        regard.add("same_creed", world.of(DiplomacyRules).relations.same_creed)
    return regard


def is_friend(world: World, state: Seat, seat: Seat) -> bool:
    """Only one that has sent envoys can be."""
    if not (remembers(world, state, seat, "befriended") and world.at_peace(state, seat)):
        return False
    return regard_of(world, state, seat).total >= world.of(DiplomacyRules).relations.friend_at


def friends_income(world: World, seat: Seat) -> dict[str, Breakdown]:
    """By yield."""
    income: dict[str, Breakdown] = {}
    for state in city_states(world):
        if is_friend(world, state, seat):
            for kind, amount in world.of(DiplomacyRules).befriending.yields.items():
                income.setdefault(kind, Breakdown()).add(world.nation(state).name, amount)
    return income
