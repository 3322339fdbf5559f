import pytest

from entrepot.rivals.war.navy import sail_warships
from entrepot.systems.faith.believers import NeedsCivic
from entrepot.systems.faith.defender import tally_loss
from entrepot.systems.faith.events import DefenderOfFaith, RelicTransferred
from entrepot.systems.faith.relics import (
    CannotBearRelic,
    EnshrineRelic,
    EntrustRelic,
    NoPlaceForRelic,
    SlottedForGood,
    earn_relic,
    relics_of,
)
from entrepot.systems.faith.state import Congregation, Relic
from entrepot.systems.faith.victory import standing
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.roster import remove_unit
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.events import Battle, ShipEscaped
from entrepot.systems.war.odds import assess
from tests.systems.faith.parish import Parish


def win(game, unit, tile):
    game.load_dice("war")
    game.do(Attack(unit.id, tile))
    assert game.happened(Battle)[-1].won


def attack_strength(game, unit, tile):
    return assess(game.world, unit, tile).attacker.total


def test_a_relic_is_slotted_for_good_in_a_building_of_culture_influence_or_gold():
    game = Parish("catholic")
    town = game.town(3, 3, buildings=["market", "library", "amphitheatre"])
    game.faith.relics = {"sun_disc": Relic(0), "blue_codex": Relic(0)}
    gold, points = production(game.world, town).made["gold"].total, standing(game.world, 0)
    assert game.refusal(EnshrineRelic("sun_disc", town.id, "library")) == NoPlaceForRelic()

    game.do(EnshrineRelic("sun_disc", town.id, "market"))
    assert production(game.world, town).made["gold"].total == gold + 10
    add_building(game.world, town, "bank")

    assert standing(game.world, 0) == points
    moved = EnshrineRelic("sun_disc", town.id, "amphitheatre")
    assert game.refusal(moved) == SlottedForGood("sun_disc")
    assert game.refusal(EnshrineRelic("blue_codex", town.id, "bank")) == NoPlaceForRelic()


def test_a_relic_passes_to_whoever_takes_its_settlement():
    game = Parish("catholic", "sunni")
    town = game.town(5, 3, seat=1, people=2, buildings=["market"])
    game.town(12, 9, seat=1)
    game.faith.relics["sun_disc"] = Relic(1, town.id, "market")

    win(game, game.unit("dragoon", 5, 4), town.tile)

    assert game.faith.relics["sun_disc"] == Relic(0, town.id, "market")
    assert len(game.happened(RelicTransferred)) == 1


def test_a_relic_whose_building_is_ruined_returns_to_the_treasury():
    game = Parish("catholic")
    town = game.town(3, 3, buildings=["market"])
    game.faith.relics["sun_disc"] = Relic(0)
    game.do(EnshrineRelic("sun_disc", town.id, "market"))

    town.buildings.remove("market")
    game.step()

    assert (game.faith.relics["sun_disc"], town.grants) == (Relic(0), [])


@pytest.mark.parametrize(
    ("nation", "refusal"), [("england", NeedsCivic("holy_orders")), ("normans", None)]
)
def test_only_the_normans_put_relics_in_commanders_without_holy_orders(nation, refusal):
    game = Parish(nations=(nation, "ming"))
    game.faith.relics["sun_disc"] = Relic(0)

    assert game.refusal(EntrustRelic("sun_disc", game.unit("commander", 3, 3).id)) == refusal
    assert (
        game.refusal(EntrustRelic("sun_disc", game.unit("soldier", 3, 3).id)) == CannotBearRelic()
    )


def test_a_commander_gives_its_stack_a_quarter_and_as_much_again_with_a_relic():
    game = Parish()
    game.learn("holy_orders")
    game.faith.relics["sun_disc"] = Relic(0)
    soldier, enemy = game.unit("soldier", 3, 3), game.unit("soldier", 4, 3, seat=1)
    alone = attack_strength(game, soldier, enemy.tile)

    commander = game.unit("commander", 3, 3)
    assert attack_strength(game, soldier, enemy.tile) == alone * 125 // 100
    game.do(EntrustRelic("sun_disc", commander.id))
    assert attack_strength(game, soldier, enemy.tile) == alone * 150 // 100


def test_a_relic_passes_to_whoever_kills_its_commander():
    game = Parish()
    commander = game.unit("commander", 4, 3, seat=1)
    game.faith.relics["sun_disc"] = Relic(1, commander=commander.id)

    win(game, game.unit("dragoon", 3, 3), commander.tile)

    assert game.faith.relics["sun_disc"] == Relic(0)


def test_a_disbanded_commander_leaves_the_relic_to_its_owner():
    game = Parish()
    commander = game.unit("commander", 4, 3)
    game.faith.relics["sun_disc"] = Relic(0, commander=commander.id)

    remove_unit(game.world, commander, "disbanded")
    game.settle()

    assert game.faith.relics["sun_disc"] == Relic(0)


def losses(game):
    return {(each.sphere, each.against): each.losses for each in game.faith.grudges}


