"""One thread's side of a search: its memory, and resuming the kernel when that has to grow."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np

from wordwit.engine.exact.lanes import LANES
from wordwit.engine.exact.memo import Memo
from wordwit.engine.exact.repeats import FEW, MARKED_AT_ONCE
from wordwit.engine.exact.solve import solve
from wordwit.engine.exact.state import (
    ANY,
    GROUP,
    NO_GUESS,
    STATUS,
    Bounds,
    Hashes,
    Rows,
    Shorts,
    Table,
    Workspace,
)

UNLIMITED = 2**62
POLL_SECONDS = 0.05


@cache
def _tags(bits: int) -> Hashes:
    return np.random.PCG64(2315).random_raw((2**bits, 4))


class Worker:
    def __init__(
        self, table: Table, size: int, memo: Memo, letters: Shorts, rule: int, simple: bool
    ) -> None:
        self._table, self._size, self._memo, self._letters = table, size, memo, letters
        self.status = np.zeros(1, STATUS)[0]
        self.status["rule"], self.status["simple"] = rule, simple
        self._depth = 4
        self._space = self._allocate()

    def solve(
        self,
        rows: Rows,
        tries: int,
        target: int,
        breadth: int,
        *,
        played: int = NO_GUESS,
        forced: int = NO_GUESS,
        work_limit: int = UNLIMITED,
    ) -> Bounds:
        """`solve.solve`, started again when it ran out of room. The memo keeps its progress."""
        status = self.status
        status["work_limit"] = work_limit
        while True:
            if self._space.memo is not self._memo.entries:
                self._space = self._space._replace(memo=self._memo.entries)
                status["memo_room"] = self._memo.room()
            known = solve(self._space, self._table, rows, played, forced, tries, target, breadth)
            if status["cramped"]:
                status["cramped"] = False
                self._depth *= 2
                self._space = self._allocate()
            elif status["memo_room"] < 0:
                self._memo.grow(self._space.memo)
            else:
                return known

    @contextmanager
    def obeying(self, stop: threading.Event | None) -> Iterator[None]:
        """Pass `stop` on to the kernel, which cannot read an event."""
        if stop is None:
            yield
            return
        done = threading.Event()

        def watch() -> None:
            while not done.wait(POLL_SECONDS):
                self.status["stopped"] = stop.is_set()

        self.status["stopped"] = stop.is_set()
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()
            self.status["stopped"] = False

    def _allocate(self) -> Workspace:
        table, size, depth = self._table, self._size, self._depth
        self.status["memo_room"] = self._memo.room()
        return Workspace(
            status=self.status,
            memo=self._memo.entries,
            tags=_tags(int(table.words.max()).bit_length()),
            letters=self._letters,
            numbers=np.empty(depth * (table.stride + 2 * size), np.int32),
            shorts=np.empty(depth * table.stride, np.uint16),
            cells=np.empty(
                0 if self.status["rule"] == ANY else depth * len(table.cells) // 16, np.uint8
            ),
            groups=np.empty(depth * size, GROUP),
            by_reply=np.zeros(table.kinds, np.int32),
            replies=np.empty(size, np.int32),
            block=np.empty(max(2 * FEW * LANES, table.kinds * MARKED_AT_ONCE), np.uint8),
        )
