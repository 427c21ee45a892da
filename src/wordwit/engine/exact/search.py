"""The best guess for a position, with proof if the work allows."""

import threading
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordwit.engine.arrays import Words
from wordwit.engine.exact.memo import Memo
from wordwit.engine.exact.state import (
    ANSWERS,
    ANY,
    EVERY_GUESS,
    NEVER,
    NO_GUESS,
    RULES,
    Bounds,
    Rows,
)
from wordwit.engine.exact.tables import build_table, table_bytes
from wordwit.engine.exact.worker import UNLIMITED, Worker
from wordwit.engine.replies import Lexicon
from wordwit.errors import BadInput

WORK_PER_SECOND = 1_000_000_000
DEFAULT_MEMORY = 2 * 2**30
MOST_SECRETS = 2**16 - 2

# Each pass finds a strategy that the next, wider one has to beat.
NARROW_PASSES = (1, 4, 16)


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
        self._lexicon, self._rule, self._stop = lexicon, RULES.index(rule), stop
        self._rows: Rows = np.arange(len(secrets), dtype=np.int32)
        others = np.zeros(len(lexicon), np.bool_)
        others[guesses], others[secrets] = True, False
        self._words = np.concatenate([secrets, np.flatnonzero(others)], dtype=np.int32)
        needed = table_bytes(lexicon, len(secrets), len(self._words))
        if needed > memory or len(secrets) > MOST_SECRETS:
            raise BadInput("too-large", needed=-(-needed // 2**20), memory=memory // 2**20)
        self._memo = Memo(memory - needed)

    @property
    def nodes(self) -> int:
        return int(self._worker.status["nodes"])

    def best(self, tries: int, *, work: int | None = None) -> Result:
        """The best guess. Of equals, one that may be the secret."""
        limit = self._work_limit(work)
        known = self._deepen(NO_GUESS, tries, limit)
        if known.lower == known.upper < NEVER and known.guess not in self._words[: len(self._rows)]:
            known = self._prefer_secret(known, tries, limit)
        return self._result(known, int(self._words[0]))

    def cost(self, guess: int, tries: int, *, work: int | None = None) -> Result:
        """The best strategy that opens with `guess`, which must be one of the guesses."""
        column = int(np.flatnonzero(self._words == guess)[0])
        return self._result(self._deepen(column, tries, self._work_limit(work)), int(guess))

    @cached_property
    def _worker(self) -> Worker:
        lexicon, size = self._lexicon, len(self._rows)
        spelling = lexicon.letters[:, :0] if self._rule in (ANY, ANSWERS) else lexicon.letters
        letters = np.ascontiguousarray(spelling.T, np.uint16)
        table = build_table(lexicon, size, self._words)
        return Worker(table, size, self._memo, letters, self._rule, lexicon.simple)

    def _work_limit(self, work: int | None) -> int:
        return UNLIMITED if work is None else int(self._worker.status["work"] + work)

    def _deepen(self, forced: int, tries: int, work_limit: int) -> Bounds:
        worker, rows, tries = self._worker, self._rows, tries or NEVER
        best = worker.solve(rows, tries, NEVER, NARROW_PASSES[0], forced=forced)
        with worker.obeying(self._stop):
            for breadth in (*NARROW_PASSES[1:], EVERY_GUESS):
                if best.lower == best.upper:
                    break
                found = worker.solve(
                    rows, tries, best.upper, breadth, forced=forced, work_limit=work_limit
                )
                better = found if found.upper < best.upper else best
                best = Bounds(max(best.lower, found.lower), better.upper, better.guess)
        return best

    def _prefer_secret(self, known: Bounds, tries: int, work_limit: int) -> Bounds:
        with self._worker.obeying(self._stop):
            for row in self._rows.tolist():
                found = self._worker.solve(
                    self._rows,
                    tries or NEVER,
                    known.upper + 1,
                    EVERY_GUESS,
                    forced=row,
                    work_limit=work_limit,
                )
                if found.upper == known.upper:
                    return found
        return known

    @staticmethod
    def _result(known: Bounds, otherwise: int) -> Result:
        if known.upper == NEVER:
            return Result(otherwise, None, known.lower == NEVER)
        return Result(known.guess, known.upper, known.lower == known.upper)
