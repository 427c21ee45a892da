"""Work off the event loop. The solver's goes a few at a time, and only while someone waits."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from threading import RLock, Thread
from typing import TypeVar

from wordwit.errors import BadInput
from wordwit.server.apart import Apart
from wordwit.watch import Stopped, Watch, watching

Result = TypeVar("Result")

# Each job uses every core already; a second lets a quick one pass a slow one.
AT_ONCE = 2
LONGEST_QUEUE = 64
# The rest take turns at the interpreter and the file anyway. A few let a move pass a long export.
QUICK_THREADS = 4
TICK = 0.1  # seconds between looks at the time that a job has taken


class Workers:
    """`apart` is the solver's process, if it has one."""

    def __init__(self) -> None:
        self.apart: Apart | None = None
        self._quick = ThreadPoolExecutor(QUICK_THREADS)
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._queued = 0
        self._running: list[Watch] = []
        self._lock = RLock()  # a signal handler takes it too

    async def quick(self, work: Callable[[], Result]) -> Result:
        """For work that only waits for the disk, and so never queues behind the solver."""
        return await asyncio.wrap_future(self._quick.submit(copy_context().run, work))

    async def run(
        self,
        work: Callable[[], Result],
        left: Callable[[], Awaitable[None]],
        patience: float = math.inf,
        spent: Callable[[float], None] = lambda seconds: None,
    ) -> Result:
        """Raises Stopped if `left`, which tells that the client has gone, comes first.

        The work is stopped after `patience` seconds, and `spent` hears how many it took.
        """
        watch, gone = Watch(), asyncio.ensure_future(left())
        gone.add_done_callback(lambda _: watch.stop.set())
        self._queued += 1
        try:
            if self._queued > LONGEST_QUEUE:
                raise BadInput("busy")
            async with self._slots:
                watch.check()
                job = asyncio.wrap_future(self._start(work, watch))
                seconds = await self._time(job, patience)
                if not job.done():
                    watch.stop.set()
                    seconds += await self._time(job, math.inf)
                spent(seconds)
                if seconds >= patience and isinstance(job.exception(), Stopped):
                    raise BadInput("too-many:search", limit=round(patience))
                return job.result()
        finally:
            self._queued -= 1
            gone.cancel()

    async def _time(self, job: asyncio.Future[Result], patience: float) -> float:
        """The job's share of the solver's time, until it is done or patience runs out.

        A compile is nobody's fault. Nor is a busy machine, where that can be told apart.
        """
        seconds, clock = 0.0, self.apart.cpu_seconds if self.apart else time.monotonic
        while seconds < patience and not job.done():
            started, jobs = clock(), len(self._running)
            await asyncio.wait([job], timeout=TICK)
            seconds += max(clock() - started, 0) / max(jobs, len(self._running), 1)
        return seconds

    def stop(self) -> None:
        with self._lock:
            for watch in self._running:
                watch.stop.set()

    def _start(self, work: Callable[[], Result], watch: Watch) -> Future[Result]:
        outcome: Future[Result] = Future()
        outcome.set_running_or_notify_cancel()

        def job() -> None:
            try:
                with self._listed(watch), watching(watch):
                    result = work()
            except BaseException as error:
                outcome.set_exception(error)
            else:
                outcome.set_result(result)

        # A compile cannot be stopped, and Ctrl-C must not wait for one: hence a daemon, not a pool.
        Thread(target=copy_context().run, args=(job,), daemon=True).start()
        return outcome

    @contextmanager
    def _listed(self, watch: Watch) -> Iterator[None]:
        with self._lock:
            self._running.append(watch)
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(watch)
