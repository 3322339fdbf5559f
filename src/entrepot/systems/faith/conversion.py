"""How one settlement's faith changes in a turn. It needs no world, so forecasts share it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from entrepot.systems.faith.rules import NO_RELIGION, ConversionRules, CreedId

Count: TypeAlias = Mapping[CreedId, int]


class Lead(NamedTuple):
    """A religion and its strength; no religion has none."""

    religion: CreedId = NO_RELIGION
    amount: int = 0


class Flock(NamedTuple):
    """All that the rule needs to know of a settlement's people."""

    urban: CreedId
    zeal: int
    rural: Count
    """Rural tiles by religion, the unconverted under NO_RELIGION."""


class Change(NamedTuple):
    """A turn's outcome."""

    urban: CreedId
    zeal: int
    tile_from: CreedId | None = None
    """The religion that loses a rural tile to the urban one, if any does."""


def result(count: Count) -> Lead:
    """The leader, with its lead over the second. A tie gives none."""
    if not count:
        return Lead()
    first, second, *_ = *sorted(count.values(), reverse=True), 0
    if first == second:
        return Lead()
    return Lead(max(count, key=count.__getitem__), first - second)


def pressure_count(
    rules: ConversionRules, centres: Count, routes: Iterable[Lead], neighbours: Iterable[CreedId]
) -> Count:
    """A settlement's centres, each trade partner's result, and each religion down the road."""
    count = dict(centres)
    roads = [Lead(religion, rules.road_pressure) for religion in dict.fromkeys(neighbours)]
    for religion, amount in (*routes, *roads):
        if religion:
            count[religion] = count.get(religion, 0) + amount
    return count


def largest(rural: Count, besides: CreedId = NO_RELIGION) -> Lead:
    """The religion with the most rural tiles. A tie goes to the first id."""
    best = Lead()
    for religion, tiles in sorted(rural.items()):
        if tiles > best.amount and religion not in (NO_RELIGION, besides):
            best = Lead(religion, tiles)
    return best


def rural_strength(rural: Count, urban: CreedId) -> Lead:
    best = largest(rural)
    if urban and best.amount and rural.get(urban) == best.amount:
        return Lead(urban, best.amount)
    return best


def _zeal_fall(rules: ConversionRules, flock: Flock, pressure: Lead) -> int:
    # Pressure bites only where it outweighs the countryside; otherwise some cities flip for ever.
    hostile = pressure.religion not in (NO_RELIGION, flock.urban)
    if hostile and pressure.amount >= flock.rural.get(flock.urban, 0):
        return pressure.amount
    return rules.zeal_fade


def change(rules: ConversionRules, flock: Flock, pressure: Lead) -> Change:
    zeal = max(0, flock.zeal - _zeal_fall(rules, flock, pressure)) if flock.urban else 0
    winner = pressure if pressure.amount > zeal else rural_strength(flock.rural, flock.urban)
    if winner.amount <= zeal:
        return Change(flock.urban, zeal)
    if flock.rural.get(NO_RELIGION):
        return Change(winner.religion, rules.zeal, NO_RELIGION)
    loser = largest(flock.rural, besides=winner.religion)
    return Change(winner.religion, rules.zeal, loser.religion or None)


def changed(rules: ConversionRules, flock: Flock, pressure: Lead) -> Flock:
    urban, zeal, tile_from = change(rules, flock, pressure)
    if tile_from is None:
        return Flock(urban, zeal, flock.rural)
    return Flock(urban, zeal, Counter(flock.rural) - Counter([tile_from]) + Counter([urban]))


def future(rules: ConversionRules, flock: Flock, pressure: Lead) -> Iterator[Flock]:
    """The settlement after each coming turn, if its surroundings hold still."""
    while True:
        yield (flock := changed(rules, flock, pressure))
