"""Reads a scenario's maps, and finds what is wrong with them and with what stands on them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from entrepot.core.grid import grid_of
from entrepot.core.ids import Tile
from entrepot.core.validation import Fault, Key
from entrepot.kernel import Ruleset, ceil_div
from entrepot.kernel.land import MAJOR_RIVER, MINOR_RIVER, Map, Terrain
from entrepot.kernel.regions import Regions
from entrepot.systems.scenarios.rules import (
    PlacedNation,
    PlacedSettlement,
    PlacedUnit,
    ScenarioRules,
    Spot,
)

NOTHING = "."
RIVERS = {NOTHING: 0, "r": MINOR_RIVER, "R": MAJOR_RIVER}
LEAST_SIDE, LARGEST_SIDE = 3, 200


def rows_of(layer: str) -> list[str]:
    """Indents, trailing spaces and empty lines count for nothing."""
    return [row for line in layer.splitlines() if (row := line.strip())]


def place_words(x: int, y: int) -> str:  # not shown
    return f"row {y + 1}, column {x + 1}"


def _codes(scenario: ScenarioRules, ids: Iterable[str]) -> dict[str, int]:
    codes = {id: code for code, id in enumerate(ids, start=1)}
    return {sign: codes[id] for sign, id in scenario.legend.items() if id in codes}


def _layers(scenario: ScenarioRules, rules: Ruleset) -> dict[str, dict[str, int]]:
    """The signs of each, with their bytes."""
    lands = {NOTHING: 0} | _codes(scenario, rules.lands)
    return {"map": _codes(scenario, rules.terrains), "lands": lands, "rivers": RIVERS}


def drawn_map(scenario: ScenarioRules, rules: Ruleset) -> Map:
    """Of a scenario whose layers are sound. With no `lands`, all of it is the first land."""
    rows = rows_of(scenario.map)
    width, size = len(rows[0]), len(rows) * len(rows[0])
    terrain, land, features = (
        bytearray(signs[sign] for row in rows_of(getattr(scenario, key)) for sign in row)
        for key, signs in _layers(scenario, rules).items()
    )
    deposit = bytearray(size)
    for good, spots in scenario.deposits.items():
        for x, y in spots:
            deposit[y * width + x] = rules.deposit_ids.index(good)
    land = land or bytearray([bool(rules.lands)] * size)
    return Map(
        width,
        len(rows),
        scenario.wraps,
        terrain,
        features or bytearray(size),
        bytearray(size),
        deposit,
        land,
    )


def scenario_faults(scenario: ScenarioRules, rules: Ruleset) -> Iterator[Fault]:
    """For rules whose every name and type is sound."""
    yield from _faults_of_terms(scenario, rules)
    if not scenario.map:
        yield from _faults_without_map(scenario)
    elif found := list(_faults_of_layers(scenario, rules)):
        yield from found
    else:
        yield from _Survey(scenario, rules).faults()


def _faults_of_terms(scenario: ScenarioRules, rules: Ruleset) -> Iterator[Fault]:
    if not scenario.name.strip():
        yield Fault(("name",), "a scenario needs a name")
    if scenario.ruleset not in ("", rules.id):
        yield Fault(("ruleset",), f'it is for "{scenario.ruleset}", and not for "{rules.id}"')
    if scenario.turns and not scenario.win:
        yield Fault(("turns",), "with a last turn and no goal, it could only be lost")
    for place, goal in enumerate(scenario.win):
        if goal.fact == "turn" and 0 < scenario.turns < (goal.bounds[0] or 0):
            yield Fault(("win", place), f"it can never hold, as the last turn is {scenario.turns}")
    if scenario.map and not scenario.nations:
        yield Fault(("nations",), "nobody is placed on the map")
    for id in scenario.players:
        if scenario.nations and id not in scenario.nations:
            yield Fault(("players",), f'"{id}" is not one of the scenario\'s nations')
    creeds = [each.creed for each in scenario.nations.values()]
    for id, nation in scenario.nations.items():
        if nation.creed and creeds.count(nation.creed) > 1:
            yield Fault(("nations", id, "creed"), "only one nation can found it")
        for other, stance in nation.relations.items():
            theirs = scenario.nations.get(other)
            if other == id or theirs is None:
                yield Fault(
                    ("nations", id, "relations", other), "this is no other nation of the scenario"
                )
            elif theirs.relations.get(id, stance) != stance:
                yield Fault(("nations", id, "relations", other), f"{other} says otherwise")
        for place, unit in enumerate(nation.units):
            yield from (
                Fault(("nations", id, "units", place), cause) for cause in _wrong_with(unit, rules)
            )


def _wrong_with(unit: PlacedUnit, rules: Ruleset) -> Iterator[str]:  # not shown
    kind = rules.unit_types[unit.type]
    holds = sum(ceil_div(tons, rules.units.hold_tons) for tons in unit.cargo.values())
    if kind.tons:
        yield f"a {unit.type} is launched by a warehouse, and cannot be placed"
    elif holds > kind.holds:
        yield f"its cargo takes {holds} holds, and it has {kind.holds}"
    if unit.profession and not kind.person:
        yield f"a {unit.type} has no profession"


def _faults_without_map(scenario: ScenarioRules) -> Iterator[Fault]:  # not shown
    cause = "this needs a drawn map"
    yield from (
        Fault((key,), cause) for key in ("lands", "rivers", "deposits") if getattr(scenario, key)
    )
    for id, nation in scenario.nations.items():
        if nation.settlements:
            yield Fault(("nations", id, "settlements"), cause)
        yield from (
            Fault(("nations", id, "units", n, "at"), cause)
            for n, unit in enumerate(nation.units)
            if unit.at
        )


def _faults_of_layers(scenario: ScenarioRules, rules: Ruleset) -> Iterator[Fault]:  # not shown
    ground = rows_of(scenario.map)
    width = Counter(map(len, ground)).most_common(1)[0][0] if ground else 0
    if not all(LEAST_SIDE <= side <= LARGEST_SIDE for side in (width, len(ground))):
        yield Fault(
            ("map",),
            f"it is {width} by {len(ground)}; each side must be {LEAST_SIDE} to {LARGEST_SIDE}",
        )
        return
    for key, signs in _layers(scenario, rules).items():
        rows = rows_of(getattr(scenario, key))
        if rows and len(rows) != len(ground):
            yield Fault((key,), f"it has {len(rows)} rows, and the map {len(ground)}")
        for y, row in enumerate(rows):
            if strange := next((x + 1 for x, sign in enumerate(row) if sign not in signs), 0):
                cause = (
                    f'{place_words(strange - 1, y)}: "{row[strange - 1]}" stands for nothing here'
                )
                yield Fault(
                    (key,),
                    cause,
                    f"Use one of {' '.join(signs)}"
                    + ", or add it to the legend" * (key != "rivers")
                    + ".",
                )
            elif len(row) != width:
                cause = f"this row is {len(row)} long, and the map {width}"
                yield Fault((key,), f"{place_words(min(width, len(row)), y)}: {cause}")
    for good, spots in scenario.deposits.items():
        for place, (x, y) in enumerate(spots):
            if not (0 <= x < width and 0 <= y < len(ground)):
                yield Fault(("deposits", good, place), f"[{x}, {y}] is off the map")


class _Survey:  # not shown
    """Goes over a sound map, placing the nations on it."""

    def __init__(self, scenario: ScenarioRules, rules: Ruleset) -> None:
        self._scenario, self._rules = scenario, rules
        self._map = ground = drawn_map(scenario, rules)
        self._grid = grid_of(ground.width, ground.height, ground.wraps)
        self._regions = Regions(self._grid, ground.terrain, rules.terrain_table)
        self._holders: dict[Tile, str] = {}
        self._sites: dict[Tile, PlacedSettlement] = {}

    def faults(self) -> Iterator[Fault]:
        nations = self._scenario.nations
        for id, nation in nations.items():
            for place, site in enumerate(nation.settlements):
                if cause := self._off_map(site.at) or self._settle(id, site, is_capital=not place):
                    yield self._fault((id, "settlements", place), site.at, cause)
        for id, nation in nations.items():
            if "cities" in self._rules.systems and not nation.settlements:
                yield Fault(
                    ("nations", id), "in these rules a nation needs a capital among its settlements"
                )
            elif not nation.settlements and not any(unit.at for unit in nation.units):
                yield Fault(
                    ("nations", id), "it needs a settlement, or a unit with a place on the map"
                )
            else:
                yield from self._faults_of_units(id, nation)

    def _fault(self, key: Key, at: Spot, cause: str) -> Fault:
        where = f" ({place_words(*at)})" * (not self._off_map(at))
        return Fault(("nations", *key, "at"), f"[{at[0]}, {at[1]}]{where}: {cause}")

    def _off_map(self, at: Spot) -> str:
        return (
            ""
            if 0 <= at[0] < self._map.width and 0 <= at[1] < self._map.height
            else "this is off the map"
        )

    def _terrain(self, tile: Tile) -> Terrain:
        return self._rules.terrain_table[self._map.terrain[tile]]

    def _settle(self, id: str, site: PlacedSettlement, is_capital: bool) -> str:
        tile, has_cities = self._grid.tile(*site.at), "cities" in self._rules.systems
        if self._terrain(tile).water or not self._terrain(tile).habitable:
            return f"nobody can live on {self._terrain(tile).name.lower()}"
        if any(self._grid.steps(tile, other) <= 1 for other in self._sites):
            return "another settlement stands on or beside this tile"
        self._holders[tile], self._sites[tile] = id, site
        if site.outpost and (is_capital or "outposts" not in self._rules.systems):
            return (
                "a capital cannot be an outpost" if has_cities else "these rules have no outposts"
            )
        if site.districts and not has_cities:
            return "these rules have no districts"
        if has_cities and is_capital and not self._regions.port[tile]:
            return "this capital has no way to the sea"
        if has_cities and is_capital and not self._map.land[tile]:
            return "this capital lies in none of the lands"
        return ""

    def _faults_of_units(self, id: str, nation: PlacedNation) -> Iterator[Fault]:
        types, berths = self._rules.unit_types, Counter[Spot]()
        ships_first = sorted(
            enumerate(nation.units), key=lambda each: types[each[1].type].domain != "sea"
        )
        for place, unit in ships_first:
            at = unit.at or start_of(nation)
            if cause := self._off_map(at) or self._place(id, unit, at, berths):
                yield self._fault((id, "units", place), at, cause)

    def _place(self, id: str, unit: PlacedUnit, at: Spot, berths: Counter[Spot]) -> str:
        tile, kind = self._grid.tile(*at), self._rules.unit_types[unit.type]
        if self._holders.setdefault(tile, id) != id:
            return f"{self._holders[tile]} holds this tile"
        if kind.domain == "sea":
            cargo = sum(ceil_div(tons, self._rules.units.hold_tons) for tons in unit.cargo.values())
            berths[at] += unit.count * (kind.holds - cargo)
            is_afloat = self._regions.open_sea[tile] or (
                tile in self._sites and self._regions.port[tile]
            )
            return "" if is_afloat else f"a {unit.type} needs the open sea, or a port on it"
        if self._terrain(tile).water:
            berths[at] -= unit.count * kind.size
            if berths[at] < 0 or not kind.size:
                return f"this {unit.type} is at sea, with no ship that has room for it"
        return ""


def start_of(nation: PlacedNation) -> Spot:
    """Its capital, or else the place of its first unit that has one."""
    spots = [*(site.at for site in nation.settlements), *(unit.at for unit in nation.units)]
    return next(filter(None, spots))
