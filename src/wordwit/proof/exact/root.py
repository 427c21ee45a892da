"""What all the threads of one search share: its table of replies, and its memo."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Letters, Replies, Words
from wordwit.advice.replies import Lexicon
from wordwit.errors import BadInput
from wordwit.proof.exact.memo import GrowingMemo, aligned_zeros
from wordwit.proof.kernels.cache import kernels
from wordwit.proof.kernels.state import (
    ANY,
    COPY_STRIDE,
    HARD,
    LANES,
    PLACES,
    ROOT,
    TAGS,
    ULTRA,
    Colouring,
    Spelling,
    Table,
)
from wordwit.watch import watch

Numbers = NDArray[np.int32]

MEGABYTE = 2**20
# Replies are moved this many at a time, which bounds the extra memory and the wait for Ctrl-C.
CELLS_AT_ONCE = 2**22
# With more secrets than this, a table repays the time to renumber and sort it.
WORTH_SORTING = 64


class Root:
    """`words` are the lexicon's numbers for the columns; the first `size` are the secrets."""

    def __init__(self, lexicon: Lexicon, words: Words, size: int, rule: int, memory: int) -> None:
        self.rule = rule
        self.rows = np.arange(size, dtype=np.int32)
        wide, count, stride = _is_wide(lexicon, size), len(words), padded(len(words))
        cells = aligned_zeros(size * stride << wide)
        grid: Replies = (cells.view(np.uint16) if wide else cells).reshape(size, stride)
        self.grid, self.kinds = grid, _fill(lexicon, words, grid, cells)
        if size > WORTH_SORTING and not wide:
            words = words[_sort(grid, self.kinds[:count])]
        self.words = words
        self.spelling = _spelling(lexicon, words if rule in (HARD, ULTRA) else words[:0])
        self.families = _families(lexicon.letters_of(words[:size]))
        block_kinds = self.kinds.reshape(-1, LANES).max(axis=1)
        placed = self.spelling.arrays["placed"]
        self.table = Table(
            cells=cells,
            wide=wide,
            stride=stride,
            kinds=block_kinds,
            most=block_kinds,
            words=np.arange(count, dtype=np.int32),
            place=ROOT,
            legal=np.bitwise_or.reduce(placed[:, 0]),
        )
        self.tags = _tags(max(count, PLACES + len(placed)).bit_length())
        self.memory, self.cells = memory, len(cells)
        left = memory - table_bytes(lexicon, size, count, rule)
        # Bytes for narrowed or hinted tables, which the search can do without.
        self.spare = left // 3 if rule in (ANY, HARD) else 0
        self.hinted: list[Table] | None = None  # only a survey repays them
        self.memo = GrowingMemo(left - self.spare)

    def first_bounds(self) -> Numbers:
        """The first bound of each column, as `bounds.first_bound` has it for kernels."""
        size = len(self.rows)
        waste = size - np.minimum(self.kinds[: len(self.words)], size)
        waste[size:] += 1
        bounds: Numbers = 2 * size - 1 + waste
        return bounds


def table_bytes(lexicon: Lexicon, size: int, guesses: int, rule: int) -> int:
    """The memory for the root, and an allowance for the smaller tables that a rule leads to."""
    cells = size * padded(guesses) << _is_wide(lexicon, size)
    if rule == ANY:
        return cells
    sets_of_words = 2 * lexicon.length * (int(lexicon.letters.max()) + 1)
    return cells + cells // 4 + sets_of_words * padded(guesses) // 8


def too_large(needed: int, memory: int) -> BadInput:
    return BadInput("too-large", needed=-(-needed // MEGABYTE), memory=memory // MEGABYTE)


def padded(columns: int) -> int:
    return -(-columns // LANES) * LANES


def _is_wide(lexicon: Lexicon, size: int) -> bool:
    return min(size, lexicon.all_green + 1) > 255


@cache
def _tags(bits: int) -> NDArray[np.uint64]:
    return np.random.PCG64(2315).random_raw((2**bits, TAGS))


def _fill(lexicon: Lexicon, words: Words, grid: Replies, cells: NDArray[np.uint8]) -> Numbers:
    """Write the replies, and return for each column how many kinds it has."""
    size, stride = grid.shape
    kinds = np.zeros(stride, np.int32)
    letters = np.zeros((lexicon.length, stride), np.uint16)
    letters[:, : len(words)] = lexicon.letters_of(words)
    block = Colouring(
        length=lexicon.length,
        simple=lexicon.simple,
        secrets=letters[:, :size].T.copy(),
        wide=grid.itemsize > 1,
        stride=stride,
        codes=np.empty(size * (COPY_STRIDE + 1), np.int32),
        numbers=np.zeros(lexicon.all_green + 1, np.uint16),
    )
    blocks = letters.reshape(lexicon.length, -1, LANES).swapaxes(0, 1).copy()
    for start, guesses in zip(range(0, stride, LANES), blocks, strict=True):
        watch().check()
        block.guesses, block.kinds = guesses, kinds[start : min(start + LANES, len(words))]
        block.cells = cells[start * grid.itemsize :]
        kernels().fill_table(block)
    grid[:, len(words) :] = 0
    return kinds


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
    letters = lexicon.letters_of(words).astype(np.uint16)
    alphabet, places = np.arange(int(letters.max(initial=0)) + 1), np.arange(lexicon.length)
    placed = letters == alphabet[:, None, None]
    copies = placed.sum(axis=1, keepdims=True, dtype=np.uint8) > places[:, None]
    return Spelling(
        length=lexicon.length,
        simple=lexicon.simple,
        letters=letters.T.copy(),
        placed=_as_bits(placed),
        copies=_as_bits(copies),
    )


def _as_bits(flags: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Sets of words, along the last axis."""
    *shape, count = flags.shape
    packed = np.zeros((*shape, padded(count) // 8), np.uint8)
    packed[..., : -(-count // 8)] = np.packbits(flags, axis=-1, bitorder="little")
    return packed.view("<u8").astype(np.uint64, copy=False)
