import pytest

from entrepot.systems.europe import kings_wars, mercenaries
from entrepot.systems.europe.events import KingsWar
from entrepot.systems.europe.frigate import AnswerFrigate, offer_frigate
from entrepot.systems.europe.mercenaries import AnswerMercenaries
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.europe.state import FrigateOffer, MercenaryOffer
from entrepot.systems.europe.taxes import AnswerTaxRaise
from tests.home_port import HomePort


def threatened(raider="frigate", x=12, turn=8, stance="war", **settings):
    game = HomePort(turn=turn, **settings)
    game.town()
    game.go_to_war(stance=stance)
    game.unit(raider, x, 3, seat=1)
    return game


@pytest.mark.parametrize(
    ("case", "offered"),
    [
        ({}, True),
        ({"x": 13}, False),
        ({"turn": 9}, False),
        ({"stance": "peace"}, False),
        ({"raider": "privateer"}, False),
    ],
)
def test_a_frigate_is_offered_every_8_turns_against_an_enemy_frigate_within_5(case, offered):
    game = threatened(**case)

    offer_frigate(game.world, 0)

    assert game.world.question(0) == (FrigateOffer(0, 10) if offered else None)


@pytest.mark.parametrize(("others", "offered"), [(2, False), (3, True)])
def test_lesser_warships_must_threaten_more_than_three_colonies(others, offered):
    game = threatened("privateer", x=8)
    for x, y in [(7, 1), (7, 5), (5, 1)][:others]:
        game.town(x, y)

    offer_frigate(game.world, 0)

    assert bool(game.world.question(0)) == offered


def test_a_tea_party_refuses_the_frigates_raise_and_keeps_the_frigate():
    game = threatened()
    offer_frigate(game.world, 0)

    game.do(AnswerFrigate(accept=True))
    assert game.world.question(0).points == 10
    game.do(AnswerTaxRaise(accept=False))

    (frigate,) = game.world.units_of(0)
    assert (frigate.type, frigate.place, game.nation.tax) == ("frigate", "from_port", 0)
    offer_frigate(game.world, 0)
    assert game.world.question(0) is None


def test_a_computer_takes_the_frigate_with_no_raise():
    game = threatened(human=False)

    offer_frigate(game.world, 0)

    assert [unit.type for unit in game.world.units_of(0)] == ["frigate"] and game.nation.tax == 0


def at_peace(turn=200, roll=3, soldiers=10):
    game = HomePort(turn=turn)
    game.go_to_war(stance="peace")
    for _ in range(soldiers):
        game.unit("soldier", 2, 2, seat=1)
    game.load_dice("europe", roll)
    return game


@pytest.mark.parametrize(
    ("soldiers", "gold", "veterans"), [(0, 300, 1), (10, 800, 3), (30, 1500, 4)]
)
def test_the_kings_war_comes_with_gold_and_veterans_by_the_gap_in_strength(
    soldiers, gold, veterans
):
    game = at_peace(soldiers=soldiers)

    kings_wars.consider_war(game.world, 0)
    game.settle()

    assert game.happened(KingsWar) == [KingsWar(0, 1, gold, veterans)]
    assert game.world.at_war(0, 1)
    assert (game.nation.gold, len(on_docks(game.world, 0))) == (gold, veterans)


def test_there_is_no_kings_war_too_early_on_a_high_roll_or_with_franklin():
    with_franklin = at_peace()
    with_franklin.world.grant(with_franklin.nation, "fathers.benjamin_franklin")

    for game in (at_peace(turn=199), at_peace(roll=4), with_franklin):
        kings_wars.consider_war(game.world, 0)
        assert not game.settle()


def offer(gold, *rolls, declared=False):
    game = HomePort(gold=gold)
    game.town()
    game.go_to_war(stance="peace")
    game.nation.has_declared = declared
    game.load_dice("mercenaries", 1, 1, *rolls)
    mercenaries.offer_mercenaries(game.world, 0)
    return game


def test_mercenary_artillery_counts_twice_and_all_land_at_the_coast():
    game = offer(9000, 2, 2, 2, 3)
    town = game.world.colonies_of(0)[0]
    assert game.world.question(0) == MercenaryOffer(0, 1, 2, 2, 6 * 1500, town.id)

    game.do(AnswerMercenaries(accept=True))

    landed = [(unit.type, unit.profession) for unit in game.world.units_at(town.tile)]
    assert landed == [("dragoon", "veteran_soldier")] * 2 + [("artillery", "")] * 2
    assert game.nation.gold == 0


def test_mercenaries_are_offered_only_if_affordable_and_are_cheaper_to_rebels():
    assert offer(2399, 1, 1, 0).world.question(0) is None
    assert offer(2400, 1, 1, 0).world.question(0).price == 2 * 1200
    assert offer(2400, 1, 1, 0, declared=True).world.question(0).price == 2 * 1000
