"""What the colony screen promises is what the next turn delivers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.model.goods import HAMMERS
from entrepot.model.settlements import BuildingCompleted
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.settlements.workers import AssignWork
from entrepot.views.colonist import colonist_view
from entrepot.views.colony import colony_view
from tests.scenario import Scenario, rules_of
from tests.three_lands import ThreeLands

CLASSIC = rules_of("classic")
CHAINS = [
    ["docks"],
    ["warehouse"],
    ["stable"],
    ["custom_house"],
    ["lumber_mill"],
    ["armory"],
    ["weavers_shop", "textile_mill"],
    ["blacksmiths_shop", "iron_works"],
]
SHORT_OR_FULL = st.sampled_from([1, 2, 5, 20, 97, 100, 140, 197, 200])


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    people=st.lists(st.sampled_from(list(CLASSIC.professions)), min_size=2, max_size=8),
    chains=st.lists(st.sampled_from(CHAINS), max_size=5),
    stock=st.dictionaries(st.sampled_from(list(CLASSIC.goods)), SHORT_OR_FULL),
    project=st.sampled_from(["", "printing_press", "church"]),
    hammers=st.sampled_from([0, 48, 70]),
    chance=st.randoms(use_true_random=False),
)
def test_each_breakdown_adds_up_to_what_the_next_turn_delivers(
    ruleset, people, chains, stock, project, hammers, chance
):
    england = Scenario(ruleset=ruleset)
    buildings = [building for chain in chains for building in chain]
    colony = england.colony(3, 3, people=people, buildings=buildings, **stock)
    colony.hammers = hammers
    for colonist in colony.colonists:
        opening = chance.choice(colonist_view(england.world, 0, colony.id, colonist.id).jobs)
        if not opening.take.refusal:
            england.do(AssignWork(colony.id, colonist.id, opening.job, opening.tile))
    if not england.refusal(SetProject(colony.id, project)):
        england.do(SetProject(colony.id, project))
    shown = colony_view(england.world, 0, colony.id)

    england.end_turn()

    promised = {store.good: store.tons + sum(store.change.parts.values()) for store in shown.stores}
    assert {good: tons for good, tons in promised.items() if tons} == colony.stock
    made = next(gauge.breakdown for gauge in shown.gauges if gauge.icon == HAMMERS)
    completed = england.happened(BuildingCompleted)
    assert colony.hammers == (0 if completed else hammers + sum(made.parts.values()))


@pytest.mark.parametrize(("held", "after"), [(0, 10), (95, 100)])
def test_a_gathering_is_foreseen_as_far_as_there_is_room(held, after):
    england = ThreeLands(turn=4)
    outpost = england.colony(12, 3, buildings=["warehouse"], silk=100 + held)
    england.world.map.deposit[england.tile(13, 3)] = england.world.rules.deposit_ids.index("silk")
    outpost.city.improvements.append(england.tile(13, 3))
    stores = colony_view(england.world, 0, outpost.id).stores
    silk = next(store for store in stores if store.good == "silk")

    england.end_turn()

    assert silk.tons + silk.change.total == outpost.stock["silk"] == 100 + after
