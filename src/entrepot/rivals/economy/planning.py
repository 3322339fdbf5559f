"""What a governor wants built and made in a city, for its room, temper and yields."""

from collections.abc import Iterator

from entrepot.kernel import BELLS, COLONIST, FOOD, HAMMERS, Settlement
from entrepot.kernel.effects import Effect
from entrepot.kernel.goods import CULTURE, GOLD, INFLUENCE, SCIENCE
from entrepot.rivals.economy.settlers import wants_settler_from
from entrepot.systems.advances.play import is_short_of_scholars, relies_on_scholars
from entrepot.systems.advances.study import CURRENCIES, next_advance
from entrepot.systems.cities.happiness import happiness, housing
from entrepot.systems.cities.rules import DISTRICT, SETTLER, CityEffect
from entrepot.systems.cities.urban import free_slots
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import next_buildings
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.play.player import Player

_YOUNG = 7
_YIELD_WORTH = {SCIENCE: 40, CULTURE: 38, GOLD: 36, INFLUENCE: 26, FOOD: 24}
_SCHOOL_WORTH, _FEW_SCHOOLS_WORTH = 80, 125
_SCHOLARS_WORTH, _FEW_SCHOLARS_WORTH = 8, 30


def city_requests(player: Player, city: Settlement) -> Iterator[ProjectRequest]:
    world = player.world
    mood = happiness(world, city).total
    room = housing(world, city).total - city.population

    for building_id, building in next_buildings(world, city).items():
        if building.effects:
            worth = max(_effect_worth(player, effect, mood, room) for effect in building.effects)
            yield ProjectRequest(building_id, worth)
    yield ProjectRequest(DISTRICT, _district_worth(player, city, mood, room))
    if player.in_charge and wants_settler_from(player, city):
        yield ProjectRequest(SETTLER, 78)
    if player.in_charge and room < 0:
        yield ProjectRequest(COLONIST, 90 - 4 * city.city.colonists_built)


def _effect_worth(player: Player, effect: Effect, mood: int, room: int) -> int:
    match effect.on:
        case CityEffect.HAPPINESS:
            urgency = 96 if mood < 0 else 62 if mood <= 1 else 30 if mood <= 3 else 8
            return urgency * min(effect.amount, 3) // 3
        case CityEffect.HOUSING:
            return 94 if room < 0 else 58 if room <= 1 else 12
        case SettlementEffect.YIELD if _has_use_for(player, effect.scope):
            if effect.scope == SCIENCE and relies_on_scholars(player):
                return _FEW_SCHOOLS_WORTH if is_short_of_scholars(player) else _SCHOOL_WORTH
            return _YIELD_WORTH.get(effect.scope, 0)
    return 0


def _has_use_for(player: Player, made: str) -> bool:
    """Science and culture are worth nothing once their tree is complete."""

    def finished() -> list[str]:
        return [each for each in CURRENCIES if not next_advance(player.world, player.seat, each)]

    return made not in player.once("finished_trees", finished)


def _district_worth(player: Player, city: Settlement, mood: int, room: int) -> int:
    if room < 0:
        return 88
    is_full = not free_slots(player.world, city)
    if is_full and mood < 0:
        return 86
    # Each district takes a field for good, and costs more than the last.
    appetite = max(60 if room <= 1 and mood > 0 else 0, 56 if is_full else 0)
    return appetite - 5 * len(city.city.districts)


def city_outputs(player: Player, city: Settlement) -> dict[str, int]:
    """Food is for growing, so it is wanted only while there is room and good humour."""
    world = player.world
    room = housing(world, city).total - city.population
    can_grow = room > 0 and happiness(world, city).total > 0
    worths = {FOOD: (4 if room > 1 else 2) if can_grow else -2, GOLD: -3, HAMMERS: 2}
    if can_grow and city.population < _YOUNG:
        worths[FOOD] += _YOUNG - city.population
    if not can_grow and city.governor == "growth":
        worths[FOOD] = -7
    for currency in CURRENCIES:
        worths[currency] = 2 if _has_use_for(player, currency) else -5
    if relies_on_scholars(player) and _has_use_for(player, SCIENCE):
        worths[SCIENCE] = _FEW_SCHOLARS_WORTH if is_short_of_scholars(player) else _SCHOLARS_WORTH
    if world.is_home(player.seat, city.tile):
        # At home bells make no rebels, and only call the Congress.
        worths[BELLS] = -3
    return worths
