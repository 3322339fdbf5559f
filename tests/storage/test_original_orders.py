"""A 1994 save's orders are kept, or the player is told that they are not."""

import pytest

from entrepot.systems.europe.crossing import SailFromPort
from tests.original_files import OriginalSave

COLONIST, CARAVEL = 0, 13
DOCKS = 236
SENTRY, ON_A_ROUTE, GO_TO, FOUND_COLONY = 1, 2, 3, 7


def test_those_on_the_docks_who_were_to_board_take_the_next_ship():
    save = OriginalSave()
    save.unit(CARAVEL, DOCKS, DOCKS)
    save.unit(COLONIST, DOCKS, DOCKS, orders=SENTRY)
    save.unit(COLONIST, DOCKS, DOCKS)
    world = save.imported()
    ship, going, staying = world.units_of(0)

    SailFromPort(ship.id).apply(world, 0)

    assert (going.place, staying.place) == ("from_port", "port")


@pytest.mark.parametrize("cheats", [True, False])
def test_a_game_with_cheats_is_said_to_be_kept_out_of_the_hall_of_fame(cheats):
    save = OriginalSave()
    save.file.header.flags.cheats = cheats

    save.imported()

    assert any("hall of fame" in line for line in save.left_out) == cheats


@pytest.mark.parametrize(
    ("orders", "told"), [(ON_A_ROUTE, "trade route"), (GO_TO, "go-to"), (FOUND_COLONY, "found")]
)
def test_an_order_that_cannot_be_kept_is_listed(orders, told):
    save = OriginalSave()
    save.unit(CARAVEL, 11, 5)
    where = (11, 5) if orders == GO_TO else (5, 5)
    save.unit(COLONIST, *where, orders=orders)

    save.imported()

    assert sum(told in line for line in save.left_out) == 1
