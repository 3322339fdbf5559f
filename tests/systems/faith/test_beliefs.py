import pytest

from entrepot.kernel.effects import LockEffect
from entrepot.kernel.refusals import NoChange
from entrepot.systems.cities.rules import CityEffect
from entrepot.systems.faith.beliefs import (
    BeliefsAreFixed,
    BeliefSlotsFull,
    ChooseGift,
    NoGiftDue,
    SlotBelief,
    slots,
)
from entrepot.systems.faith.believers import NeedsCivic, believer
from entrepot.systems.faith.events import AffinityDue, ReligiousVictoryNears
from entrepot.systems.faith.powers import convert_power
from entrepot.systems.faith.religions import (
    AffinityUnfit,
    ChooseAffinity,
    CreedTaken,
    FoundReligion,
    HasReligion,
    NoAffinityDue,
    affinities_for,
    join_religion,
)
from entrepot.systems.faith.victory import standing
from entrepot.systems.settlements.production import production
from entrepot.systems.warehouses.supplies import check_supply
from tests.systems.faith.parish import Parish

ALL_CIVICS = ("theology", "evangelism", "holy_orders", "reformation")


def test_piety_lets_a_civilization_found_one_religion_that_nobody_else_has():
    game = Parish()
    capital = game.town(3, 3)
    game.found(1, "sunni")
    assert game.refusal(FoundReligion("shia", "open_table")) == NeedsCivic("piety")

    game.learn("piety")
    assert game.refusal(FoundReligion("sunni", "open_table")) == CreedTaken("sunni")
    game.do(FoundReligion("shia", "translators"))

    assert game.refusal(FoundReligion("judaism", "open_table")) == HasReligion("shia")
    assert game.of(capital).centres == {capital.tile: "shia"}


def test_a_religion_picks_a_second_affinity_on_meeting_its_first_neighbour():
    game = Parish("catholic")
    game.step()
    assert game.refusal(ChooseAffinity("open_table")) == NoAffinityDue()

    game.found(1, "sunni")
    game.step()
    assert AffinityDue(0, "catholic") in game.events
    assert game.refusal(ChooseAffinity("merchant_brotherhood")) == NoChange()
    game.do(ChooseAffinity("open_table"))

    assert game.refusal(ChooseAffinity("many_paths")) == NoAffinityDue()


def test_slots_grow_from_one_of_each_kind_to_three():
    game = Parish("catholic")
    game.do(SlotBelief("tithe"))
    game.do(SlotBelief("almsgiving"))
    assert game.refusal(SlotBelief("pilgrimage")) == BeliefSlotsFull()
    assert game.refusal(SlotBelief("scriptoria")) == NeedsCivic("theology")

    game.learn(*ALL_CIVICS)

    assert slots(game.world, 0) == 3


def test_cards_can_be_changed_only_when_a_civic_completes():
    game = Parish("catholic")
    game.do(SlotBelief("tithe"))
    game.step()
    assert game.refusal(SlotBelief("pilgrimage", replacing="tithe")) == BeliefsAreFixed()

    game.learn("guilds")
    game.do(SlotBelief("pilgrimage", replacing="tithe"))

    assert believer(game.world, 0).beliefs == ["pilgrimage"]


def test_a_founder_card_serves_the_founder_and_a_follower_card_every_settlement_of_the_religion():
    game = Parish("catholic")
    ours, theirs = game.town(3, 3), game.town(13, 3, seat=1, urban="catholic")
    game.do(SlotBelief("tithe"))
    game.do(SlotBelief("almsgiving"))

    game.step()

    assert (game.nation.gold, game.world.nation(1).gold) == (2, 0)
    assert "faith.beliefs.almsgiving" in theirs.grants
    assert ours.grants == []


def test_a_settlement_that_converts_loses_its_old_follower_cards():
    game = Parish("catholic", "sunni")
    town = game.town(3, 3, urban="catholic", centres=["sunni"])
    game.do(SlotBelief("almsgiving"))
    before = game.world.effects_at(town).total(CityEffect.HAPPINESS)

    game.step()

    assert game.world.effects_at(town).total(CityEffect.HAPPINESS) == before - 2


