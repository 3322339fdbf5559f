"""No two settlements that a nation knows share a name."""

import pytest

from entrepot.systems.outposts.founding import FoundOutpost
from entrepot.systems.settlements.founding import FoundSettlement, NameTaken, RenameSettlement
from entrepot.systems.settlements.roster import transfer_settlement
from tests.scenario import Scenario
from tests.three_lands import ThreeLands


@pytest.mark.parametrize("name", ["New Hope", "new  HOPE"])
def test_a_name_in_use_is_refused_in_founding_and_renaming(name):
    game = Scenario()
    first, second = game.colony(2, 2), game.colony(7, 3)
    first.name = "New Hope"

    assert game.refusal(RenameSettlement(second.id, name)) == NameTaken(name)
    assert game.refusal(FoundSettlement(game.unit("colonist", 4, 5).id, name)) == NameTaken(name)
    assert game.refusal(RenameSettlement(first.id, name)) is None


def test_an_outpost_cannot_take_the_name_of_a_city():
    game = ThreeLands()
    name = game.capital.name

    assert game.refusal(FoundOutpost(game.unit("explorer", 12, 4).id, name)) == NameTaken(name)


def test_an_unseen_namesake_is_not_given_away_and_is_told_apart_once_taken():
    game = Scenario(explored=False)
    ours, theirs = game.colony(1, 1), game.colony(7, 6, seat=1)
    theirs.name = "Hope"
    game.do(RenameSettlement(ours.id, "Hope"))

    transfer_settlement(game.world, theirs, 0)

    assert (ours.name, theirs.name) == ("Hope", "Hope 2")
