"""The command line, as scripts use it."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from entrepot.cli import main
from entrepot.host import record
from entrepot.kernel import Event
from entrepot.kernel.catalogue import declared
from entrepot.lab import games
from entrepot.storage import reading
from tests.original_files import OriginalSave, map_file
from tests.sessions import both_rulesets

SMALL = ["--ruleset", "classic", "--size", "small", "--jobs", "1"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the exit status, the JSON printed if any, and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(arguments)
        out, err = capsys.readouterr()
        return stopped.value.code, json.loads(out) if out and "--json" in arguments else out, err

    return run


def in_new_process(hash_seed, *arguments):
    command = [sys.executable, "-m", "entrepot", *map(str, arguments), "--json"]
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.mark.parametrize("ruleset", both_rulesets)
def test_a_game_split_across_processes_is_the_game_played_straight(run, tmp_path, ruleset):
    new = ["simulate", "--ruleset", ruleset, "--size", "small", "--seed", "3"]
    _, straight, _ = run(*new, "--turns", "24", "--json")

    in_new_process(1, *new, "--turns", 13, "--save", tmp_path / "a")
    in_new_process(2, "simulate", "--from", tmp_path / "a", "--turns", 11, "--save", tmp_path / "b")

    digest = straight["games"][0]["digest"]
    assert run("inspect", "b", "--json")[1]["digest"] == digest
    assert run("replay", "b", "--json")[:2] == (0, {"digest": digest, "matches": True})


def test_game_i_has_seed_s_plus_i(run):
    _, printed, _ = run("simulate", *SMALL, "--seed", "7", "--games", "2", "--turns", "0", "--json")

    assert [(game["seed"], game["turn"], game["ending"]) for game in printed["games"]] == [
        (7, 0, None),
        (8, 0, None),
    ]
    seats = [player["nation"] for player in printed["games"][0]["players"]]
    assert seats == ["england", "france", "spain", "netherlands"]


def test_every_promised_kind_of_event_exists_and_is_counted_even_if_it_never_happened(run):
    _, printed, _ = run("simulate", *SMALL, "--turns", "0", "--json")

    [game] = printed["games"]
    assert game["events"]["tea_party"] == game["events"]["legacy_completed"] == 0
    assert game["events"].keys() <= declared(Event).keys()


def test_a_save_through_a_link_is_written_where_the_link_leads(run, tmp_path):
    (tmp_path / "link").symlink_to("game")

    run("simulate", *SMALL, "--turns", "0", "--save", "link")

    assert (tmp_path / "link").is_symlink()
    assert run("inspect", "game", "--json")[1]["turn"] == 0


def test_a_crashed_game_is_reported_with_its_seed_and_the_rest_go_on(run, monkeypatch):
    start = games.new_game
    monkeypatch.setattr(
        games, "new_game", lambda *given: 1 / 0 if given[1].seed == 2 else start(*given)
    )

    status, printed, err = run("simulate", *SMALL, "--games", "3", "--turns", "1", "--json")

    assert status == 1
    assert [game.get("turn") for game in printed["games"]] == [1, None, 1]
    assert "seed 2 crashed" in err and "ZeroDivisionError" in printed["games"][1]["error"]


def test_a_tampered_journal_does_not_match_and_another_release_is_named(run, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(record, "VERSION", "0.0.1")
        run("simulate", *SMALL, "--turns", "2", "--save", "game")
    save = reading.read(Path("game"), "game")
    latest = save.latest()
    with save.transaction():
        save.forget_after(latest.position - 1)
        save.add_entries(latest.position, [])
        save.set_latest(latest)
    save.write_to(Path("game"))

    status, printed, err = run("replay", "game", "--json")

    assert (status, printed["matches"]) == (1, False)
    assert "written by release 0.0.1" in err


def test_simulate_starts_from_1994_files_and_never_changes_them(run, tmp_path):
    save = OriginalSave()
    save.colony()
    for name, content in {"A.SAV": save.content(), "A.MP": map_file()}.items():
        (tmp_path / name).write_bytes(content)

        _, printed, _ = run("simulate", "--from", name, "--turns", "2", "--json")

        assert (printed["games"][0]["turn"], printed["games"][0]["tiles"]) == (2, 16 * 16)
        assert (tmp_path / name).read_bytes() == content


def test_a_report_compares_a_mod_with_the_plain_rules_and_keeps_names_as_text(run, tmp_path):
    (tmp_path / "mod.toml").write_text('[goods.silver]\nname = "<script>"')

    status, *_ = run("simulate", *SMALL, "--turns", "6", "--mod", "mod.toml", "--report", "r.html")

    page = (tmp_path / "r.html").read_text("utf-8")
    assert status == 0
    assert "Unmodded" in page and "With mods" in page and "Prices in port over time" in page
    assert "--turns 6 --mod mod.toml" in page
    assert 'text-anchor="end">6</text>' in page, "the charts run to the last turn"
    assert "&lt;script&gt;" in page
    assert "<script" not in page and "http" not in page


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("inspect missing", "missing: cannot be read"),
        ("simulat --json", 'no such command or file. Did you mean "simulate"?'),
        ("inspect .", "a folder"),
        ("replay A.SAV", "A.SAV: a file of 1994 has no journal"),
        ("forecast A.SAV", "A.SAV: "),
        ("rules check --ruleset clasic", 'Did you mean "classic"?'),
        ("simulate --difficulty vicroy", 'Did you mean "viceroy"?'),
        ("simulate --turns -1", "--turns"),
        ("simulate --games two", "--games"),
        ("simulate --games 2 --save out", "--save: it needs a single game"),
        ("simulate --save nowhere/out", "its folder does not exist"),
        ("simulate --from A.SAV --size small", "A.SAV: --size cannot be given"),
        ("simulate --from A.SAV --save A.SAV", "never changed"),
        ("simulate --save out --report ./out", "is the file given to --save"),
        ("simulate --save pipe", "a device or a pipe"),
        pytest.param(f"simulate --save {'x' * 300}", "too long", id="long name"),
        ("simulate --frm A.SAV", "--frm"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(run, tmp_path, arguments, complaint):
    (tmp_path / "A.SAV").write_bytes(OriginalSave().content())
    os.mkfifo(tmp_path / "pipe")

    status, out, err = run(*arguments.split())

    assert (status, out) == (2, "")
    assert complaint in err


def test_a_busy_port_gets_a_helpful_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("play", "--port", str(taken.getsockname()[1]), "--saves", "saves")

    assert status == 2
    assert "already in use" in err


def test_a_damaged_save_is_refused_and_recovered_to_a_new_file_only(run, tmp_path):
    digest = run("simulate", *SMALL, "--turns", "2", "--save", "game", "--json")[1]["games"][0][
        "digest"
    ]
    cut = (tmp_path / "game").read_bytes()[:-1000]
    (tmp_path / "game").write_bytes(cut)

    status, _, complaint = run("inspect", "game")
    assert (status, "entrepot recover" in complaint) == (2, True)
    assert run("recover", "game", "game")[0] == 2
    assert run("recover", "game", "new")[0] == 0

    assert run("inspect", "new", "--json")[1]["digest"] == digest
    assert (tmp_path / "game").read_bytes() == cut
