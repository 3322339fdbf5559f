from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.cities.happiness import happiness, housing
from entrepot.systems.cities.public_works import FundPublicWorks
from tests.systems.faith.parish import Parish


def test_each_gives_2_housing_and_1_happiness_and_costs_2000_more_than_the_last():
    game = Parish(gold=2000 + 4000 + 5999)
    city = game.town(3, 3)
    room, mood = housing(game.world, city).total, happiness(game.world, city).total

    for _ in range(2):
        game.do(FundPublicWorks(city.id))

    assert housing(game.world, city).total == room + 4
    assert happiness(game.world, city).total == mood + 2
    assert game.refusal(FundPublicWorks(city.id)) == NotEnoughGold(6000, 5999)


def test_a_rich_computer_spends_on_them_and_lobbies_with_its_influence():
    game = Parish(gold=30_000, human=False)
    game.nation.tax, game.nation.influence = 20, 1000
    city = game.town(3, 3)

    game.world.state.turn = -city.id % 3
    game.autoplay()

    assert (city.city.public_works, game.nation.tax) == (1, 19)
