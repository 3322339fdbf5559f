import msgspec

from entrepot.kernel import Hitch, Unit
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.commands import Automate, GoTo, Hold, ReportHitch, Wake
from entrepot.systems.units.events import HeldUp, JourneyBlocked
from entrepot.views.units import unit_view
from tests.scenario import Scenario, told


def waiting_explorer():
    game = Scenario()
    explorer = game.unit("colonist", 3, 3)
    game.do(Automate(explorer.id, "explore"))
    game.do(ReportHitch(explorer.id, "awaits_ship"))
    return game, explorer


def test_a_hitch_is_told_once_shown_on_the_card_and_saved():
    game, explorer = waiting_explorer()

    assert game.refusal(ReportHitch(explorer.id, "awaits_ship"))
    [news] = game.happened(HeldUp)
    assert told(game.world, 0, news).endswith("It waits for a ship to carry it.")
    assert unit_view(game.world, 0, explorer.id).hitch == "It waits for a ship to carry it."
    assert msgspec.json.decode(msgspec.json.encode(explorer), type=Unit).hitches == [
        Hitch("awaits_ship")
    ]


def test_a_hitch_ends_with_a_step():
    game, explorer = waiting_explorer()

    game.do(GoTo(explorer.id, game.tile(4, 3)))

    assert unit_view(game.world, 0, explorer.id).hitch is None


def test_a_hitch_ends_with_the_task():
    game, explorer = waiting_explorer()

    game.do(Wake(explorer.id))

    assert explorer.hitches == []
    assert game.refusal(ReportHitch(explorer.id, "no_way")) == WrongUnit(explorer.id)


def test_a_barred_journey_says_why_until_the_next_order():
    game = Scenario("....... =~~~~~= .......")
    ship = game.unit("caravel", 0, 1)
    game.unit("caravel", 3, 1, seat=1)

    game.do(GoTo(ship.id, game.tile(6, 1)))
    game.end_turn(4)

    assert (
        [news.hitch for news in game.happened(JourneyBlocked)] == ship.hitches == [Hitch("blocked")]
    )
    game.do(Hold(ship.id, "fortify"))
    assert ship.hitches == []
