"""How visitors share the solver, and its process."""

import asyncio
import os
import sys
import time
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from wordwit.errors import BadInput
from wordwit.play.saves import Saves
from wordwit.proof import compiling
from wordwit.server.apart import Apart
from wordwit.server.limits import Limits
from wordwit.server.visits import Public, Visit
from wordwit.server.workers import Workers
from wordwit.watch import Stopped, Watch, watch, watching

LONG = 20  # seconds: only a failing test waits so long


class Solver:
    def __init__(self, **limits):
        self.public, self.workers = Public(Saves(print), Limits(**limits)), Workers()

    def ask(self, visitor, work, address="class"):
        visit = Visit(self.public, address, visitor, cookie="")
        return asyncio.create_task(visit.solve(work, self.workers, asyncio.Event().wait))


def endless():
    watch().stop.wait(LONG)
    watch().check()


def test_a_greedy_visitor_leaves_a_slot_free_and_is_refused():
    async def scene():
        solver, release = Solver(), Event()
        greedy = [solver.ask("greedy", lambda: release.wait(LONG)) for _ in range(10)]
        assert await solver.ask("mate", lambda: not release.is_set() and not greedy[0].done())
        release.set()
        return await asyncio.gather(*greedy, return_exceptions=True)

    outcomes = [getattr(each, "code", each) for each in asyncio.run(scene())]
    assert outcomes == [True] * 8 + ["too-many"] * 2


def test_a_crowded_address_does_not_keep_others_waiting():
    async def scene():
        solver, first, rest = Solver(), Event(), Event()
        jobs = [solver.ask(str(n), partial((rest if n else first).wait, LONG)) for n in range(70)]
        neighbour = solver.ask("neighbour", list, "home")
        await asyncio.sleep(0)
        first.set()
        await neighbour
        assert [job.done() for job in jobs[1:]] == [False] * 69
        rest.set()
        await asyncio.gather(*jobs)

    asyncio.run(scene())


@pytest.mark.parametrize("limit", ["solver_seconds", "address_solver_seconds"])
def test_time_with_the_solver_is_rationed(limit):
    async def scene():
        solver = Solver(**{limit: 1})
        await solver.ask("ann", lambda: time.sleep(0.1))
        with pytest.raises(BadInput, match="too-many:solver"):
            await solver.ask("ann" if limit == "solver_seconds" else "bob", list)
        assert await solver.ask("eve", list, "elsewhere") == []

    asyncio.run(scene())


def test_a_search_that_takes_too_long_is_stopped_but_a_compile_is_excused():
    def compiles():
        compiling.announce()
        time.sleep(0.1)
        watch().check()

    async def scene():
        workers, spent = Workers(), []
        with pytest.raises(BadInput, match="too-many:search"):
            await workers.run(endless, asyncio.Event().wait, 0.01, spent.append)
        assert spent[0] >= 0.01

    asyncio.run(scene())


def in_other_process(prepared, what):
    if what == "search":
        endless()
    elif what == "crash":
        os._exit(1)
    return os.getpid() if what == "pid" else 1 / 0


def test_the_process_can_be_stopped_and_comes_back_after_a_crash(monkeypatch):
    # Pickles name functions by their module, which the other process must be able to import.
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    monkeypatch.setitem(sys.modules, "test_sharing", sys.modules[__name__])
    monkeypatch.setattr(in_other_process, "__module__", "test_sharing")
    apart, watcher = Apart(dict), Watch()
    first = apart.call(in_other_process, "pid")
    watcher.stop.set()
    with pytest.raises(Stopped), watching(watcher):
        apart.call(in_other_process, "search")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        apart.call(in_other_process, "fault")
    with pytest.raises(BadInput, match="busy"):
        apart.call(in_other_process, "crash")
    assert len({os.getpid(), first, apart.call(in_other_process, "pid")}) == 3
