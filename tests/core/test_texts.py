"""Choosing a language, and falling back to English."""

import pytest

import entrepot
from entrepot.core import texts
from entrepot.core.texts import capitalised, counted, listed, reading_in, retold, text


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("de", "de"), (" ES ", "es"), ("de_DE.UTF-8", "de"), ("es-MX", "es"), ("", "en"), ("C", "en")],
)
def test_the_environment_chooses_the_language(monkeypatch, setting, expected):
    monkeypatch.setenv("ENTREPOT_LANGUAGE", setting)

    assert texts.language() == expected


def test_a_script_is_refused_in_its_language_and_with_the_same_why(monkeypatch):
    monkeypatch.setenv("ENTREPOT_LANGUAGE", "de")
    game = entrepot.new_game("classic", size="small")

    with pytest.raises(entrepot.Refused, match="Gold") as refused:
        game.apply({"do": "buy_units", "type": "galleon"})

    assert refused.value.why == "not_enough_gold" and "kostet" in str(refused.value)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["1 turn", "12,000 tiles", "oro and hierro", "a, b or oro"]),
        ("de", ["1 Runde", "12.000 Feldern", "oro und hierro", "a, b oder oro"]),
        ("es", ["1 turno", "12.000 casillas", "oro y hierro", "a, b u oro"]),
    ],
)
def test_numbers_plurals_and_lists_follow_the_language(language, expected):
    with reading_in(language):
        said = [counted(1, "turn"), counted(12000, "tile", "dat")]
        said += [listed(["oro", "hierro"]), listed(["a", "b", "oro"], "or")]

    assert said == expected


def test_spanish_joins_with_e_before_an_i_and_opens_a_question_with_a_capital():
    with reading_in("es"):
        assert listed(["España", "Inglaterra"]) == "España e Inglaterra"
    assert capitalised("¿quieres?") == "¿Quieres?"


def test_a_line_that_a_file_keeps_in_english_is_told_anew():
    with reading_in("de"):
        assert [retold(each, "date-") for each in ("Spring 1600", "1599")] == [
            "Frühling 1600",
            "1599",
        ]


def test_a_language_is_added_by_files_and_what_it_lacks_or_garbles_is_english(
    tmp_path, monkeypatch
):
    (tmp_path / "xx.ftl").write_bytes(
        "\ufeffnone-to-choose = Néant.\r\n\r\nuse-one-of = { $misspelt }\r\n".encode()
    )
    text("use-one-of", choices="so that English is read from where it is")
    monkeypatch.setattr(texts, "PACKAGE", tmp_path)

    with reading_in("xx"):
        said = [
            text("none-to-choose"),
            text("use-one-of", choices="a"),
            text("did-you-mean", name="b"),
        ]

    assert said == ["Néant.", "Use one of: a", 'Did you mean "b"?']
