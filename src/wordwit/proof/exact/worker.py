"""One thread's side of a search: its memory, and resuming the kernel when that has to grow."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import wait
from functools import partial

import numpy as np

from wordwit.proof.exact.memo import aligned_zeros
from wordwit.proof.exact.root import MEGABYTE, Numbers, Root, too_large
from wordwit.proof.kernels.cache import kernels
from wordwit.proof.kernels.records import packed, zeros
from wordwit.proof.kernels.state import (
    ANY,
    COPY_STRIDE,
    CORE_LISTS,
    LANES,
    NEVER,
    NO_SHELF,
    NUMBERS_FOR_SET,
    UNLIMITED,
    Bounds,
    Group,
    Partners,
    Table,
    Workspace,
)
from wordwit.proof.threads import POLL_SECONDS, aside

# Measured on one core of an AMD EPYC (Zen 3).
WORK_PER_SECOND = 600_000_000
# A kernel hears neither Ctrl-C nor an event, so after this much it moves to another thread.
DEAF_WORK = WORK_PER_SECOND // 10
FIRST_DEPTH = 4
CORE_NUMBERS = 2**22
SHELF_LETTERS = 3
MOST_SHELVES = 2**SHELF_LETTERS


class Worker:
    """`jobs` is how many workers are made together, and so share the root's spare memory."""

    def __init__(self, root: Root, stop: threading.Event | None = None, jobs: int = 1) -> None:
        self.root, self._stop = root, stop or threading.Event()
        size, kinds = len(root.rows), int(root.kinds.max())
        scratch = max(2 * (COPY_STRIDE * size + kinds + LANES), 8 * root.table.stride)
        self._space = Workspace(
            solve_set=kernels().solve_set,
            win_set=kernels().win_set,
            hinted=packed(Table, root.hinted or []),
            rule=root.rule,
            kinds=kinds,
            tags=root.tags,
            root=root.table,
            spelling=root.spelling,
            families=root.families,
            shelf=np.empty(size, np.int32),
            shelf_row=np.empty(size, np.int32),
            cores=np.empty(CORE_NUMBERS, np.int32),
            cores_used=1,
            core_lists=np.zeros(size * CORE_LISTS, np.int32),
            by_secret=np.zeros(size, np.int32),
            by_reply=np.zeros(kinds, np.int32),
            by_family=np.zeros(root.families.size, np.int32),
            replies=np.empty(size, np.int32),
            block=aligned_zeros(scratch),
        )
        root.memo.users += 1
        self._borrow_memo()
        self._depth, cells = FIRST_DEPTH, root.cells
        # Half of the spare memory is for a search's own worker, and half for those of a survey.
        self._cells = min(3 * cells, root.spare // (2 * jobs)) if root.rule == ANY else cells // 4
        self._shelves: list[Numbers] = []
        self._allocate()

    @property
    def work(self) -> int:
        return self._space.work

    @property
    def nodes(self) -> int:
        return self._space.nodes

    def is_spent(self, work_limit: int) -> bool:
        return self.work >= work_limit or self._stop.is_set()

    def solve(
        self, forced: int, tries: int, target: int, breadth: int, work_limit: int = UNLIMITED
    ) -> Bounds:
        """`solve.solve` for the root. It ends early only once `is_spent`."""
        run = partial(self._run, forced, min(tries or NEVER, NEVER), target, breadth)
        soon = self.work + DEAF_WORK
        self._space.stopped = self._stop.is_set()
        known = run(min(soon, work_limit))
        if self.work < soon or self.is_spent(work_limit):
            return known
        return self._listening(partial(run, work_limit))

    def shelve(self, sets: Iterable[Numbers]) -> None:
        """Keep a narrowed table for each of these sets of secrets, in place of any others."""
        self._shelves = list(sets)
        self._fill_shelves()

    def pair_wastes(self, first: int, limits: Numbers) -> Numbers:
        """`pairs.count_pair_wastes`, with a limit for each column of the root."""
        wastes, padded = np.zeros((2, self.root.table.stride), np.uint16)
        padded[: len(limits)] = limits
        kernels().count_pair_wastes(self._space, Partners(wastes=wastes, limits=padded), first)
        return wastes[: len(limits)].astype(np.int32)

    def _run(self, forced: int, tries: int, target: int, breadth: int, pause_at: int) -> Bounds:
        """Call the kernel again whenever it lacked room. The memo keeps its progress."""
        space = self._space
        space.work_limit = pause_at
        while True:
            if self._memo is not self.root.memo.current:
                self._borrow_memo()
            kernels().solve_root(space, forced, tries, target, breadth)
            if space.cramped:
                self._make_room()
            elif space.memo_room < 0:
                self.root.memo.grow(self._memo)
            else:
                return Bounds(space.lower, space.upper, space.guess)

    def _borrow_memo(self) -> None:
        self._memo, self._space.memo_room = self.root.memo.lend()
        self._space.memo = self._memo

    def _listening(self, run: Callable[[], Bounds]) -> Bounds:
        # A game may take as many guesses as there are secrets, and each is a call of the kernel.
        running = aside(run, (16 + len(self.root.rows) // 256) * MEGABYTE)
        try:
            while not wait([running], POLL_SECONDS).done and not self._stop.is_set():
                pass
        finally:
            self._space.stopped = True
            wait([running])
        return running.result()

    def _make_room(self) -> None:
        wanted, memory = self._space.cells_wanted, self.root.memory
        if self.root.rule == ANY or wanted <= self._cells:
            self._depth *= 2
        elif wanted <= memory:
            self._cells = min(2 * wanted, memory)
        else:
            raise too_large(wanted, memory)
        self._allocate()

    def _allocate(self) -> None:
        """Stacks for a search of about `_depth` guesses. Pages cost nothing until they are used."""
        space, depth = self._space, self._depth + MOST_SHELVES
        size, stride = len(self.root.rows), self.root.table.stride
        space.numbers = np.empty(depth * NUMBERS_FOR_SET * (stride + size), np.int32)
        space.bits = np.empty(depth * stride // 8, np.uint64)
        space.shorts = np.empty(depth * stride + LANES, np.uint16)
        space.cells = aligned_zeros(self._cells)
        space.groups, space.tables = zeros(Group, depth * size), zeros(Table, 16 * depth)
        space.cramped = False
        self._fill_shelves()

    def _fill_shelves(self) -> None:
        space = self._space
        space.numbers_used = space.cells_used = space.tables_used = 0
        space.arrays["shelf"][:] = NO_SHELF
        for space.rows in self._shelves:
            kernels().shelve(space)
        space.rows = self.root.rows
