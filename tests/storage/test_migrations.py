"""What format 1 kept in other shapes. The documents are written as its release wrote them."""

from pathlib import Path

import msgspec
import pytest

from entrepot.game.victory import score_of
from entrepot.host.opening import record_from
from entrepot.host.session import Session
from entrepot.kernel.units import Haul
from entrepot.storage.migrations import migrate
from entrepot.systems.war.stances import has_grievance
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
        {"seat": 0, "controller": "person", "handicap": "none", "thorough": True},
        {"seat": 1},
    ]


def released(name):
    return record_from(Path(__file__).parents[1] / "fixtures" / f"{name}-0.1.0.entrepot")


def play(session, turns):
    for _ in range(turns):
        assert session.autopilot(session.seat, session.record.head.revision).refusal is None


def test_a_half_rebuilt_ruin_keeps_its_hammers_and_a_plague_runs_on():
    record = released("troubled")
    world = record.world()
    field, building, _ = world.colonies_of(0)

    assert (field.project, field.hammers, field.queue) == ("district", 15, ["tavern"])
    assert (building.project, building.hammers, len(building.city.ruins)) == ("", 10, 1)
    assert field.id in world.state.unrest.outbreaks
    session = Session(record)
    play(session, 6)
    assert "plague_death" in [message.kind for message in session.messages()]


def test_the_free_cities_become_city_states_with_their_guards_their_gold_and_their_war():
    world = released("troubled").world()
    states = [world.nation(seat) for seat in world.state.geography.city_states]

    assert len(states) == 3 and sum(each.gold for each in states) == 301
    for state in states:
        (city,) = world.colonies_of(state.seat)
        assert city.name in state.name and state.capital == city.id
        assert [unit.tile for unit in world.units_of(state.seat)] == [city.tile] * 2
        assert world.at_war(0, state.seat) and has_grievance(world, state.seat, 0)
        assert all(world.at_peace(state.seat, other.seat) for other in states)


def test_a_finished_game_keeps_its_winner_and_its_scores_and_plays_on_into_the_modern_age():
    record = released("finished")
    world = record.world()

    assert (world.state.ending.kind, world.state.ending.winner) == ("score", 1)
    assert score_of(world, 1).parts["treasury"] == world.nation(1).gold // 500 > 20
    session = Session(record.next_age())
    play(session, 3)
    assert session.world.turn == 203