def test_a_sphere_tallies_one_for_a_unit_two_for_an_outpost_and_five_for_a_settlement():
    game = Parish("catholic", "sunni")
    game.town(20, 9, seat=1)

    win(game, game.unit("dragoon", 3, 9), game.unit("colonist", 4, 9, seat=1).tile)
    assert losses(game) == {("islam", "christianity"): 1}
    win(game, game.unit("dragoon", 20, 2), game.outpost(21, 2, seat=1).tile)
    assert losses(game) == {("islam", "christianity"): 1 + 2}
    win(game, game.unit("dragoon", 5, 4), game.town(5, 3, seat=1, people=2).tile)
    assert losses(game) == {("islam", "christianity"): 1 + 2 + 5}


def test_ten_losses_rouse_every_creed_of_the_sphere_until_they_fade():
    game = Parish("catholic", "orthodox", "sunni", turn=1)
    soldier, enemy = game.unit("soldier", 3, 3), game.unit("soldier", 4, 3, seat=2)
    calm = attack_strength(game, soldier, enemy.tile)

    tally_loss(game.world, 1, 0, "colony")
    tally_loss(game.world, 1, 2, "colony")
    assert attack_strength(game, soldier, enemy.tile) == calm
    tally_loss(game.world, 1, 2, "colony")
    game.step(4)
    assert game.happened(DefenderOfFaith) == [DefenderOfFaith(1, "christianity", "islam")]
    assert attack_strength(game, soldier, enemy.tile) == calm * 125 // 100

    game.step()
    assert losses(game) == {("christianity", "islam"): 9}
    assert attack_strength(game, soldier, enemy.tile) == calm


def line_drawn(rival="protestant"):
    game = Parish()
    game.found(0, "catholic", "beyond_the_line")
    game.found(1, rival)
    return game


@pytest.mark.parametrize(("rival", "peace"), [("protestant", True), ("sunni", False)])
def test_beyond_the_line_creeds_of_one_sphere_fight_at_sea_without_a_war(rival, peace):
    game = line_drawn(rival)

    game.do(Attack(game.unit("frigate", 25, 3).id, game.unit("frigate", 25, 4, seat=1).tile))

    assert game.world.at_peace(0, 1) == peace


def test_beyond_the_line_an_outpost_is_destroyed_and_not_taken():
    game = line_drawn()
    outpost = game.outpost(21, 2, seat=1)

    win(game, game.unit("dragoon", 20, 2), outpost.tile)

    assert outpost.id not in game.world.state.settlements
    assert game.world.at_peace(0, 1)


@pytest.mark.parametrize("target", ["settlement", "homeland waters", "unit ashore"])
def test_a_settlement_a_homeland_and_the_open_field_are_not_beyond_the_line(target):
    game = line_drawn()
    if target == "settlement":
        unit, tile = game.unit("dragoon", 20, 4), game.town(20, 3, seat=1).tile
    elif target == "homeland waters":
        unit, tile = game.unit("frigate", 3, 0), game.unit("frigate", 4, 0, seat=1).tile
    else:
        unit, tile = game.unit("dragoon", 20, 4), game.unit("soldier", 20, 3, seat=1).tile

    game.do(Attack(unit.id, tile))

    assert game.world.at_war(0, 1)


def test_beyond_the_line_a_strangers_outpost_is_not_taken_either():
    game = line_drawn()
    del game.nation.stances[1], game.world.nation(1).stances[0]
    outpost = game.outpost(21, 2, seat=1)

    win(game, game.unit("dragoon", 20, 2), outpost.tile)

    assert outpost.id not in game.world.state.settlements


@pytest.mark.parametrize(("rival", "hunts"), [("protestant", True), ("sunni", False)])
def test_a_bold_computers_frigate_hunts_beyond_the_line_and_keeps_the_peace(rival, hunts):
    game = line_drawn(rival)
    game.unit("frigate", 25, 3), game.unit("caravel", 25, 4, seat=1)
    player = Player(game.world, 0, game.do, lambda player: None)
    player.personality = player.personality._replace(boldness=5)

    sail_warships(player)

    assert bool(game.happened(Battle) or game.happened(ShipEscaped)) == hunts
    assert game.world.at_peace(0, 1)


def test_a_conquest_that_is_kept_only_as_an_outpost_has_no_congregation():
    game = Parish("catholic")
    game.world.grant(game.nation, "disasters.plague")
    game.town(3, 3), game.town(3, 9)
    prize = game.colony(10, 3, seat=1)
    game.faith.congregations[prize.id] = Congregation("catholic", 10, {prize.tile: "catholic"})

    transfer_settlement(game.world, prize, 0)
    game.settle()

    assert prize.kind == "outpost" and prize.id not in game.faith.congregations


def test_relics_count_for_nothing_toward_the_religious_victory():
    game = Parish("catholic")
    game.town(3, 3, urban="catholic")
    before = standing(game.world, 0).total

    earn_relic(game.world, 0)

    assert relics_of(game.world, 0) and standing(game.world, 0).total == before
