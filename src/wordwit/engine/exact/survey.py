"""Proving the best guess of a hard position on several threads, a guess to each at a time."""

import threading
from collections.abc import Collection, Generator
from functools import partial

import numpy as np

from wordwit.engine.exact.search import Result, Search
from wordwit.engine.exact.state import EVERY_GUESS, NEVER
from wordwit.engine.exact.worker import Worker
from wordwit.engine.threads import share_out


class Survey:
    """Each guess either beats the best so far or is shown not to, so they can go in any order.

    Of equals, it prefers a possible secret and then the first word. The outcome therefore does not
    depend on the threads, nor on where a run was interrupted.
    """

    def __init__(self, search: Search, tries: int, best: Result, done: Collection[int]) -> None:
        """`best` is any real strategy, and `done` are guesses already known not to beat it."""
        self._search, self._tries, self._root = search, tries, search.root
        words = self._root.words
        self._secrets = set(words[: len(self._root.rows)].tolist())
        self._floors = self._root.floors()
        promising_first = np.argsort(self._floors, kind="stable").tolist()
        self._waiting = [column for column in promising_first if int(words[column]) not in done]
        self._lock = threading.Lock()
        self.best = best

    def run(self, jobs: int) -> Generator[int, None, None]:
        """Yield each guess once it is done with. After the last, `best` is proven."""
        workers = [self._search.new_worker(self._root) for _ in self._waiting[:jobs]]
        try:
            yield from share_out([partial(self._examine, each) for each in workers], self._waiting)
        finally:
            for worker in workers:
                worker.halt()
        self.best = self.best._replace(proven=True)

    def _examine(self, worker: Worker, column: int) -> int:
        """If the worker is halted the guess is not done with, but by then nobody listens."""
        guess, best = int(self._root.words[column]), self.best
        wins_a_tie = self._rank(guess, best.total) < self._rank(best.guess, best.total)
        target = NEVER if best.total is None else best.total + wins_a_tie
        if self._floors[column] < target:
            total = worker.solve(column, self._tries, target, EVERY_GUESS).upper
            with self._lock:
                if total < target and self._rank(guess, total) < self._rank(*self.best[:2]):
                    self.best = Result(guess, total, False)
        return guess

    def _rank(self, guess: int, total: int | None) -> tuple[int, bool, int]:
        return total or NEVER, guess not in self._secrets, guess
