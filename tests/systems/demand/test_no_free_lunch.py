"""Properties: hoards win no monopoly, and no loop of commands makes anything from nothing."""

from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.core.ids import NOBODY
from entrepot.systems.demand.monopolies import claimant
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.demand.state import Market, Round, Sale
from entrepot.systems.europe.cargo import BuyCargo, SellCargo
from entrepot.systems.outposts.founding import AbandonOutpost, FoundOutpost
from entrepot.systems.settlements.stores import LoadCargo, UnloadCargo
from entrepot.systems.units.commands import GoTo
from entrepot.systems.warehouses.crafts import RepeatCraft
from entrepot.systems.warehouses.events import SupplyShipLaunched
from entrepot.systems.warehouses.launching import LaunchConvoy, SendConvoy
from entrepot.systems.warehouses.rules import FLEET, WAGON
from entrepot.systems.warehouses.slots import ConsumeGood, EmptySlot, SlotGood
from entrepot.systems.warehouses.supplies import ChooseSupplies
from tests.scenario import rules_of
from tests.three_lands import ThreeLands

RULES = rules_of("exploration").demand
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=25)


@settings(SEEDED, max_examples=200)
@given(st.integers(6, 40), st.dictionaries(st.integers(0, 9), st.integers(1, 10_000), max_size=6))
def test_dumping_any_hoard_on_fewer_than_7_turns_wins_no_monopoly(demand, dumps):
    rounds = [Round(demand, {0: Sale(dumps[t], 0)} if t in dumps else {}) for t in range(10)]

    assert claimant(RULES, Market(rounds)) == NOBODY


@settings(SEEDED, max_examples=200)
@given(st.integers(7, 40), st.dictionaries(st.integers(0, 9), st.integers(1, 10_000), max_size=4))
def test_dumps_padded_with_token_tons_never_beat_a_steady_supplier(demand, dumps):
    steady = (demand + 1) // 2
    rounds = [Round(demand, {0: Sale(dumps.get(t, 1), 0), 1: Sale(steady, 0)}) for t in range(10)]

    assert claimant(RULES, Market(rounds)) == 1


def harbour():
    """An outpost a short sail from the capital, a colony, and a galleon."""
    game = ThreeLands(gold=1000)
    game.places = [game.capital, game.outpost(9, 6), game.quay(13, 6, "crafts_workshop")]
    game.ship = game.unit("galleon", 5, 6)
    return game


def shuttling(game, good, tons, here, there):
    ship, origin, goal = game.ship.id, game.places[here], game.places[there]
    return [
        LoadCargo(ship, good, tons),
        UnloadCargo(ship, good, tons),
        GoTo(ship, goal.tile),
        LaunchConvoy(origin.id, FLEET, {good: tons}, goal.id),
        LaunchConvoy(origin.id, WAGON, {good: tons}, goal.id),
        *(SendConvoy(convoy.id, goal.id) for convoy in game.units(FLEET)[:1]),
    ]


def play(game, steps, commands):
    for pick, *details in steps:
        allowed = [c for c in commands(game, *details) if game.refusal(c) is None]
        if allowed and pick:
            game.do(allowed[pick % len(allowed)])
        else:
            game.end_turn()


def steps_with(*goods):
    place = st.integers(0, 2)
    step = st.tuples(
        st.integers(0, 5), st.sampled_from(goods), st.sampled_from([1, 50, 100]), place, place
    )
    return st.lists(step, min_size=30, max_size=50)


@SEEDED
@given(steps_with("silk"))
def test_shuttling_a_cargo_earns_no_lasting_credits_and_no_charter_points(steps):
    game = harbour()
    game.ship.cargo["silk"] = 100
    game.places[1].stock["silk"] = game.places[2].stock["silk"] = 100
    points = game.charter.points

    play(game, steps, shuttling)

    spent = 200 * len(game.happened(SupplyShipLaunched))
    assert game.credits + spent == game.capital.stock.get("silk", 0)
    assert game.charter.points == points


@SEEDED
@given(steps_with("silk", "sugar", "silver", "rum", "tool_kits", "luxury_goods", "tools"))
def test_without_deposits_no_commands_make_gold_credits_or_charter_points(steps):
    game = harbour()
    explorer = game.unit("explorer", 16, 2)
    points = game.charter.points

    def anything(game, good, tons, here, there):
        site = game.places[here].id
        outposts = [s.id for s in game.world.settlements_of(0) if s.tile == explorer.tile]
        return [
            BuyCargo(game.ship.id, good, tons),
            SellCargo(game.ship.id, good, tons),
            *shuttling(game, good, tons, here, there),
            SetStandingOrder("inland_sea", good, "meet_demand"),
            SlotGood(site, good),
            EmptySlot(site, good),
            ConsumeGood(site, good),
            RepeatCraft(site, good),
            ChooseSupplies(good),
            FoundOutpost(explorer.id),
            *map(AbandonOutpost, outposts),
        ]

    play(game, steps, anything)

    assert game.nation.gold <= 1000
    assert game.credits <= 0
    assert game.charter.points <= points
