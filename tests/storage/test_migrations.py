"""What format 1 kept in other shapes. The documents are written as its release wrote them."""

import msgspec
import pytest

from entrepot.kernel.units import Haul
from entrepot.storage.migrations import migrate
from entrepot.systems.war.state import Deal, Terms


def migrated(state):
    migrate("state", state, 1)
    return state


def test_a_convoy_keeps_its_voyage():
    voyage = {"origin": 3, "destination": 4, "sell": True, "lost": True}

    state = migrated({"units": {"7": {"seat": 0}}, "shipping": {"voyages": {"7": voyage}}})

    assert msgspec.convert(state["units"]["7"]["haul"], Haul) == Haul(3, 4, sell=True, lost=1)


@pytest.mark.parametrize(
    ("run", "stop"),
    [({}, 0), ({"stop": 1}, 1), ({"dealt": True}, 1), ({"stop": 2, "dealt": True}, 0)],
)
def test_a_carrier_keeps_its_route_and_deals_at_no_stop_twice(run, stop):
    port = {"routes": {"5": {"stops": [{}, {}, {}]}}}
    europe = {"ports": {"0": port}, "runs": {"7": {"route": 5, **run}}}

    state = migrated({"units": {"7": {"seat": 0, "automation": "route"}}, "europe": europe})

    assert msgspec.convert(state["units"]["7"]["haul"], Haul) == Haul(route=5, stop=stop)


@pytest.mark.parametrize(
    ("question", "terms"),
    [
        ({"topic": "treaty"}, {"topic": "treaty", "peace": True}),
        ({"topic": "treaty", "agreed": True}, {"peace": True}),
        ({"topic": "withdraw"}, {"topic": "withdraw", "recall": "troops"}),
        ({"topic": "tribute", "gold": 250}, {"topic": "tribute", "demanded": Terms(250)}),
        (
            {"kind": "peace_deal_proposed", "offered": {"gold": 9}, "demanded": {}},
            {"offered": Terms(9), "peace": True},
        ),
    ],
)
def test_an_open_offer_stays_open_on_its_terms(question, terms):
    state = migrated({"questions": [{"kind": "envoy_waiting", "seat": 0, "other": 1, **question}]})

    assert msgspec.convert(state["questions"][0], Deal) == Deal(seat=0, other=1, **terms)


def test_a_person_is_both_in_control_and_unaided():
    state = migrated({"nations": [{"seat": 0, "human": True}, {"seat": 1}]})

    assert state["nations"] == [
        {"seat": 0, "controller": "person", "handicap": "none"},
        {"seat": 1},
    ]
