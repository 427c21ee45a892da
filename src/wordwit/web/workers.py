"""The solver's work: off the event loop, a few jobs at a time, and only while someone waits."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import copy_context
from threading import RLock, Thread
from typing import TypeVar

from wordwit.engine import compiling
from wordwit.engine.watch import Stopped, Watch, watching
from wordwit.errors import BadInput, WordwitError

Result = TypeVar("Result")

# Each job uses every core already; a second lets a quick one pass a slow one.
AT_ONCE = 2
LONGEST_QUEUE = 64


class Workers:
    """`compiling` is true from the start of a first compile until the work it held up is done."""

    def __init__(self) -> None:
        self.compiling = False
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._queued = 0
        self._running: list[Watch] = []
        self._lock = RLock()  # a signal handler takes it too

    async def run(self, work: Callable[[], Result], left: Awaitable[None]) -> Result:
        """Raises Stopped if `left`, which tells that the client has gone, comes first."""
        watch, gone = Watch(), asyncio.ensure_future(left)
        gone.add_done_callback(lambda _: watch.stop.set())
        self._queued += 1
        try:
            if self._queued > LONGEST_QUEUE:
                raise BadInput("busy")
            async with self._slots:
                watch.check()
                return await asyncio.wrap_future(self._start(work, watch))
        finally:
            self._queued -= 1
            gone.cancel()

    def warm(self, work: Callable[[], object]) -> None:
        """Work whose only use is to load or compile the kernels before anyone needs them."""

        def quietly() -> None:
            with suppress(WordwitError, Stopped):
                work()

        self._start(quietly, Watch())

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
            compiling.on_first_compile(self._hear_of_compile)
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(watch)
                self.compiling = self.compiling and bool(self._running)

    def _hear_of_compile(self) -> None:
        self.compiling = True
