"""The manual's tables of worked examples agree with the rules."""

from itertools import islice
from pathlib import Path

from entrepot.rulesets.loader import load_rules
from entrepot.systems.demand.prices import clear_market
from entrepot.systems.faith.conversion import Flock, Lead, future

DOCS = Path(__file__).parents[1] / "docs"
RULES = load_rules("exploration")


def rows(page, first_heading):
    text = (DOCS / page).read_text("utf-8")
    table = text[text.index(f"\n| {first_heading} |") :].split("\n\n")[0]
    return [line.strip("| ").split(" | ") for line in table.strip().splitlines()[2:]]


def silk_earns(tons, rivals=0, holder=None):
    offers = {"you": int(tons), "rival": int(rivals)}
    return clear_market(RULES.demand, RULES.wares["silk"].price, 12, offers, holder)["you"].payout


def test_silk_earns_what_the_manual_says():
    for _, tons, rivals, gold, _ in rows("trade.md", "market"):
        assert silk_earns(tons, rivals) == int(gold)
    for tons, gold, _ in rows("trade.md", "holder's tons"):
        assert silk_earns(tons, holder="you") == int(gold)


def test_a_city_converts_as_the_manual_says():
    city = Flock("Judaism", 10, {"Judaism": 6})
    turns = [city, *islice(future(RULES.faith.conversion, city, Lead("Catholicism", 7)), 30)]

    for turn, urban, zeal, tiles, _ in rows("faith.md", "after turn"):
        then = turns[int(turn)]
        assert (then.urban, then.zeal, then.rural["Catholicism"]) == (urban, int(zeal), int(tiles))