def test_a_settlement_that_is_reduced_to_an_outpost_pays_no_tithe():
    game = Parish("catholic")
    game.do(SlotBelief("tithe"))
    game.town(20, 3, people=0, urban="catholic").kind = "outpost"

    game.step()

    assert game.nation.gold == 0


def test_the_abbasids_start_with_jizya_which_pays_3_gold_for_each_other_centre_they_host():
    game = Parish("sunni", "catholic", nations=("abbasids", "france"))
    game.town(3, 3, centres=["catholic", "sunni", "catholic"])
    game.town(9, 3, seat=1, centres=["catholic"])

    game.step()

    assert game.nation.gold == 2 * 3


def test_work_ethic_and_veneration_of_relics_unlock_their_supplies():
    game = Parish("protestant")
    town = game.town(3, 3, urban="protestant")
    game.learn(*ALL_CIVICS)

    game.do(SlotBelief("work_ethic"))
    game.do(SlotBelief("veneration_of_relics"))

    assert game.world.effects_at(town).has(LockEffect.UNLOCK, "work_ethic")
    assert game.world.effects(0).has(LockEffect.UNLOCK, "devotional_relics")


def test_priesthood_diverts_founder_bonuses_once_most_settlements_follow_another_religion():
    game = Parish("protestant", "catholic")
    game.learn(*ALL_CIVICS)
    game.do(SlotBelief("priesthood_of_the_believer"))
    game.act(1, SlotBelief("tithe"))
    game.town(20, 3, seat=1, urban="catholic")
    game.town(3, 3, urban="catholic")
    game.town(9, 3, urban="protestant")
    game.step()
    assert (game.nation.gold, game.world.nation(1).gold) == (0, 4)

    game.town(3, 9, urban="catholic")
    game.step()

    assert (game.nation.gold, game.world.nation(1).gold) == (4, 4 + 2)


def test_the_first_convert_unlocks_a_card_for_the_founder_and_one_that_it_picks_for_converts():
    game = Parish("catholic", "sunni", "judaism")
    assert game.refusal(ChooseGift("common_purse")) == NoGiftDue()

    join_religion(game.world, 1, "catholic")
    game.do(ChooseGift("common_purse"))
    join_religion(game.world, 2, "catholic")
    game.step()

    assert game.refusal(ChooseGift("common_feasts")) == NoGiftDue()
    assert game.nation.gold == 2 * 10
    gifted = ["faith.beliefs.common_purse" in n.grants for n in game.world.powers()]
    assert gifted == [False, True, True]


def test_a_founder_who_converts_leaves_the_religion_to_its_first_convert():
    game = Parish("catholic", "sunni", "judaism")
    join_religion(game.world, 1, "catholic")

    join_religion(game.world, 0, "judaism")

    members = {creed: religion.members() for creed, religion in game.faith.religions.items()}
    assert members == {"catholic": [1], "sunni": [], "judaism": [2, 0]}


def test_points_are_the_share_of_people_and_two_a_belief_up_to_20_and_powers_add_none():
    game = Parish("catholic", "sunni")
    game.town(3, 3, urban="catholic")
    game.town(9, 3, seat=1, people=2)
    convert_power(game.world, game.power(20, 9), "catholic")
    cards = ["tithe", "pilgrimage", "legates", "almsgiving", "hospitality", "lay_brothers"]
    join_religion(game.world, 1, "catholic")
    totals = []
    for seat in (0, 1):
        game.learn(*ALL_CIVICS, seat=seat)
        for card in cards:
            game.act(seat, SlotBelief(card))
        totals.append(standing(game.world, 0).total)

    assert totals == [33 + 12, 33 + 20]
    assert standing(game.world, 1).total == 0


def test_35_points_complete_the_legacy():
    game = Parish("catholic")
    game.town(3, 3, urban="catholic")
    game.town(13, 3, seat=1, people=2)
    game.step()
    assert game.nation.legacies == []

    game.do(SlotBelief("tithe"))
    game.step()

    assert game.nation.legacies == ["religious"]


