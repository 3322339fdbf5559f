from entrepot.kernel.land import RUMOUR
from entrepot.systems.peoples.events import (
    ChiefMet,
    LandBought,
    MissionFounded,
    PowerTraded,
    RumourExplored,
    SkillLearned,
)
from tests.frontier import Frontier


def played(game, turns):
    for _ in range(turns):
        game.autoplay()
    return game


def settled(x=8, people=2, gold=0, **stock):
    game = Frontier(nations=("england",), human=False, gold=gold)
    game.home.skill = "expert_farmer"
    game.colony(x, 4, people=people, food=100, **stock)
    game.settle()
    return game


def test_a_spare_colonist_is_mounted_to_follow_rumours_and_meet_chiefs():
    game = settled(horses=50)
    game.unit("colonist", 8, 4)
    game.mark(11, 2, RUMOUR)
    game.mark(12, 6, RUMOUR)
    game.load_dice("rumours", *[6, 50] * 2)

    played(game, 8)

    assert len(game.happened(RumourExplored)) == 2 and game.happened(ChiefMet)


def test_an_unskilled_colonist_learns_in_a_known_village_nearby():
    game = settled()
    game.home.known_to.append(0)
    game.unit("colonist", 8, 4, profession="indentured_servant")

    assert played(game, 5).happened(SkillLearned)


def test_a_jesuit_founds_a_mission_among_the_neighbours():
    game = settled()
    game.unit("colonist", 8, 4, profession="jesuit_missionary")

    assert played(game, 5).happened(MissionFounded)


def test_a_wagon_sells_what_a_village_pays_well_for_but_never_muskets():
    game = settled(tools=100, muskets=100)
    game.home.known_to.append(0)
    game.village(12, 7).known_to.append(0)
    game.unit("wagon_train", 8, 4)

    sales = [deal for deal in played(game, 15).happened(PowerTraded) if deal.deal == "sold"]

    assert {deal.good for deal in sales} == {"tools"}


def test_a_colony_hemmed_in_by_claims_buys_land():
    game = Frontier(level="great_city", nations=("england",), human=False, gold=900)
    game.colony(5, 4, food=100)
    game.unit("caravel", 16, 4)

    assert played(game, 5).happened(LandBought)
