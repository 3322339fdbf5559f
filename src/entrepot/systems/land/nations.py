"""Seating a nation, at the start or in the middle of a game."""

from entrepot.core.ids import Seat
from entrepot.kernel import Nation, World
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.nations import NationKind
from entrepot.systems.land.sight import blank_chart

_NATIONS = "nations."


def add_power(world: World, nation_id: str, human: bool = False) -> Nation:
    """One of the ruleset's nations, with its advantages and an unexplored chart."""
    table = world.rules.nations[nation_id]
    nation = add_nation(world, nation_id, table.name, "power")
    nation.adjective, nation.colour, nation.emblem = table.adjective, table.colour, table.emblem
    if human:
        nation.seat_a_person()
    else:
        nation.seat_the_computer(world.state.handicap)
    nation.homeland = table.land
    nation.chart = blank_chart(world)
    world.grant(nation, _NATIONS + nation_id)
    return nation


def add_nation(world: World, nation_id: str, name: str, kind: NationKind) -> Nation:
    nation = Nation(len(world.state.nations), nation_id, name, adjective=name, kind=kind)
    world.state.nations.append(nation)
    return nation


def civilization_of(world: World, seat: Seat) -> str:
    """Its id in the ruleset, which colonies that break away share. Empty if it is no player."""
    paths = (path for path in world.nation(seat).grants if path.startswith(_NATIONS))
    return next(paths, "").removeprefix(_NATIONS)


def held(world: World, seat: Seat, kind: str) -> int:
    assert kind in CIVIC_YIELDS
    amount: int = getattr(world.nation(seat), kind)
    return amount


def gain(world: World, seat: Seat, kind: str, amount: int) -> None:
    """Add one of the four yields; a negative amount spends it, down to 0 at most."""
    setattr(world.nation(seat), kind, max(0, held(world, seat, kind) + amount))
