from threading import Event

import pytest

from wordwit.proof import threads
from wordwit.proof.threads import in_parallel
from wordwit.watch import Stopped, Watch, watching


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(threads, "cores", lambda: 2)


def test_outcomes_keep_their_order_though_a_later_item_ends_first():
    last_done = Event()

    def work(item):
        assert last_done.wait(10) if item == 0 else True
        if item == 3:
            last_done.set()
        return item * item

    assert list(in_parallel(work, range(4))) == [0, 1, 4, 9]


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(in_parallel(lambda item: 1 / item, [1, 0, 2]))


def test_a_stop_does_not_wait_for_work_that_cannot_be_stopped():
    watcher, release, finished = Watch(), Event(), []

    def work(item):
        watcher.stop.set()
        release.wait(10)
        finished.append(item)

    with watching(watcher), pytest.raises(Stopped):
        list(in_parallel(work, range(5)))
    assert finished == []
    release.set()
