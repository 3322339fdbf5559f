import pytest

from entrepot.core.files import BadInput
from entrepot.lab.forecasts.plans import forecast
from entrepot.storage.original import numbering
from entrepot.storage.original.files import parse_save
from tests.original_files import REAL_FILES, needs_real_saves


def outcomes(*steps, **settings):
    return forecast({"kind": "port", "steps": list(steps), **settings}).steps


def test_a_sale_a_purchase_a_rivals_sale_and_a_wait():
    sale, purchase, rivals, wait = outcomes(
        {"sell": "silver", "tons": 100},
        {"buy": "tools", "tons": 50},
        {"sell": "silver", "tons": 100, "by": "spain"},
        {"wait": 2},
        tax=20,
    )

    assert (sale.gross, sale.tax, sale.net, sale.bids["silver"]) == (1900, 380, 1520, 18)
    assert (purchase.gross, purchase.tax, purchase.net) == (-100, 0, -100)
    assert (rivals.gross, rivals.net, rivals.bids["silver"]) == (0, 0, 18)
    assert (wait.net, wait.bids["silver"], wait.bids["food"], wait.bids["rum"]) == (0, 16, 0, 11)


@pytest.mark.parametrize(
    ("step", "settings", "place"),
    [
        ({"sell": "suger", "tons": 1}, {}, "sugar"),
        ({"sell": "furs", "tons": 101}, {}, "tons"),
        ({"sell": "furs"}, {}, "tons"),
        ({"sell": "furs", "buy": "furs", "tons": 1}, {}, "exactly one"),
        ({"sell": "furs", "tons": 1, "by": "france"}, {}, "own nation"),
        ({"wait": 1, "tons": 1}, {}, "wait"),
        ({"wait": 1}, {"prices": {"furs": 7}}, "from 2 to 6"),
        ({"wait": 1}, {"nation": "atlantis"}, "nation"),
        ({"wait": 1}, {"tax": 76}, "75"),
    ],
)
def test_a_faulty_plan_is_refused_with_its_place(step, settings, place):
    with pytest.raises(BadInput, match=place):
        outcomes(step, **settings)


@needs_real_saves
def test_24_turns_bring_the_prices_that_the_1994_game_reached():
    """For every good that nobody traded in between, in each port that stayed open."""
    names = ("1492-start", "1516-two-colonies-two-trade-routes")
    files = [REAL_FILES / "saves" / f"dutch-viceroy-{name}.SAV" for name in names]
    before, after = (parse_save(file.read_bytes(), file.name) for file in files)
    goods = numbering.GOODS
    untraded = [n for n in range(16) if not any(power.net_sold[n] for power in after.nations)]
    assert len(untraded) >= 8

    for power, nation in [(0, "england"), (2, "spain"), (3, "netherlands")]:
        start = before.nations[power]
        (outcome,) = outcomes(
            {"wait": 24},
            difficulty="viceroy",
            nation=nation,
            prices=dict(zip(goods, start.prices, strict=True)),
            counters=dict(zip(goods, start.counters, strict=True)),
            memory=dict(zip(goods, before.header.market_memory, strict=True)),
        )
        reached = {goods[n]: after.nations[power].prices[n] - 1 for n in untraded}
        assert {good: outcome.bids[good] for good in reached} == reached
