from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.systems.faith.conversion import (
    Flock,
    Lead,
    future,
    pressure_count,
    result,
    rural_strength,
)
from entrepot.systems.faith.rules import ConversionRules

RULES = ConversionRules(zeal=10, zeal_fade=1, road_pressure=1)
MIXED_CITY = {"islam": 2, "christianity": 1, "judaism": 1}


def turns(count, urban, zeal, rural, pressure=Lead()):  # noqa: B008
    return list(islice(future(RULES, Flock(urban, zeal, rural), pressure), count))


def test_centres_cancel_out_to_the_leaders_lead_over_the_second():
    assert result(MIXED_CITY) == ("islam", 1)


def test_a_tie_gives_no_result():
    assert result({"islam": 2, "judaism": 2, "christianity": 1}) == Lead()
    assert result({"islam": 0}) == result({}) == Lead()


def test_a_trade_route_adds_its_result_to_the_count():
    count = pressure_count(RULES, MIXED_CITY, [Lead("christianity", 2)], [])

    assert result(count) == ("christianity", 1)


def test_roads_add_one_for_each_religion_and_never_more():
    count = pressure_count(RULES, {}, [], ["islam", "islam", "islam", "judaism", ""])

    assert count == {"islam": 1, "judaism": 1}


def test_strong_pressure_keeps_zeal_high_and_converts_a_tile_every_third_turn():
    years = turns(9, "christianity", 10, {"judaism": 6}, Lead("christianity", 8))

    assert [year.zeal for year in years] == [9, 8, 10] * 3
    assert [year.rural.get("christianity", 0) for year in years] == [0, 0, 1, 1, 1, 2, 2, 2, 3]
    assert {year.urban for year in years} == {"christianity"}


def test_weak_pressure_lets_the_countryside_win_back_the_city_and_its_tiles():
    years = turns(
        40, "christianity", 10, {"judaism": 6, "christianity": 2}, Lead("christianity", 4)
    )

    assert [year.urban for year in years] == ["christianity"] * 4 + ["judaism"] * 36
    assert years[4] == ("judaism", 10, {"judaism": 7, "christianity": 1})
    assert years[8].rural == years[-1].rural == {"judaism": 8}


def test_zeal_falls_by_pressure_only_if_it_matches_the_urban_religions_tiles():
    assert turns(1, "islam", 10, {"islam": 3}, Lead("judaism", 3))[0].zeal == 7
    assert turns(1, "islam", 10, {"islam": 4}, Lead("judaism", 3))[0].zeal == 9


def test_pressure_must_exceed_zeal_not_equal_it():
    assert turns(1, "islam", 6, {}, Lead("judaism", 3)) == [("islam", 3, {})]
    assert turns(1, "islam", 5, {}, Lead("judaism", 3)) == [("judaism", 10, {})]


def test_pressure_goes_before_greater_rural_strength():
    [after] = turns(1, "", 10, {"islam": 6}, Lead("judaism", 1))

    assert after == ("judaism", 10, {"islam": 5, "judaism": 1})


def test_zeal_never_falls_below_zero():
    assert turns(2, "islam", 1, {"": 4}) == [("islam", 0, {"": 4})] * 2


def test_a_rural_tie_goes_to_the_urban_religion_and_else_to_the_first_id():
    rural = {"judaism": 3, "islam": 3, "buddhism": 1, "": 9}

    assert rural_strength(rural, "judaism") == ("judaism", 3)
    assert rural_strength(rural, "buddhism") == ("islam", 3)


def test_a_conversion_takes_an_unconverted_tile_then_one_of_the_largest_other_religion():
    years = turns(2, "", 0, {"judaism": 2, "islam": 2, "buddhism": 1, "": 1}, Lead("shinto", 10))

    assert years[0].rural == {"judaism": 2, "islam": 2, "buddhism": 1, "shinto": 1}
    assert years[1].rural == {"judaism": 2, "islam": 1, "buddhism": 1, "shinto": 2}


religions = st.sampled_from(["", "a", "b", "c"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    urban=religions,
    zeal=st.integers(0, 10),
    rural=st.dictionaries(religions, st.integers(1, 7)),
    count=st.dictionaries(st.sampled_from("abcd"), st.integers(0, 12)),
)
def test_a_settlement_whose_surroundings_hold_still_settles_on_one_religion(
    urban, zeal, rural, count
):
    years = turns(400, urban, zeal, rural, result(count))

    last = years[-1]
    assert {year.urban for year in years[-60:]} == {last.urban}
    assert set(last.rural) <= {last.urban, ""}
    assert sum(last.rural.values()) == sum(rural.values())
