"""One thread's side of a search: its memory, and resuming the kernel when that has to grow."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import wait
from functools import partial

import numpy as np

from wordwit.proof.exact.lanes import LANES
from wordwit.proof.exact.packing import shelve
from wordwit.proof.exact.repeats import scratch_bytes
from wordwit.proof.exact.root import MEGABYTE, Root, too_large
from wordwit.proof.exact.solve import solve
from wordwit.proof.exact.state import (
    ANY,
    GROUP,
    NEVER,
    NO_GUESS,
    NO_SHELF,
    PLACE,
    STATUS,
    UNLIMITED,
    Bounds,
    Rows,
    Workspace,
    aligned_zeros,
)
from wordwit.proof.threads import POLL_SECONDS, aside

# Measured on one core of an AMD EPYC (Zen 3).
WORK_PER_SECOND = 600_000_000
# A kernel hears neither Ctrl-C nor an event, so after this much it moves to another thread.
DEAF_WORK = WORK_PER_SECOND // 10
FIRST_DEPTH = 4
SHELF_LETTERS = 3
MOST_SHELVES = 2**SHELF_LETTERS


class Worker:
    """`jobs` is how many workers are made together, and so share the root's spare memory."""

    _space: Workspace

    def __init__(self, root: Root, stop: threading.Event | None = None, jobs: int = 1) -> None:
        self.root, self._stop = root, stop or threading.Event()
        self.status = np.zeros(1, STATUS)[0]
        self.status["rule"], self.status["simple"] = root.rule, root.simple
        self.status["kinds"] = root.kinds.max()
        root.memo.users += 1
        self._depth, cells = FIRST_DEPTH, len(root.table.cells)
        # Half of the spare memory is for a search's own worker, and half for those of a survey.
        self._cells = min(3 * cells, root.spare // (2 * jobs)) if root.rule == ANY else cells // 4
        self._shelves: list[Rows] = []
        self._allocate()

    @property
    def work(self) -> int:
        return int(self.status["work"])

    def is_spent(self, work_limit: int) -> bool:
        return self.work >= work_limit or self._stop.is_set()

    def solve(
        self, forced: int, tries: int, target: int, breadth: int, work_limit: int = UNLIMITED
    ) -> Bounds:
        """`solve.solve` for the root. It ends early only once `is_spent`."""
        run = partial(self._run, forced, min(tries or NEVER, NEVER), target, breadth, work_limit)
        soon = self.work + DEAF_WORK
        self.status["stopped"] = self._stop.is_set()
        known = run(min(soon, work_limit))
        if self.work < soon or self.is_spent(work_limit):
            return known
        return self._listening(partial(run, work_limit))

    def shelve(self, sets: Iterable[Rows]) -> None:
        """Keep a narrowed table for each of these sets of secrets, in place of any others."""
        self._shelves = list(sets)
        self._fill_shelves()

    def _run(
        self, forced: int, tries: int, target: int, breadth: int, work_limit: int, pause_at: int
    ) -> Bounds:
        """Call the kernel again whenever it lacked room. The memo keeps its progress."""
        root, status = self.root, self.status
        status["work_limit"] = pause_at
        while True:
            if self._space.memo is not root.memo.entries:
                memo, status["memo_room"] = root.memo.lend()
                self._space = self._space._replace(memo=memo)
            space = self._space
            known = solve(space, root.table, root.rows, NO_GUESS, forced, tries, target, breadth)
            if status["cramped"]:
                self._make_room(work_limit)
            elif status["memo_room"] < 0:
                root.memo.grow(space.memo)
            else:
                return known

    def _listening(self, run: Callable[[], Bounds]) -> Bounds:
        # A game may take as many guesses as there are secrets, and each is a call of the kernel.
        running = aside(run, (16 + len(self.root.rows) // 256) * MEGABYTE)
        try:
            while not wait([running], POLL_SECONDS).done and not self._stop.is_set():
                pass
        finally:
            self.status["stopped"] = True
            wait([running])
        return running.result()

    def _make_room(self, work_limit: int) -> None:
        wanted, memory = int(self.status["cells_wanted"]), self.root.memory
        if self.root.rule == ANY or wanted <= self._cells:
            self._depth *= 2
        elif wanted <= memory:
            self._cells = min(2 * wanted, memory)
        elif work_limit == UNLIMITED:
            raise too_large(wanted, memory)
        else:  # to a search on a budget, memory is one more thing that can run out
            self.status["work"] = max(self.work, work_limit)
        self._allocate()

    def _allocate(self) -> None:
        """Stacks for a search of about `_depth` guesses. Pages cost nothing until they are used."""
        root, depth = self.root, self._depth + MOST_SHELVES
        table, size, kinds = root.table, len(root.rows), int(root.table.kinds.max())
        memo, room = root.memo.lend()
        self.status["memo_room"], self.status["cramped"] = room, False
        self._space = Workspace(
            status=self.status,
            memo=memo,
            tags=root.tags,
            root=table,
            spelling=root.spelling,
            families=root.families,
            shelves=np.empty(MOST_SHELVES, PLACE),
            shelved=np.empty((size, 2), np.int32),
            numbers=np.empty(depth * 3 * (table.stride + size), np.int32),
            bits=np.empty(depth * len(table.legal), np.uint64),
            shorts=np.empty(depth * table.stride + LANES, np.uint16),
            cells=aligned_zeros(self._cells),
            groups=np.empty(depth * size, GROUP),
            by_reply=np.zeros(kinds, np.int32),
            by_family=np.zeros(root.families.size, np.int32),
            replies=np.empty(size, np.int32),
            block=aligned_zeros(max(scratch_bytes(size, kinds), 8 * table.stride)),
        )
        self._fill_shelves()

    def _fill_shelves(self) -> None:
        self.status["numbers_used"] = self.status["cells_used"] = 0
        self._space.shelved[:] = NO_SHELF
        for number, rows in enumerate(self._shelves):
            shelve(self._space, rows, number)
