"""How widely to search. Limits are in work, not time, so every machine gives the same letter."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordwit.engine.hangman.solve import ENTRY, LOSS, MISS, NEVER, STATUS, Numbers, Space, solve
from wordwit.watch import watch

# A set of up to this many words goes straight to the exact search.
SMALL = 100
# A larger one is played out with this many of the likeliest letters at every turn.
WIDTHS = (2, 4, 6)
# Work is counted in words looked at. This much takes a second or two.
MOST_WORK = 16_000_000
# A wider search is worth starting if the last one left room to grow this many times.
GROWTH = 8
# After a look-ahead that was this easy, the exact search has a fair chance within PROOF_WORK.
EASY_WORK = 300_000
PROOF_WORK = 2_000_000
MEMO_BITS = 20


class Result(NamedTuple):
    """A letter, and what the best play found with it comes to over all the words."""

    letter: str
    lost: int
    misses: int
    proven: bool
    work: int


def best_letter(words: Sequence[str], tries: int) -> Result:
    """For two or more distinct words that fit one board. With `tries` 0 no game is ever lost."""
    search = _Search(words, tries or len(words))
    best = search.run(1, NEVER)
    assert best is not None
    small = len(words) <= SMALL
    for width in () if small else WIDTHS:
        if best.proven or best.work * GROWTH > MOST_WORK:
            break
        best = search.run(width, MOST_WORK) or best
    if not best.proven and best.work <= EASY_WORK:
        best = search.run(len(search.letters), MOST_WORK if small else PROOF_WORK) or best
    return best


class _Search:
    def __init__(self, words: Sequence[str], tries: int) -> None:
        self.letters = sorted(set("".join(words)))
        self._replies = _reply_table(words, self.letters)
        self._keys = np.random.PCG64(0).random_raw(len(words))
        self._tries = min(tries, len(words))

    def run(self, width: int, work: int) -> Result | None:
        """None if the work runs out. The memo is new each time: its costs hold for one width."""
        watch().check()
        size, alphabet = self._replies.shape
        status = np.array([(width, work, False)], STATUS)
        # Each turn uses up a letter and rules out a word, which bounds the depth.
        letters, hits = np.empty((2, min(size, alphabet), alphabet), np.int32)
        memo = np.zeros(1 << min(MEMO_BITS, (size * min(width, size) ** 2 * 4).bit_length()), ENTRY)
        space = Space(self._replies, self._keys, letters, hits, memo, status)
        cost, letter = solve(space, np.arange(size, dtype=np.int32), self._tries, NEVER, 0)
        _width, work_left, narrowed = status.item()
        if work_left < 0:
            return None
        lost, misses = divmod(cost, LOSS)
        return Result(self.letters[letter], lost, misses, not narrowed, work - work_left)


def _reply_table(words: Sequence[str], letters: Sequence[str]) -> Numbers:
    """Sets of places are numbered as they are met, so a word may have any length."""
    columns = {letter: column for column, letter in enumerate(letters)}
    numbers = {0: MISS}
    table = np.full((len(words), len(letters)), MISS, np.int32)
    for row, word in enumerate(words):
        opened: defaultdict[str, int] = defaultdict(int)
        for place, letter in enumerate(word):
            opened[letter] |= 1 << place
        for letter, places in opened.items():
            table[row, columns[letter]] = numbers.setdefault(places, len(numbers))
    return table
