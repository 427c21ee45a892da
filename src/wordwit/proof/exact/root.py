"""What all the threads of one search share: its table of replies, and its memo."""

from functools import cache

import numpy as np

from wordwit.advice.arrays import Letters, Replies, Words
from wordwit.advice.replies import Lexicon
from wordwit.errors import BadInput
from wordwit.proof.exact.lanes import LANES
from wordwit.proof.exact.legal import PLACES
from wordwit.proof.exact.memo import Memo
from wordwit.proof.exact.state import (
    ANY,
    HARD,
    ULTRA,
    Bits,
    Hashes,
    Numbers,
    Shorts,
    Spelling,
    Table,
    aligned_zeros,
)
from wordwit.proof.jit import kernel
from wordwit.watch import watch

MEGABYTE = 2**20
# Replies are made this many at a time, which bounds the extra memory and the wait for Ctrl-C.
CELLS_AT_ONCE = 2**22
# With more secrets than this, a table repays the time to renumber and sort it.
WORTH_SORTING = 64


class Root:
    """`words` are the lexicon's numbers for the columns; the first `size` are the secrets."""

    def __init__(self, lexicon: Lexicon, words: Words, size: int, rule: int, memory: int) -> None:
        self.rule, self.simple = rule, lexicon.simple
        self.rows = np.arange(size, dtype=np.int32)
        wide, count, stride = _is_wide(lexicon, size), len(words), _padded(len(words))
        cells = aligned_zeros(size * stride << wide)
        grid: Replies = (cells.view(np.uint16) if wide else cells).reshape(size, stride)
        self._grid, self.kinds = grid, _fill(lexicon, words, grid)
        if size > WORTH_SORTING and not wide:
            words = words[_sort(grid, self.kinds[:count])]
        self.words = words
        self.spelling = _spelling(lexicon, words if rule in (HARD, ULTRA) else words[:0])
        self.families = _families(lexicon.letters_of(words[:size]))
        block_kinds = self.kinds.reshape(-1, LANES).max(axis=1)
        self.table = Table(
            cells=cells,
            wide=wide,
            stride=stride,
            kinds=block_kinds,
            most=block_kinds,
            words=np.arange(count, dtype=np.int32),
            legal=np.bitwise_or.reduce(self.spelling.placed[:, 0]),
            key=(np.uint64(0), np.uint64(0)),
        )
        self.tags = _tags(max(count, PLACES + len(self.spelling.placed)).bit_length())
        self.memory = memory
        left = memory - table_bytes(lexicon, size, count, rule)
        # Bytes for narrowed tables, which the search can do without.
        self.spare = left // 3 if rule == ANY else 0
        self.memo = Memo(left - self.spare)

    def first_bounds(self) -> Numbers:
        """The first bound of each column, as `bounds.first_bound` has it for kernels."""
        size = len(self.rows)
        waste = size - np.minimum(self.kinds[: len(self.words)], size)
        waste[size:] += 1
        bounds: Numbers = 2 * size - 1 + waste
        return bounds

    def replies(self, column: int, rows: Numbers) -> Replies:
        replies: Replies = self._grid[rows, column]
        return replies


def table_bytes(lexicon: Lexicon, size: int, guesses: int, rule: int) -> int:
    """The memory for the root, and an allowance for the smaller tables that a rule leads to."""
    cells = size * _padded(guesses) << _is_wide(lexicon, size)
    if rule == ANY:
        return cells
    sets_of_words = 2 * lexicon.length * (int(lexicon.letters.max()) + 1)
    return cells + cells // 4 + sets_of_words * _padded(guesses) // 8


def too_large(needed: int, memory: int) -> BadInput:
    return BadInput("too-large", needed=-(-needed // MEGABYTE), memory=memory // MEGABYTE)


def _padded(columns: int) -> int:
    return -(-columns // LANES) * LANES


def _is_wide(lexicon: Lexicon, size: int) -> bool:
    return min(size, lexicon.all_green + 1) > 255


@cache
def _tags(bits: int) -> Hashes:
    return np.random.PCG64(2315).random_raw((2**bits, 4))


def _fill(lexicon: Lexicon, words: Words, grid: Replies) -> Numbers:
    """Write the replies, and return for each column a number greater than all of them."""
    size, stride = grid.shape
    kinds = np.zeros(stride, np.int32)
    kinds[: len(words)] = lexicon.all_green + 1
    renumbered = len(words) if size > WORTH_SORTING or lexicon.all_green > 255 else size
    numbers = np.zeros(lexicon.all_green + 1, np.uint16)
    at_once = _padded(CELLS_AT_ONCE // size) + LANES // 4  # off a power of two, for the cache
    for start in range(0, len(words), at_once):
        watch().check()
        replies = lexicon.table(words[:size], words[start : start + at_once])
        _renumber(replies, numbers, kinds[start : min(renumbered, start + at_once)])
        grid[:, start : start + replies.shape[1]] = replies
    return kinds


@kernel
def _renumber(replies: Replies, numbers: Shorts, kinds: Numbers) -> None:
    """Number each column's replies from 0 as they appear, so the rare ones tend to come last."""
    used = np.empty(len(replies), np.uint32)
    for column in range(len(kinds)):
        count = 0
        for row in range(len(replies)):
            reply = replies[row, column]
            if numbers[reply] == 0:
                used[count] = reply
                count += 1
                numbers[reply] = count
            replies[row, column] = numbers[reply] - 1
        for i in range(count):
            numbers[used[i]] = 0
        kinds[column] = count


def _sort(grid: Replies, kinds: Numbers) -> Numbers:
    """Put guesses with many kinds of reply first, so that whole blocks of poor ones are skipped."""
    size, count = len(grid), len(kinds)
    order = np.lexsort((-kinds, np.arange(count) >= size))
    for row in grid:
        row[:count] = row.take(order)
    watch().check()
    at_once = CELLS_AT_ONCE // size
    for start in range(0, count, at_once):
        grid[:, start : start + at_once] = grid[order[:size], start : start + at_once]
    kinds[:] = kinds[order]
    return order.astype(np.int32)


def _families(letters: Letters) -> Numbers:
    """Number the patterns that the secrets make with one place blank, such as `_ight`."""
    length, size = letters.shape
    patterns = np.tile(letters.T.astype(np.int32), (length, 1, 1))
    patterns[range(length), :, range(length)] = -1
    _, numbers = np.unique(patterns.ravel().view(f"V{4 * length}"), return_inverse=True)
    return numbers.astype(np.int32).reshape(length, size)


def _spelling(lexicon: Lexicon, words: Words) -> Spelling:
    letters = np.ascontiguousarray(lexicon.letters_of(words).T, np.uint16)
    shape = (int(letters.max(initial=0)) + 1, lexicon.length, _padded(len(words)) // 64)
    spelling = Spelling(letters, np.zeros(shape, np.uint64), np.zeros(shape, np.uint64))
    if len(words):
        _index_letters(*spelling)
    return spelling


@kernel
def _index_letters(letters: Shorts, placed: Bits, copies: Bits) -> None:
    for word in range(len(letters)):
        at, bit = word >> 6, np.uint64(1 << (word & 63))
        for place in range(letters.shape[1]):
            letter, copy = letters[word, place], 0
            placed[letter, place, at] |= bit
            while copies[letter, copy, at] & bit:
                copy += 1
            copies[letter, copy, at] |= bit
