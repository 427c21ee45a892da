"""One thread's side of a search: its memory, and resuming the kernel when that has to grow."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from wordwit.engine.exact.repeats import scratch_bytes
from wordwit.engine.exact.root import Root
from wordwit.engine.exact.solve import solve
from wordwit.engine.exact.state import (
    ANY,
    GROUP,
    NEVER,
    NO_GUESS,
    STATUS,
    Bounds,
    Workspace,
    aligned_zeros,
)
from wordwit.engine.threads import POLL_SECONDS

UNLIMITED = 2**62
FIRST_DEPTH = 4


class Worker:
    def __init__(self, root: Root) -> None:
        self.root = root
        self.status = np.zeros(1, STATUS)[0]
        self.status["rule"], self.status["simple"] = root.rule, root.simple
        root.memo.users += 1
        self._depth = FIRST_DEPTH
        self._space = self._allocate()

    def solve(
        self, forced: int, tries: int, target: int, breadth: int, work_limit: int = UNLIMITED
    ) -> Bounds:
        """`solve.solve` for the root, run again if it lacked room. The memo keeps its progress."""
        root, status = self.root, self.status
        status["work_limit"] = work_limit
        tries = min(tries or NEVER, NEVER)
        while True:
            if self._space.memo is not root.memo.entries:
                self._space = self._allocate()
            space = self._space
            known = solve(space, root.table, root.rows, NO_GUESS, forced, tries, target, breadth)
            if status["cramped"]:
                self._depth *= 2
                self._space = self._allocate()
            elif status["memo_room"] < 0:
                root.memo.grow(space.memo)
            else:
                return known

    def halt(self) -> None:
        """From any thread: make the kernel return what it has."""
        self.status["stopped"] = True

    @contextmanager
    def obeying(self, stop: threading.Event | None) -> Iterator[None]:
        """Pass `stop` on to the kernel, which cannot read an event."""
        if stop is None:
            yield
            return
        done = threading.Event()

        def watch() -> None:
            while not done.wait(POLL_SECONDS):
                if stop.is_set():
                    self.halt()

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
        """Stacks for a search of about `_depth` guesses, and the memo as it is now."""
        root, depth = self.root, self._depth
        table, size, kinds = root.table, len(root.rows), int(root.table.kinds.max())
        memo, room = root.memo.lend()
        self.status["memo_room"], self.status["cramped"] = room, False
        return Workspace(
            status=self.status,
            memo=memo,
            tags=root.tags,
            root=table,
            spelling=root.spelling,
            numbers=np.empty(depth * 2 * (table.stride + size), np.int32),
            bits=np.empty(depth * len(table.legal), np.uint64),
            shorts=np.empty(depth * table.stride, np.uint16),
            cells=aligned_zeros(0 if root.rule == ANY else depth * len(table.cells) // 16),
            groups=np.empty(depth * size, GROUP),
            by_reply=np.zeros(kinds, np.int32),
            replies=np.empty(size, np.int32),
            block=aligned_zeros(scratch_bytes(size, kinds)),
        )
