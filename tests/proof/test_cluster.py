"""Proofs on a real Dask cluster, with worker processes on this machine."""

import logging
import os
import random
import signal
import socket
import sys

import pytest

from wordwit import __version__
from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.proof import cluster
from wordwit.proof.proving import ProofInterrupted, prove
from wordwit.watch import Watch, watching

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def puzzle():
    words, chance = load_dictionary("wordle", "en", 5), random.Random(1)
    lists = chance.sample(words.answers, 150), chance.sample(words.guesses, 250)
    return Puzzle(Dictionary.of(*lists), Mode.named(tries=0))


@pytest.fixture(scope="module")
def expected(puzzle):
    return prove(puzzle, top=5).ranking


@pytest.fixture(scope="module")
def machines(expected):
    """After `expected`, so that the workers find the kernels compiled."""
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    ) as local:
        yield local


def test_a_proof_interrupted_on_a_cluster_resumes_on_threads(puzzle, expected, machines):
    def press_ctrl_c(task, done, total):
        if done == 30:
            raise KeyboardInterrupt

    with watching(Watch(press_ctrl_c)), pytest.raises(ProofInterrupted):
        prove(puzzle, top=5, cluster=machines.scheduler_address, resume=True)
    reports = []
    with watching(Watch(lambda task, done, total: reports.append(done))):
        proof = prove(puzzle, top=5, resume=True)
    assert (proof.ranking, reports[0]) == (expected, 31)


def test_a_worker_killed_in_the_middle_changes_nothing(puzzle, expected, machines):
    reports = []

    def kill_a_busy_worker(task, done, total):
        reports.append(done)
        if done == 20:
            workers = machines.scheduler.workers
            victim = max(
                machines.workers.values(),
                key=lambda each: len(workers[each.worker_address].processing),
            )
            os.kill(victim.pid, getattr(signal, "SIGKILL", signal.SIGTERM))

    with watching(Watch(kill_a_busy_worker)):
        proof = prove(puzzle, top=5, cluster=machines.scheduler_address)
    assert (proof.ranking, proof.proven) == (expected, True)
    assert reports == list(range(1, len(puzzle.dictionary.guesses) + 1))


@pytest.mark.parametrize("joins_late", [False, True])
def test_refuses_a_worker_with_another_version(puzzle, machines, monkeypatch, joins_late):
    monkeypatch.setattr(cluster, "__version__", "0.1")
    if joins_late:
        monkeypatch.setattr(cluster.Cluster, "require_same_version", lambda self: None)
    with pytest.raises(BadInput) as caught:
        prove(puzzle, top=5, cluster=machines.scheduler_address)
    assert caught.value.code == "cluster-version"
    assert caught.value.details == {"ours": "0.1", "theirs": __version__}


def test_says_when_no_scheduler_answers(puzzle, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:  # holds a port, and does not listen
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput) as caught:
            prove(puzzle, cluster=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert caught.value.code == "cluster-unreachable"


def test_says_when_dask_is_missing(puzzle, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput) as caught:
        prove(puzzle, cluster="local")
    assert caught.value.code == "cluster-missing"
