"""The best guess for a position, with proof if the work allows."""

import threading
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Words
from wordwit.advice.replies import Lexicon
from wordwit.errors import BadInput
from wordwit.proof.exact.root import MEGABYTE, Root, table_bytes, too_large
from wordwit.proof.exact.worker import Worker
from wordwit.proof.kernels.state import (
    ANY_WIN,
    ESTIMATE,
    EVERY_GUESS,
    NEVER,
    NO_GUESS,
    RULES,
    UNLIMITED,
    Bounds,
)

DEFAULT_MEMORY = 2048 * MEGABYTE
MOST_SECRETS = 2**16 - 2

# Each pass finds a strategy that the next, wider one has to beat.
BREADTHS = (4, 16, EVERY_GUESS)


class Result(NamedTuple):
    guess: int  # a word number in the lexicon
    total: int | None  # guesses over all secrets; None if no strategy was found
    proven: bool  # nothing is better; with no total, that no strategy fits the tries


class Search:
    """The strategies for one position. Calls share what they learn; use it on one thread.

    `guesses` are the words that are legal now, and the search applies `rule` to later rows.
    `tries` 0 is unlimited. `work` is a budget that gives the same result on every machine.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        secrets: Words,
        guesses: Words,
        *,
        rule: str = "any",
        memory: int = DEFAULT_MEMORY,
        stop: threading.Event | None = None,
    ) -> None:
        self.lexicon, self._rule, self._size = lexicon, RULES.index(rule), len(secrets)
        self._memory, self._stop = memory, stop
        others = np.zeros(len(lexicon), np.bool_)
        others[guesses], others[secrets] = True, False
        self._words = np.concatenate([secrets, np.flatnonzero(others)], dtype=np.int32)
        self.table_bytes = table_bytes(lexicon, self._size, len(self._words), self._rule)
        if self._size > MOST_SECRETS:
            raise BadInput("too-large:secrets", most=MOST_SECRETS)
        if self.table_bytes > memory:
            raise too_large(self.table_bytes, memory)
        self._workers: list[Worker] = []

    def __getstate__(self) -> dict[str, object]:
        """A copy for another process has the position, and builds its own table and memo."""
        kept = {
            name: value for name, value in vars(self).items() if name not in ("root", "_worker")
        }
        return kept | {"_stop": None, "_workers": []}

    @property
    def nodes(self) -> int:
        """How many sets were visited. On one thread it changes only when the search does."""
        return sum(worker.nodes for worker in self._workers)

    def best(self, tries: int, *, work: int | None = None) -> Result:
        """The best guess. Of equals, one that may be the secret."""
        if easy := self._easy_secret(tries):
            return easy
        limit = UNLIMITED if work is None else self._worker.work + work
        known = deepen(self._worker, NO_GUESS, tries, limit)
        if known.lower == known.upper < NEVER and known.guess >= self._size:
            known = self._prefer_secret(known, tries, limit)
        return _result(self.root, known)

    def cost(self, guess: int, tries: int) -> Result:
        """The best strategy that opens with `guess`, which must be one of the guesses."""
        column = int(np.flatnonzero(self.root.words == guess)[0])
        known = deepen(self._worker, column, tries)
        return _result(self.root, known._replace(guess=column))

    def is_lost(self, tries: int) -> bool:
        """Whether no strategy wins every game in time. Far less work than the best one."""
        if tries == 0 or self._size <= tries:
            return False
        return self._worker.solve(NO_GUESS, tries, NEVER, ANY_WIN).lower == NEVER

    @cached_property
    def root(self) -> Root:
        return Root(self.lexicon, self._words, self._size, self._rule, self._memory)

    def new_worker(self, root: Root, stop: threading.Event | None = None, jobs: int = 1) -> Worker:
        self._workers.append(worker := Worker(root, stop, jobs))
        return worker

    @cached_property
    def _worker(self) -> Worker:
        return self.new_worker(self.root, self._stop)

    def _easy_secret(self, tries: int) -> Result | None:
        """Often a secret does as well as any guess could, and the large table is never needed."""
        size, length = self._size, self.lexicon.length
        if size <= 2 and tries != 1:
            return Result(int(self._words[0]), 2 * size - 1, True)
        if size > length**2 or len(self._words) < 100 * size:
            return None
        root = Root(self.lexicon, self._words[:size], size, self._rule, self._memory)
        known = self.new_worker(root).solve(NO_GUESS, tries, 2 * size, ESTIMATE)
        return _result(root, known) if known.upper <= 2 * size else None

    def _prefer_secret(self, known: Bounds, tries: int, work_limit: int) -> Bounds:
        for column in np.flatnonzero(
            self.root.first_bounds()[: self._size] <= known.upper
        ).tolist():
            found = self._worker.solve(column, tries, known.upper + 1, EVERY_GUESS, work_limit)
            if found.upper == known.upper:
                return found._replace(lower=known.lower)
            if self._worker.is_spent(work_limit):
                break
        return known


def deepen(worker: Worker, forced: int, tries: int, work_limit: int = UNLIMITED) -> Bounds:
    """Wider and wider passes. The first, a greedy one, ends whatever the limit."""
    best = worker.solve(forced, tries, NEVER, 1)
    for breadth in BREADTHS if best.upper < NEVER else (ANY_WIN, *BREADTHS):
        if best.lower == best.upper or worker.is_spent(work_limit):
            break
        found = worker.solve(forced, tries, best.upper, breadth, work_limit)
        better = found if found.upper < best.upper else best
        best = better._replace(lower=max(best.lower, found.lower))
    return best


def _result(root: Root, known: Bounds) -> Result:
    total = known.upper if known.upper < NEVER else None
    return Result(int(root.words[max(known.guess, 0)]), total, known.lower == known.upper)