def holding_70(turn):
    game = Parish("catholic", turn=turn)
    ours = game.town(3, 3, people=7, urban="catholic")
    game.town(13, 3, seat=1, people=3)
    return game, ours


def test_70_points_win_after_20_turns_counted_from_turn_100():
    game, _ = holding_70(turn=90)

    game.step(30)
    assert game.world.state.ending is None
    assert game.happened(ReligiousVictoryNears) == [ReligiousVictoryNears(0, "catholic", 19)]
    game.step()

    assert (game.world.state.ending.kind, game.world.state.ending.winner) == ("religious", 0)


def test_a_turn_below_70_starts_the_count_afresh():
    game, ours = holding_70(turn=130)
    game.step(19)

    game.of(ours).urban = ""
    game.step()

    assert believer(game.world, 0).turns_held == 0
    assert game.world.state.ending is None


def test_a_player_with_every_civic_may_change_cards_in_any_turn():
    game = Parish("catholic")
    advances = game.world.rules.advances
    *others, last = (id for id in advances if advances[id].paid_in == "culture" and id != "piety")
    game.learn(*others)
    for belief in ("tithe", "jizya", "legates"):
        game.do(SlotBelief(belief))
    game.step()
    assert game.refusal(SlotBelief("pilgrimage", replacing="tithe")) == BeliefsAreFixed()

    game.learn(last)
    game.step()

    assert game.refusal(SlotBelief("pilgrimage", replacing="tithe")) is None


def test_priesthood_passes_on_every_founder_card():
    game = Parish("protestant", "catholic")
    game.learn(*ALL_CIVICS)
    game.learn(*ALL_CIVICS, seat=1)
    game.do(SlotBelief("priesthood_of_the_believer"))
    for card in ("jizya", "far_shepherds", "veneration_of_relics"):
        game.act(1, SlotBelief(card))
    game.town(3, 3, urban="catholic", zeal=10, centres=["sunni"])
    for village in (game.power(6, 3), game.power(22, 9)):
        convert_power(game.world, village, "catholic")

    game.step()

    # Jizya for one centre, and the shepherds' due for the one power near the town.
    assert (game.nation.gold, game.world.nation(1).gold) == (3 + 2, 2)
    assert check_supply(game.world, 0, "devotional_relics") is None


@pytest.mark.parametrize("seat", [0, 2])
def test_the_first_affinity_is_of_the_land_and_can_do_something_for_the_creed(seat):
    game = Parish()
    table, land = game.world.rules.faith.affinities, game.world.nation(seat).homeland

    assert len(table) >= 8
    for creed in game.world.rules.faith.creeds:
        offered = affinities_for(game.world, seat, creed)
        assert len(offered) >= 3 and all(land in table[each].lands for each in offered)
    assert "fellow_pilgrims" in affinities_for(game.world, seat, "theravada")
    assert not {"fellow_pilgrims", "beyond_the_line"} & {
        *affinities_for(game.world, seat, "judaism")
    }


def test_an_affinity_of_another_land_is_refused():
    game = Parish()
    game.learn("piety")

    assert game.refusal(FoundReligion("shia", "gift_feasts")) == AffinityUnfit(
        "gift_feasts", "shia"
    )


@pytest.mark.parametrize(
    ("neighbour", "fits", "misfit"),
    [
        ("protestant", "beyond_the_line", "marcher_faith"),
        ("sunni", "translators", "fellow_pilgrims"),
    ],
)
def test_the_second_affinity_fits_the_first_neighbour(neighbour, fits, misfit):
    game = Parish("catholic", neighbour)
    game.step()

    assert game.refusal(ChooseAffinity(misfit)) == AffinityUnfit(misfit, "catholic")
    assert game.refusal(ChooseAffinity(fits)) is None


def test_an_affinitys_effects_serve_the_religions_players():
    game = Parish()
    town = game.town(3, 3)
    game.found(0, "catholic", "translators")

    assert production(game.world, town).made["science"].parts["House of Translators"] == 1
