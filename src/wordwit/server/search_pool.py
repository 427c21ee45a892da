"""Running searches: a few at a time, and only while someone waits for them."""

import asyncio
import math
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from ctypes import Array, c_bool
from functools import partial
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

from wordwit.errors import BadInput
from wordwit.watch import Stopped, Watch, watching

Result = TypeVar("Result")

AT_ONCE = 2  # so that a quick search can pass a slow one
LONGEST_QUEUE = 64
NICENESS = 10
TICK = 0.05  # seconds between looks at whether a search should go on


class Searched(NamedTuple, Generic[Result]):
    result: Result | None  # None if the search was stopped
    seconds: float  # of CPU


class SearchPool:
    """On threads, or `in_processes` of a low priority, which start when they are needed.

    There a search does not compete with moves for the interpreter, its time can be told from
    that of others, and a crash or a lack of memory ends nobody's game.
    """

    def __init__(self, in_processes: bool = False) -> None:
        self._in_processes = in_processes
        self._pool: Executor | None = None
        self._unwanted = multiprocessing.RawArray(c_bool, AT_ONCE)  # a flag for each slot
        self._free_slots: asyncio.Queue[int] = asyncio.Queue()
        for slot in range(AT_ONCE):
            self._free_slots.put_nowait(slot)
        self._queued, self._stopped = 0, False

    async def run(
        self,
        search: Callable[[], Result],
        left: Callable[[], Awaitable[None]],
        patience: float = math.inf,
    ) -> Searched[Result]:
        """It is stopped once `left` tells that the client has gone, or after `patience` seconds."""
        gone = asyncio.ensure_future(left())
        self._queued += 1
        try:
            if self._queued > LONGEST_QUEUE:
                raise BadInput("busy")
            slot = await self._free_slots.get()
            try:
                return await self._in_slot(slot, search, gone, patience)
            finally:
                self._free_slots.put_nowait(slot)
        finally:
            self._queued -= 1
            gone.cancel()

    def stop(self) -> None:
        """End the searches, and begin no more. It is safe in a signal's handler."""
        self._stopped = True
        self._unwanted[:] = [True] * AT_ONCE

    def close(self) -> None:
        self.stop()
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown()

    async def _in_slot(
        self, slot: int, search: Callable[[], Result], gone: asyncio.Future[None], patience: float
    ) -> Searched[Result]:
        if gone.done() or self._stopped:
            return Searched(None, 0)
        self._unwanted[slot] = False
        pool = self._pool = self._pool or self._new_pool()
        # Shared memory can be handed to a process only as it starts.
        run = _in_process if self._in_processes else partial(_watched, self._unwanted)
        try:
            job = asyncio.wrap_future(pool.submit(run, slot, search, patience))
            either: list[asyncio.Future[Any]] = [job, gone]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            self._unwanted[slot] = True
            return await job
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise BadInput("busy") from None

    def _new_pool(self) -> Executor:
        if not self._in_processes:
            return ThreadPoolExecutor(AT_ONCE)
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(AT_ONCE, spawn, _begin_process, (self._unwanted,))


def _watched(
    unwanted: "Array[c_bool]", slot: int, search: Callable[[], Result], patience: float
) -> Searched[Result]:
    watch, started, result = Watch(), time.process_time(), None

    def look_out() -> None:
        while not watch.stop.wait(TICK):
            if unwanted[slot] or time.process_time() - started >= patience:
                watch.stop.set()

    Thread(target=look_out).start()
    with suppress(Stopped), watching(watch):
        result = search()
    return Searched(result, time.process_time() - started)


_unwanted_here: "Array[c_bool]"


def _in_process(slot: int, search: Callable[[], Result], patience: float) -> Searched[Result]:
    return _watched(_unwanted_here, slot, search, patience)


def _begin_process(unwanted: "Array[c_bool]") -> None:
    global _unwanted_here
    _unwanted_here = unwanted
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)
    Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    """A pool's processes would otherwise outlive a server that is killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
