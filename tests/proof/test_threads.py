from threading import Event

import pytest

from wordwit.proof.threads import share_out
from wordwit.watch import Stopped, Watch, watching


def test_a_slow_item_does_not_hold_up_the_others():
    others_seen, seen = Event(), []

    def work(item):
        assert item or others_seen.wait(10)
        return item * item

    for outcome in share_out([work] * 2, range(4)):
        seen.append(outcome)
        if len(seen) == 3:
            others_seen.set()
    assert seen == [1, 4, 9, 0]


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(share_out([lambda item: 1 / item] * 2, [1, 0, 2]))


def test_a_stop_does_not_wait_for_work_that_cannot_be_stopped():
    watcher, release, finished = Watch(), Event(), []

    def work(item):
        watcher.stop.set()
        release.wait(10)
        finished.append(item)

    with watching(watcher), pytest.raises(Stopped):
        list(share_out([work] * 2, range(5)))
    assert finished == []
    release.set()
