import msgspec
import pytest

from entrepot.core.files import BadInput
from entrepot.lab.forecasts.plans import forecast


def faith(**plan):
    return msgspec.to_builtins(forecast({"kind": "faith", **plan}))


def test_a_route_tips_a_mixed_city():
    outcome = faith(
        centres={"islam": 2, "christianity": 1, "judaism": 1},
        routes=[{"christianity": 2}],
        neighbours=[],
        rural={"judaism": 6},
        unconverted=0,
        urban="judaism",
        zeal=10,
        turns=1,
    )

    assert outcome == {
        "pressure": {"religion": "christianity", "amount": 1},
        "turns": [{"urban": "judaism", "zeal": 9, "rural": {"judaism": 6}}],
    }


def test_only_turns_is_required():
    assert faith(turns=1) == {
        "pressure": {"religion": None, "amount": 0},
        "turns": [{"urban": None, "zeal": 0, "rural": {}}],
    }


def test_each_route_sends_its_own_result_and_each_road_religion_one():
    routes = [{"islam": 3, "judaism": 2}, {"islam": 1, "judaism": 1}]
    outcome = faith(routes=routes, neighbours=["islam", "islam", None], turns=0)

    assert outcome == {"pressure": {"religion": "islam", "amount": 2}, "turns": []}


def test_religions_with_no_tiles_and_unconverted_tiles_are_left_out():
    outcome = faith(
        centres={"islam": 10}, rural={"judaism": 1, "shinto": 0}, unconverted=1, turns=2
    )

    assert [turn["rural"] for turn in outcome["turns"]] == [
        {"islam": 1, "judaism": 1},
        {"islam": 2},
    ]


@pytest.mark.parametrize(
    ("plan", "place"),
    [
        ({}, "turns"),
        ({"turns": -1}, "turns"),
        ({"turns": 1, "rural": {"islam": -2}}, "rural.islam"),
        ({"turns": 1, "routes": [{"islam": "two"}]}, r"routes\[0\].islam"),
        ({"turns": 1, "centers": {}}, "centers"),
    ],
)
def test_a_bad_plan_is_refused_with_its_place(plan, place):
    with pytest.raises(BadInput, match=place):
        faith(**plan)
