"""What the screens of a whole nation promise is what each of its next turns delivers."""

import os

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from entrepot.kernel import clamp
from entrepot.systems.advances.study import learn
from entrepot.systems.cities.views import city_view
from entrepot.systems.congress.state import convene
from entrepot.systems.demand.state import StandingOrder
from entrepot.systems.diplomacy.state import Pact
from entrepot.systems.europe.exports import SetExport
from entrepot.systems.europe.rushing import RushProject
from entrepot.systems.faith.beliefs import SlotBelief
from entrepot.systems.faith.religions import FoundReligion
from entrepot.systems.settlements.events import ColonistStarved
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.settlements.views.colonist import colonist_view
from entrepot.systems.settlements.views.construction import projects_view
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.units.pioneers import Improve
from entrepot.systems.warehouses.crafts import RepeatCraft
from entrepot.systems.warehouses.slots import SlotGood
from entrepot.views.settlements import settlements_view
from tests.forecasts import FINISHED, broken_promises
from tests.scenario import Scenario, rules_of
from tests.three_lands import QUIET, ThreeLands

EXAMPLES = int(os.environ.get("FORECAST_EXAMPLES", "8"))
TURNS = 6
SEEDED = settings(deadline=None, derandomize=True, database=None, phases=[Phase.generate])
MOD = {
    "systems": [*QUIET["systems"], "faith", "diplomacy", "congress", "advances"],
    "cities": {},
    "warehouses": {"slot_turns": 2, "craft_turns": 2},
}
BUILDINGS = ["market", "library", "amphitheatre", "granary", "church", "custom_house", "tavern"]
STOCK = st.dictionaries(
    st.sampled_from(["food", "silk", "wine", "sugar", "furs", "cotton", "cloth", "garments"]),
    st.sampled_from([3, 49, 50, 98, 160, 200]),
)
TOWN = st.tuples(st.integers(1, 14), st.lists(st.sampled_from(BUILDINGS), unique=True), STOCK)
ORDERS = st.dictionaries(
    st.sampled_from([("inland_sea", "silk"), ("inland_sea", "furs"), ("jungle", "wine")]),
    st.sampled_from(["steady", "meet_demand", "best_price"]),
)


def shuffle_jobs(game, town, colonists, chance):
    for colonist in colonists:
        opening = chance.choice(colonist_view(game.world, 0, town.id, colonist.id).jobs)
        if not opening.take.refusal:
            game.do(AssignWork(town.id, colonist.id, opening.job, opening.tile))


