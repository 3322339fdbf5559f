"""Games come out the same wherever they are played."""

import os

import pytest
from distributed import Client, LocalCluster

from entrepot.lab.report import share
from entrepot.lab.results import Crashed
from entrepot.lab.simulation import Simulation, run


@pytest.fixture(scope="module")
def jobs():
    return Simulation("classic", games=6, turns=5, size="small").jobs()


@pytest.fixture(scope="module")
def digests(jobs):
    return [game.digest for game in run(jobs, processes=1)]


class Deadly:
    """Ends the process that unpickles it."""

    seed = 99

    def __reduce__(self):
        return os._exit, (1,)


def test_a_process_that_dies_costs_only_its_own_game(jobs, digests):
    played, dead = run([jobs[0], Deadly()], processes=2)

    assert played.digest == digests[0]
    assert dead == Crashed(99, "The process playing it died.")


def test_a_cluster_gives_the_same_digests_though_a_worker_is_stopped_midway(jobs, digests):
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster, set_as_default=False) as observer:
        workers_at_each_result = []

        def stop_a_worker(_):
            workers_at_each_result.append(len(observer.nthreads()))
            if len(workers_at_each_result) == 1:
                cluster.sync(cluster.workers[0].kill)

        games = run(jobs, scheduler=cluster.scheduler_address, on_result=stop_a_worker)

    assert workers_at_each_result[0] == 2
    assert [game.digest for game in games] == digests


def test_half_of_a_hundred_games_is_between_40_and_60_percent():
    half = share(50, 100)

    assert (round(half.low, 1), half.percent, round(half.high, 1)) == (40.4, 50, 59.6)
