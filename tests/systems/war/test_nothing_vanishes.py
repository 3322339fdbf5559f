"""Whatever is fought over is afterwards somewhere, or an event records its loss."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.units.cargo import check_boarding, room_for
from entrepot.systems.units.commands import Disband
from entrepot.systems.units.events import GoodsLost, UnitLost
from entrepot.systems.units.roster import embark
from entrepot.systems.war.attack import attack, check_attack
from entrepot.systems.war.coast import fire_forts
from entrepot.systems.war.loot import TakeLoot
from entrepot.systems.war.stances import set_stance
from tests.scenario import Scenario

LAKE_AND_SEA = """
    ~~~~~~~~=
    .....~~~=
    .~...~~~=
    .....~~~=
    ~~~~~~~~=
"""
cargoes = st.dictionaries(st.sampled_from(["furs", "silver", "tools"]), st.integers(1, 250))
riders = st.lists(st.sampled_from(["colonist", "soldier", "pioneer", "artillery"]), max_size=3)
ships = st.tuples(
    st.sampled_from(["caravel", "galleon", "privateer", "frigate"]),
    st.sampled_from([(4, 2), (5, 1), (5, 2)]),
    cargoes,
    riders,
)


def tons_in_play(world):
    stocks = [each.cargo for each in world.state.units.values()]
    stocks += [each.stock for each in world.state.settlements.values()]
    return sum(map(Counter, stocks), Counter())


def launch(game, kind, place, cargo, passengers):
    ship = game.unit(kind, *place, seat=1)
    for rider in passengers:
        unit = game.unit(rider, seat=1)
        if check_boarding(game.world, unit, ship) is None:
            embark(game.world, unit, ship)
    for good, tons in cargo.items():
        if tons := min(tons, room_for(game.world, ship, good)):
            ship.cargo[good] = tons


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.integers(0, 10_000), st.lists(ships, min_size=1, max_size=4), cargoes, cargoes)
def test_no_ton_or_passenger_vanishes_in_war(seed, fleet, stock, own_cargo):
    game = Scenario(LAKE_AND_SEA, seed=seed)
    world = game.world
    set_stance(world, 0, 1, "war")
    game.colony(4, 2, seat=1, **stock)
    game.colony(2, 2, seat=1, buildings=["docks"])
    game.colony(4, 1, buildings=["stockade", "fort"])
    game.unit("wagon_train", 4, 2, seat=1, furs=60)
    for ship in fleet:
        launch(game, *ship)
    own = [game.unit("dragoon", 3, 2) for _ in range(5)]
    own += [game.unit("frigate", 6, 2), game.unit("galleon", 7, 2, **own_cargo)]
    tons, units = tons_in_play(world), set(world.state.units)

    for unit in own:
        for tile in world.grid.neighbours[unit.tile]:
            if (
                unit.id in world.state.units
                and unit.place == "map"
                and not check_attack(world, unit, tile)
            ):
                attack(world, unit, tile)
        if question := world.question(0):
            game.do(TakeLoot(list(question.goods)))
    fire_forts(world, 0)
    game.do(Disband(own[-1].id))

    lost = [event.cargo for event in game.happened(UnitLost)]
    lost += [event.goods for event in game.happened(GoodsLost)]
    assert tons_in_play(world) + sum(map(Counter, lost), Counter()) == tons
    assert set(world.state.units) | {event.unit for event in game.happened(UnitLost)} == units
    for unit in world.state.units.values():
        if unit.carrier:
            assert unit.tile == world.state.units[unit.carrier].tile
        elif unit.place == "map":
            assert world.holder(unit.tile) == unit.seat
            assert not world.terrain(unit.tile).water or is_open_sea(world, unit.tile)
