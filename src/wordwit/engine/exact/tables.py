"""Building the table of replies that a search starts from."""

import numpy as np
from numpy.typing import NDArray

from wordwit.engine.arrays import Replies, Words
from wordwit.engine.exact.lanes import LANES
from wordwit.engine.exact.state import Table
from wordwit.engine.jit import kernel
from wordwit.engine.replies import Lexicon

# Replies are made this many at a time, which bounds the extra memory and the wait for Ctrl-C.
CELLS_AT_ONCE = 2**21


def table_bytes(lexicon: Lexicon, secrets: int, guesses: int) -> int:
    return secrets * _stride(guesses) * (1 + _is_wide(lexicon, secrets))


def _stride(guesses: int) -> int:
    return -(-guesses // LANES) * LANES


def _is_wide(lexicon: Lexicon, secrets: int) -> bool:
    return min(secrets, lexicon.all_green + 1) > 256


def build_table(lexicon: Lexicon, size: int, words: Words) -> Table:
    """The table for these guesses, of which the first `size` are the secrets."""
    wide, stride = _is_wide(lexicon, size), _stride(len(words))
    cells = np.zeros((size, stride), np.uint16 if wide else np.uint8)
    kinds = 256
    numbers = np.zeros(lexicon.all_green + 1, np.uint16)
    at_once = _stride(CELLS_AT_ONCE // size) + LANES // 4  # off a power of two, for the cache
    for start in range(0, len(words), at_once):
        replies = lexicon.table(words[:size], words[start : start + at_once])
        if lexicon.all_green > 255:
            kinds = max(kinds, _renumber(replies, numbers))
        cells[:, start : start + replies.shape[1]] = replies
    no_key = (np.uint64(0), np.uint64(0))
    return Table(cells.reshape(-1).view(np.uint8), wide, stride, kinds, words, no_key)


@kernel
def _renumber(replies: Replies, numbers: NDArray[np.uint16]) -> int:
    """Number each column's replies from 0, so that they fit fewer bits. Returns the most used."""
    used = np.empty(len(replies), np.int64)
    most = 0
    for column in range(replies.shape[1]):
        count = 0
        for row in range(len(replies)):
            reply = replies[row, column]
            used[count] = reply
            new = numbers[reply] == 0
            count += new
            numbers[reply] |= count * new
            replies[row, column] = numbers[reply] - 1
        for i in range(count):
            numbers[used[i]] = 0
        most = max(most, count)
    return most