def realm(home, abroad, orders, chance, mod=MOD):
    game = ThreeLands(mod=mod, congress=True, turn=chance.randrange(1, 6))
    world = game.world
    game.colony(28, 1, seat=1)
    game.make_peace()
    game.nation.tax = chance.choice([0, 17, 60])
    game.deposit("silk", (11, 2), (12, 3), (17, 2))
    game.deposit("wine", (2, 1), (3, 2))
    game.outpost(17, 3, silk=chance.choice([1, 98]))
    works, lots = ["warehouse", "crafts_workshop"], {"silk": 110, "wine": 110}
    for place, (people, buildings, stock), more in (((2, 2), home, []), ((11, 3), abroad, works)):
        stock = lots | stock
        town = game.colony(*place, people=people, buildings=[*buildings, *more], **stock)
        shuffle_jobs(game, town, town.colonists[people // 2 :], chance)
    habits = [SlotGood(town.id, "wine", renew=True), RepeatCraft(town.id, "silk")]
    for command in [*habits, SetExport(town.id, "food", chance.choice([True, False]))]:
        if not game.refusal(command):
            game.do(command)
    world.state.commerce.orders[0] = [StandingOrder(*at, mode) for at, mode in orders.items()]
    pact = chance.choice(list(world.rules.diplomacy.endeavours))
    world.state.diplomacy.pacts.append(Pact(pact, 0, 1, turns_left=3))
    learn(world, 0, "piety")
    game.do(FoundReligion(next(iter(world.rules.faith.creeds)), "merchant_brotherhood"))
    game.do(SlotBelief(chance.choice(["tithe", "pilgrimage"])))
    return game


def keeps_its_promises(game, chance):
    """Turn after turn, with projects chosen and bought on the way."""
    world = game.world
    game.nation.gold = 20_000
    convene(game.world, 0).bells = chance.randrange(30)
    game.nation.culture, game.nation.science = chance.choices([0, 150, 5000], k=2)
    for _ in range(TURNS):
        bought = []
        for town in world.colonies_of(0):
            choices = [c for c in projects_view(world, 0, town.id) if not c.build.refusal]
            if choices and not town.project:
                project = chance.choice(choices).project
                game.do(SetProject(town.id, project.id))
                town.hammers = max(0, project.hammers - chance.choice([0, 3, 10, 100]))
            if chance.random() < 0.3 and not game.refusal(RushProject(town.id)):
                game.do(RushProject(town.id))
                bought.append(town.id)

        events, broken = broken_promises(world)

        assert broken == {}
        finished = {event.settlement for event in events if isinstance(event, FINISHED)}
        starved = {event.settlement for event in events if isinstance(event, ColonistStarved)}
        assert set(bought) <= finished | starved


@settings(SEEDED, max_examples=EXAMPLES)
@given(home=TOWN, abroad=TOWN, orders=ORDERS, chance=st.randoms(use_true_random=True))
def test_every_forecast_of_a_realm_is_what_the_turn_delivers(home, abroad, orders, chance):
    keeps_its_promises(realm(home, abroad, orders, chance), chance)


CLASSIC = rules_of("classic")
CHAINS = [
    ["docks"],
    ["warehouse"],
    ["stable"],
    ["custom_house"],
    ["lumber_mill"],
    ["armory"],
    ["church"],
    ["weavers_shop", "textile_mill"],
    ["blacksmiths_shop", "iron_works"],
]
COLONY = st.tuples(
    st.lists(st.sampled_from(list(CLASSIC.professions)), min_size=2, max_size=8),
    st.lists(st.sampled_from(CHAINS), max_size=5, unique_by=tuple),
    st.dictionaries(
        st.sampled_from(list(CLASSIC.goods)), st.sampled_from([1, 2, 5, 20, 97, 100, 140, 197, 200])
    ),
)


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
@settings(SEEDED, max_examples=EXAMPLES)
@given(colonies=st.tuples(COLONY, COLONY), chance=st.randoms(use_true_random=True))
def test_every_forecast_of_colonies_is_what_the_turn_delivers(ruleset, colonies, chance):
    calm = {"systems": [each for each in rules_of(ruleset).systems if each != "unrest"]}
    game = Scenario(ruleset=ruleset, mod=calm, congress=True, turn=chance.randrange(12))
    game.nation.tax = chance.choice([0, 25])
    for place, (people, chains, stock) in zip([(3, 3), (7, 4)], colonies, strict=True):
        buildings = [building for chain in chains for building in chain]
        town = game.colony(*place, people=people, buildings=buildings, **{"food": 90} | stock)
        shuffle_jobs(game, town, town.colonists, chance)
    pioneer = game.unit("pioneer", 2, 2, profession="hardy_pioneer")
    game.do(Improve(pioneer.id, "clear"))
    for _ in range(chance.randrange(4)):
        game.unit("colonist")
    game.world.state.europe.ports[0].had_immigrant = True
    game.world.state.europe.ports[0].crosses = chance.choice([0, 3, 30, 200])
    keeps_its_promises(game, chance)


@settings(SEEDED, max_examples=8)
@given(home=TOWN, abroad=TOWN, chance=st.randoms(use_true_random=True))
def test_the_happiness_shown_accounts_for_what_the_forecast_yields_lose(home, abroad, chance):
    # Market day comes before the yields, and may move happiness.
    game = realm(
        home, abroad, {}, chance, MOD | {"demand": {"happiness": 0, "luxury_happiness": 0}}
    )
    world, rules = game.world, game.world.rules.cities
    most = rules.most_yield_loss_percent
    rows = {row.id: row for row in settlements_view(world, 0)}
    for town in world.colonies_of(0):
        city = city_view(world, 0, town.id)
        percent = clamp(-city.happiness.total * rules.yield_loss_percent, 0, most)

        assert city.happiness == rows[town.id].yields["happiness"]
        for made in city.yields.values():
            lost = -made.parts.get("unhappiness", 0)
            assert lost == (made.total + lost) * percent // 100
