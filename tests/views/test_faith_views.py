from entrepot.kernel.views import question_view
from entrepot.systems.diplomacy.views.screen import diplomacy_view
from entrepot.systems.faith.views.lens import faith_lens
from entrepot.systems.faith.views.places import faith_places_view
from entrepot.systems.faith.views.settlement import settlement_faith_view
from entrepot.systems.land.sight import reveal
from entrepot.systems.war.stances import set_stance
from entrepot.systems.war.state import Deal, Terms
from tests.systems.faith.parish import Parish


def contested(explored=True):
    game = Parish("catholic", "sunni", explored=explored)
    town = game.town(3, 3, urban="sunni", zeal=10, centres=["sunni"], rural=["sunni"])
    partner = game.town(20, 9, seat=1, centres=["catholic"] * 2)
    neighbour = game.town(8, 3, urban="catholic", centres=["catholic"])
    town.name, partner.name, neighbour.name = "Town", "Farport", "Nextdoor"
    game.route(town, partner)
    game.road(3, 3, 8)
    if explored:
        reveal(game.world, 0, range(game.world.grid.size))
    return game, town, partner


def test_the_panel_shows_the_sum_who_gains_when_and_what_one_more_centre_would_change():
    game, town, _ = contested()

    view = settlement_faith_view(game.world, 0, town.id)

    assert [(line.source, line.creed.id, line.amount) for line in view.lines] == [
        ("Centres here", "sunni", 1),
        ("Trade with Farport", "catholic", 2),
        ("By land from Nextdoor", "catholic", 1),
    ]
    assert view.outlook == "Turns to Catholicism in 5 turns (1410)."
    assert [each.outcome for each in view.one_more] == [
        "Catholicism would lead by 3. Turns to Catholicism in 3 turns (1406).",
        "Catholicism would lead by 1. Turns to Catholicism in 10 turns (1420).",
    ]


def test_the_lens_draws_pressure_along_routes_and_roads():
    game, town, partner = contested()

    flows = [link for link in faith_lens(game.world, 0).links if link.tile == town.tile]

    assert [(link.origin, link.label) for link in flows] == [
        (partner.tile, "Catholicism +2"),
        (game.tile(8, 3), "Catholicism +1"),
    ]


def test_the_lens_tells_faiths_apart_without_colour():
    game, town, _ = contested()

    lens = faith_lens(game.world, 0)

    keys = {entry.colour: entry.hatch for entry in lens.legend if entry.colour}
    assert len(set(keys.values()) - {0}) == 2
    assert all(mark.hatch == keys[mark.colour] for mark in lens.marks)
    assert next(mark.label for mark in lens.marks if mark.tile == town.tile) == "Sunni Islam"


def test_the_lens_leaves_out_pressure_between_strangers():
    game, _, _ = contested()

    assert {link.origin for link in faith_lens(game.world, 0).links} > {game.tile(20, 9)}
    assert game.tile(8, 3) not in {link.origin for link in faith_lens(game.world, 1).links}


def test_a_route_and_a_road_from_one_place_share_an_arrow():
    game = Parish("catholic")
    town, source = game.town(3, 3), game.town(8, 3, urban="catholic", centres=["catholic"] * 2)
    game.route(town, source)
    game.road(3, 3, 8)

    assert [link.label for link in faith_lens(game.world, 0).links] == ["Catholicism +3"]


def test_no_view_gives_away_an_uncharted_settlement():
    game, town, partner = contested(explored=False)
    set_stance(game.world, 0, 1, "war")
    world = game.world
    lens = faith_lens(world, 0)
    shown = settlement_faith_view(world, 0, town.id), faith_places_view(world, 0)

    assert settlement_faith_view(world, 0, partner.id) is None
    assert "Farport" not in repr((*shown, diplomacy_view(world, 0)))
    assert partner.tile not in [m.tile for m in lens.marks] + [link.origin for link in lens.links]


def test_a_peace_deal_is_put_in_words():
    game, town, _ = contested()
    game.world.ask(Deal(0, 1, Terms(50, relics=["sun_disc"]), Terms(0, [town.id]), peace=True))

    assert question_view(game.world, 0).text == (
        "France proposes peace. They offer 50 gold and The Sun Disc, and ask Town of you."
    )
