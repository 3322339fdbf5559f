"""Games on a Dask cluster that the test starts on this machine."""

from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from entrepot import BadInput
from entrepot.game.digest import digest
from entrepot.host.opening import record_from
from entrepot.host.replay import replay
from entrepot.lab import cluster as lab
from entrepot.lab.results import Crashed
from entrepot.lab.simulation import Simulation, run

LOCAL = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def jobs():
    return Simulation("classic", games=6, turns=5, size="small").jobs()


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, **LOCAL) as cluster:
        yield cluster


@pytest.fixture
def observer(cluster):
    with Client(cluster, set_as_default=False) as observer:
        yield observer


@pytest.fixture
def mislabel(observer):
    """Makes the workers another release until the test ends."""

    def label(version):
        from entrepot.core import release

        release.VERSION = version

    yield lambda: observer.run(label, "0.0.1")
    observer.run(label, lab.release.VERSION)


def test_a_worker_with_another_release_is_refused_by_name(jobs, cluster, mislabel):
    mislabel()

    with pytest.raises(BadInput, match=r"worker at tcp://127.0.0.1:\d+ has release 0.0.1"):
        run(jobs, scheduler=cluster.scheduler_address)


def test_another_release_that_turns_up_midway_plays_no_game_and_costs_none(jobs, cluster, mislabel):
    games = run(jobs * 3, scheduler=cluster.scheduler_address, on_result=lambda _: mislabel())

    errors = [game.error for game in games if isinstance(game, Crashed)]
    assert 0 < len(errors) < len(games)
    assert all("has release 0.0.1" in error for error in errors)


def test_other_code_is_another_release_but_other_line_ends_are_not(tmp_path):
    for name, code in {"a": b"x = 1\n", "b": b"x = 1\r\n", "c": b"x = 2\n"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "rule.py").write_bytes(code)

    a, b, c = (lab.digest_of_code(tmp_path / name) for name in "abc")

    assert a == b != c


def test_a_game_to_be_saved_is_played_on_the_cluster_and_saved_here(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # which the workers know nothing of
    first, second = Path("first"), Path("second")
    run(Simulation("classic", turns=2, size="small", save=first).jobs())
    [here] = run(Simulation(turns=2, start=first).jobs())
    monkeypatch.setattr("entrepot.lab.games._play", None)

    jobs = Simulation(turns=2, start=first, save=second).jobs()
    [game] = run(jobs, scheduler=cluster.scheduler_address)

    assert game.digest == here.digest == digest(record_from(second).world().state)
    assert replay(record_from(second)).matches


def test_a_scheduler_with_no_workers_is_said_to_have_none_and_given_up(jobs, monkeypatch):
    monkeypatch.setattr(lab, "PATIENCE_SECONDS", 1)
    said = []

    with LocalCluster(n_workers=0, **LOCAL) as empty, pytest.raises(BadInput, match="no workers"):
        run(jobs, scheduler=empty.scheduler_address, say=said.append)

    assert len(said) == 1 and "no workers" in said[0]


def test_a_cluster_gives_the_same_digests_though_a_worker_is_stopped_midway(
    jobs, cluster, observer
):
    workers_at_each_result = []

    def stop_a_worker(_):
        workers_at_each_result.append(len(observer.nthreads()))
        if len(workers_at_each_result) == 1:
            cluster.sync(cluster.workers[0].kill)

    games = run(jobs, scheduler=cluster.scheduler_address, on_result=stop_a_worker)

    assert workers_at_each_result[0] == 2
    assert [game.digest for game in games] == [game.digest for game in run(jobs, processes=1)]
