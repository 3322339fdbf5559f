"""Each player reads one game in a language of their own."""

from contextlib import closing

import pytest

from entrepot.host.library import Library
from tests.parties import opened_to_friends, three_coasts
from tests.server.serving import guests_at, running


@pytest.fixture
def table(tmp_path):
    with closing(Library(tmp_path)) as library, running(library) as owner:
        game = opened_to_friends(library, three_coasts().world)
        guests = guests_at(owner, game)
        for guest, accepted in zip(
            guests, ("fr", "fr, de-AT;q=0.9, en;q=0.8", "en;q=0.1, ES"), strict=True
        ):
            guest.headers["Accept-Language"] = accepted
        yield owner, game, guests


def test_a_refusal_is_in_the_best_language_on_offer_and_keeps_its_why(table):
    _, _, guests = table

    refusals = [each.move("/undo")["refusal"] for each in guests]

    assert {each["why"] for each in refusals} == {"no_undo"}
    assert [each["text"].split()[0] for each in refusals] == ["Only", "Zurücknehmen", "Solo"]


def test_an_announcement_is_worded_for_each_reader_and_chat_stays_as_typed(table):
    _, _, (england, france, spain) = table
    france.ask("POST", "/chat", json={"text": "Spain { $who }"})
    france.ask("POST", "/place", json={"away": True})

    read = [[(e["name"], e["text"]) for e in each.get("/chat")[-2:]] for each in (england, spain)]

    assert read == [
        [("France", "Spain { $who }"), ("", "The autopilot plays for France.")],
        [("Francia", "Spain { $who }"), ("", "El piloto automático juega por Francia.")],
    ]


def test_a_stream_keeps_its_language_whoever_else_acts(table):
    _, _, (_, france, spain) = table
    with france.stream() as events:
        next(events)
        spain.order("end_turn")
        sitters = next(each for each in events if not each["table"]["sitters"][2]["awaited"])

    assert [each["nation_name"] for each in sitters["table"]["sitters"]] == [
        "England",
        "Frankreich",
        "Spanien",
    ]


def test_old_news_and_the_list_of_saves_follow_the_reader(table):
    owner, _, (_, france, _) = table
    unit = next(each for each in france.get("/views/map")["units"] if each["seat"] == france.seat)
    told = france.order("found_settlement", unit=unit["id"], name="Ville")["messages"]

    france.headers["Accept-Language"] = "en"
    [saved] = owner.get("/lobby", headers={"Accept-Language": "es"}).json()["games"]

    assert "Ville is founded." in [each["text"] for each in france.get("/messages")]
    assert any("Ville" in each["text"] and "gegründet" in each["text"] for each in told)
    assert (saved["label"]["nation"], saved["label"]["ruleset"]) == ("Inglaterra", "Clásico")
