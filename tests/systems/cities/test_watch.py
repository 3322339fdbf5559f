from entrepot.systems.cities.watch import companies, rally_the_watch
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.odds import assess
from tests.systems.faith.parish import Parish


def besieged(x=10):
    """A French city of seven, which at x = 10 lies in its homeland."""
    game = Parish()
    game.town(3, 9, seat=1, people=9)
    game.load_dice("war")
    return game, game.town(x, 3, seat=1, people=7)


def storm(game, city):
    x, y = game.world.grid.xy(city.tile)
    game.do(Attack(game.unit("dragoon", x, y + 1).id, city.tile))


def test_a_city_of_seven_falls_to_the_third_victory():
    game, city = besieged()
    assert assess(game.world, game.unit("dragoon", 10, 2), city.tile).defence == 3 * 8 * 3 // 2

    owners = []
    for _ in range(3):
        storm(game, city)
        owners.append(city.seat)

    assert owners == [1, 1, 0]


def test_one_company_rallies_each_turn():
    game, city = besieged()
    storm(game, city)
    storm(game, city)

    rally_the_watch(game.world, 1)

    assert companies(game.world, city) == 2


def test_a_colony_abroad_has_no_watch():
    game, colony = besieged(x=20)

    storm(game, colony)

    assert colony.seat == 0


def test_a_captured_city_raises_none_for_10_turns():
    game, city = besieged()
    for _ in range(3):
        storm(game, city)

    standing = []
    for _ in range(11):
        rally_the_watch(game.world, 0)
        standing.append(companies(game.world, city))

    assert standing == [0] * 10 + [1]
