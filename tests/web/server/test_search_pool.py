"""A long search, against a real server."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from http.client import HTTPConnection
from threading import Event, Semaphore

import pytest

from wordwit.advice import suggest
from wordwit.errors import BadInput
from wordwit.server import search_pool
from wordwit.watch import watch

LONG = 20  # seconds: only a failing test waits so long


class Search:
    """Stands in for the solver, and runs until it is stopped or released."""

    def __init__(self):
        self.started, self.stopped, self.release = Semaphore(0), Event(), Event()

    def __call__(self, *arguments):
        self.started.release()
        deadline = time.monotonic() + LONG
        while not self.release.is_set() and time.monotonic() < deadline:
            if watch().stop.wait(0.005):
                self.stopped.set()
                watch().check()
        raise BadInput("no-words")


@pytest.fixture
def search(monkeypatch):
    search = Search()
    monkeypatch.setattr(suggest, "suggest", search)
    yield search
    search.release.set()


def test_a_search_stops_when_its_client_leaves(server, search):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/api/suggest")
        assert search.started.acquire(timeout=LONG)
        assert not search.stopped.is_set()
    assert search.stopped.wait(LONG)


def test_searches_take_turns_and_hold_up_no_game(client, search, monkeypatch):
    monkeypatch.setattr(search_pool, "LONGEST_QUEUE", search_pool.AT_ONCE + 1)
    with ThreadPoolExecutor(search_pool.AT_ONCE + 2) as pool:
        asked = [pool.submit(client.post, "api/suggest") for _ in range(search_pool.AT_ONCE + 2)]
        assert all(search.started.acquire(timeout=LONG) for _ in range(search_pool.AT_ONCE))
        assert next(as_completed(asked)).result().json()["error"]["code"] == "busy"
        game = client.post("api/games").json()
        assert client.post(f"api/games/{game['id']}/guesses", json={"guess": "crane"}).is_success
        assert not search.started.acquire(blocking=False)
        search.release.set()
    assert sorted(each.result().status_code for each in asked) == [400] * 3 + [503]
