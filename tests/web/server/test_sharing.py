"""How visitors share the solver, and its process."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial
from threading import Event

import pytest

from wordwit.errors import BadInput
from wordwit.play.saves import Saves
from wordwit.server.limits import Limits
from wordwit.server.public import Public, Visit
from wordwit.server.search_pool import Searched, SearchPool

LONG = 20  # seconds: only a failing test waits so long
# The solver's process could not import a function of this module.
ENDLESS = partial(exec, "from wordwit.watch import watch\nwhile True: watch().check()", {})


async def staying():
    await asyncio.Event().wait()


class Shared:
    def __init__(self, **limits):
        self.public, self.solver = Public(Saves(print), Limits(**limits)), SearchPool()

    def visit(self, visitor, address="class"):
        return Visit(self.public, address, visitor, cookie="")

    def ask(self, visitor, work, address="class"):
        async def asking():
            search = partial(self.solver.run, work, staying)
            return (await self.visit(visitor, address).solve(search)).result

        return asyncio.create_task(asking())


def test_a_greedy_visitor_leaves_a_slot_free_and_is_refused():
    async def scene():
        solver, release = Shared(), Event()
        greedy = [solver.ask("greedy", lambda: release.wait(LONG)) for _ in range(10)]
        assert await solver.ask("mate", lambda: not release.is_set() and not greedy[0].done())
        release.set()
        return await asyncio.gather(*greedy, return_exceptions=True)

    outcomes = [getattr(each, "code", each) for each in asyncio.run(scene())]
    assert outcomes == [True] * 8 + ["too-many"] * 2


def test_a_crowded_address_does_not_keep_others_waiting():
    async def scene():
        solver, first, rest = Shared(), Event(), Event()
        jobs = [solver.ask(str(n), partial((rest if n else first).wait, LONG)) for n in range(70)]
        neighbour = solver.ask("neighbour", list, "home")
        await asyncio.sleep(0)
        first.set()
        await neighbour
        assert [job.done() for job in jobs[1:]] == [False] * 69
        rest.set()
        await asyncio.gather(*jobs)

    asyncio.run(scene())


def costing(seconds):
    async def search(allowed):
        return Searched("found" if seconds < allowed else None, min(seconds, allowed))

    return search


@pytest.mark.parametrize("limit", ["solver_seconds", "address_solver_seconds"])
def test_time_with_the_solver_is_rationed(limit):
    async def scene():
        shared = Shared(**{limit: 10})
        await shared.visit("ann").solve(costing(6))
        second = shared.visit("ann" if limit == "solver_seconds" else "bob")
        for seconds in (6, 0):
            with pytest.raises(BadInput, match="too-many:solver"):
                await second.solve(costing(seconds))
        assert (await shared.visit("eve", "elsewhere").solve(costing(6))).result == "found"
        with pytest.raises(BadInput, match="too-many:search', limit=10"):
            await shared.visit("sam", "far").solve(costing(11))

    asyncio.run(scene())


def test_a_search_apart_stops_in_time_or_with_its_client_and_a_crash_is_outlived():
    async def scene():
        async def pid():
            return (await solver.run(os.getpid, staying)).result

        first = await pid()
        # Waiting is not working.
        assert (await solver.run(partial(time.sleep, 0.2), staying)).seconds < 0.2
        timed_out = await solver.run(ENDLESS, staying, patience=0.1)
        assert (timed_out.result, timed_out.seconds >= 0.1) == (None, True)
        assert (await solver.run(ENDLESS, partial(asyncio.sleep, 0.1))).result is None
        with pytest.raises(ZeroDivisionError):
            await solver.run(partial(divmod, 1, 0), staying)
        with pytest.raises(BadInput, match="busy"):
            await solver.run(partial(os._exit, 1), staying)
        assert len({os.getpid(), first, await pid()}) == 3

    with closing(SearchPool(in_processes=True)) as solver:
        asyncio.run(asyncio.wait_for(scene(), 3 * LONG))
