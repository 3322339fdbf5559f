"""What the screens of a whole nation promise is what each of its next turns delivers."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from entrepot.core.numbers import clamp
from entrepot.model.cities import CIVIC_YIELDS
from entrepot.model.demand import StandingOrder
from entrepot.model.diplomacy import Pact
from entrepot.model.europe_events import CustomHouseSale, ImmigrantArrived
from entrepot.model.goods import BELLS, CROSSES
from entrepot.systems.advances.study import learn
from entrepot.systems.europe.exports import SetExport
from entrepot.systems.faith.beliefs import SlotBelief
from entrepot.systems.faith.religions import FoundReligion
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.warehouses.crafts import RepeatCraft
from entrepot.systems.warehouses.slots import SlotGood
from entrepot.views.city import city_view
from entrepot.views.colonist import colonist_view
from entrepot.views.colony import colony_view
from entrepot.views.congress import congress_view
from entrepot.views.europe.hiring import hiring_view
from entrepot.views.europe.routes import custom_house_view
from entrepot.views.settlements import settlements_view
from entrepot.views.status import gauges_view
from tests.three_lands import QUIET, ThreeLands

TURNS = 7
SEEDED = settings(deadline=None, derandomize=True, database=None, phases=[Phase.generate])
MOD = {
    "systems": [*QUIET["systems"], "faith", "diplomacy", "congress"],
    "cities": {},
    # Market day comes between the forecast and the turn, and what it does for happiness hangs on
    # every seller in the land.
    "demand": {"happiness": 0, "luxury_happiness": 0},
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


def realm(home, abroad, orders, chance):
    game = ThreeLands(mod=MOD, turn=chance.randrange(1, 6))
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
        for colonist in town.colonists[people // 2 :]:
            opening = chance.choice(colonist_view(world, 0, town.id, colonist.id).jobs)
            if not opening.take.refusal:
                game.do(AssignWork(town.id, colonist.id, opening.job, opening.tile))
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


def promises(world):
    """Each figure as it should stand after the turn."""
    towns = [colony_view(world, 0, site.id) for site in world.settlements_of(0)]
    gauges = {gauge.icon: gauge for gauge in gauges_view(world, 0)}
    congress, hiring = congress_view(world, 0), hiring_view(world, 0)
    for kind, income in ((BELLS, congress.income), (CROSSES, hiring.crosses_a_turn)):
        made = [gauge.breakdown.total for t in towns for gauge in t.gauges if gauge.icon == kind]
        assert sum(made) == income.parts.get("settlements", income.total)
    return {
        **{kind: gauges[kind].value + gauges[kind].breakdown.total for kind in CIVIC_YIELDS},
        BELLS: congress.bells + congress.income.total,
        CROSSES: hiring.crosses + hiring.crosses_a_turn.total,
        **{
            (town.id, store.good): tons
            for town in towns
            for store in town.stores
            if (tons := store.tons + store.change.total)
        },
    }


def holdings(world):
    nation = world.nation(0)
    return {
        **{kind: getattr(nation, kind) for kind in CIVIC_YIELDS},
        BELLS: nation.congress.bells,
        CROSSES: world.state.europe.ports[0].crosses,
        **{(s.id, good): tons for s in world.settlements_of(0) for good, tons in s.stock.items()},
    }


@settings(SEEDED, max_examples=20)
@given(home=TOWN, abroad=TOWN, orders=ORDERS, chance=st.randoms(use_true_random=True))
def test_every_forecast_is_what_the_turn_delivers(home, abroad, orders, chance):
    game = realm(home, abroad, orders, chance)
    world = game.world
    for _ in range(TURNS):
        promised, emigrant_due = promises(world), hiring_view(world, 0).turns_to_immigrant == 1
        quotes = {
            (town.id, row.good, row.tons): row.invoice.net
            for town in world.colonies_of(0)
            for row in custom_house_view(world, 0, town.id).goods
            if row.tons
        }
        game.events.clear()

        game.end_turn()

        sales = [sale for sale in game.happened(CustomHouseSale) if sale.seat == 0]
        assert {(sale.settlement, sale.good, sale.tons) for sale in sales} == set(quotes)
        # The port may have moved a bid since the quote.
        promised["gold"] += sum(sale.net for sale in sales) - sum(quotes.values())
        held = holdings(world)
        assert emigrant_due == any(each.seat == 0 for each in game.happened(ImmigrantArrived))
        if emigrant_due:
            del promised[CROSSES], held[CROSSES]
        assert promised == held


@settings(SEEDED, max_examples=15)
@given(home=TOWN, abroad=TOWN, chance=st.randoms(use_true_random=True))
def test_the_happiness_shown_accounts_for_what_the_forecast_yields_lose(home, abroad, chance):
    game = realm(home, abroad, {}, chance)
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
