import msgspec

from entrepot.systems.europe.cargo import SellAllCargo
from entrepot.systems.europe.docks import EnterCity, EquipOnDocks, welcome
from entrepot.systems.europe.views.crown import crown_view
from entrepot.systems.europe.views.hiring import hiring_view
from entrepot.systems.europe.views.orders import chores
from entrepot.systems.europe.views.port import port_view
from entrepot.systems.europe.views.prices import price_view
from entrepot.systems.europe.views.routes import custom_house_view, routes_view
from tests.home_port import HomePort
from tests.three_lands import ThreeLands


def test_looking_at_the_port_changes_nothing():
    game = HomePort(mended=["dock_sales", "tea_party_good", "royal_audience"], gold=900)
    town = game.town(furs=100)
    game.unit("galleon", silver=300)
    game.unit("pioneer")
    game.settle()
    world = game.world
    before = msgspec.json.encode(world.state)

    views = [view(world, 0) for view in (port_view, hiring_view, crown_view, routes_view)]
    views += [price_view(world, 0, "silver"), custom_house_view(world, 0, town.id)]

    assert all(views)
    assert msgspec.json.encode(world.state) == before and not world.events


def test_selling_all_brings_what_its_button_said_and_the_chart_shows_the_fall():
    game = HomePort(tax=20)
    game.end_turn(2)
    ship = game.unit("galleon", silver=200)
    assert port_view(game.world, 0).ships[0].sell_all.label == "Sell all for 2,960"

    game.do(SellAllCargo(ship.id))
    game.end_turn()

    assert game.nation.gold == 2960
    assert price_view(game.world, 0, "silver").bids[-3:] == [19, 17, 16]
    trends = {row.good: row.trend for row in port_view(game.world, 0).market}
    assert (trends["silver"], trends["lumber"]) == (-1, 0)


def test_with_closed_books_nothing_shown_depends_on_the_hidden_counters():
    shown = []
    for counter in (0, 350):
        game = HomePort()
        game.world.state.options.open_books = False
        game.unit("galleon", cloth=600)
        game.port.quotes["cloth"].counter = counter
        shown.append((port_view(game.world, 0), price_view(game.world, 0, "cloth")))

    assert shown[0] == shown[1]


def test_a_rivals_custom_house_and_an_unknown_good_are_not_shown():
    game = HomePort()

    assert custom_house_view(game.world, 0, game.town(seat=1).id) is None
    assert price_view(game.world, 0, "bells") is None


def test_end_turn_recalls_a_missionary_left_on_the_docks_but_no_plain_immigrant():
    game = ThreeLands(gold=100)
    person = welcome(game.world, 0, "free_colonist")
    assert chores(game.world, 0) == []

    game.do(EquipOnDocks(person.id, "missionary"))
    assert [chore.screen for chore in chores(game.world, 0)] == ["port"]

    game.do(EnterCity(person.id))
    assert chores(game.world, 0) == []
