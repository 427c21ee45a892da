"""What the steps of the search pass to each other."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwit.proof.exact.lanes import CACHE_LINE, LANES
from wordwit.proof.jit import by_reference, step

# The total of a set that no strategy wins in time. Every real total is smaller.
NEVER = 2**31 - 1
UNLIMITED = 2**62  # as an amount of work
NO_GUESS = -1
NO_SHELF = -1
STRUCK = 0xFFFF  # in place of the waste of a guess that need not be tried

RULES = ("any", "hard", "ultra", "answers")
ANY, HARD, ULTRA, ANSWERS = range(len(RULES))

# The breadth of a search is how many guesses it tries for each set. Two try none: a glance reads
# only the secrets, and an estimate counts the groups of every guess.
UNKNOWN = -2
GLANCE = -1
ESTIMATE = 0
EVERY_GUESS = 2**30
ANY_WIN = EVERY_GUESS + 1  # every guess if need be, but any strategy that wins in time will do

Rows = NDArray[np.int32]  # a set of secrets, as rows of a table, in rising order
Numbers = NDArray[np.int32]
Bits = NDArray[np.uint64]
Cells = NDArray[np.uint8]
Shorts = NDArray[np.uint16]
Hashes = NDArray[np.uint64]
Key = tuple[np.uint64, np.uint64]
Records = NDArray[np.void]


class Bounds(NamedTuple):
    """What is known of the best total for a set. Both hold, however the search ended."""

    lower: int
    upper: int  # the total of a real strategy, or NEVER
    guess: int  # the word that opens that strategy


class Table(NamedTuple):
    """The replies to the legal guesses. The secrets come first, so row i is also column i.

    A search knows a word by its column in the table that it started from, the root.
    """

    cells: Cells  # [row][column], flat; the replies in a column may be renumbered
    wide: bool  # a cell takes two bytes
    stride: int  # cells in a row, padded with zeros to whole blocks of LANES columns
    kinds: Numbers  # for each block, a number that is greater than all its cells
    most: Numbers  # for each block, a number of groups that none of its guesses exceeds
    words: Numbers  # for each column
    legal: Bits  # the same words as a set, if a rule needs it
    key: Key  # of that set


class Spelling(NamedTuple):
    """What the hard rules need to know of the words."""

    letters: Shorts  # [word][place]
    placed: Bits  # [letter][place]: the set of words that have that letter there
    copies: Bits  # [letter][n]: the set of words that have more than n copies of it


# The secrets that give one reply to the guess being tried.
GROUP = np.dtype(
    [
        ("start", np.int64),  # of its rows on the stack of numbers
        ("size", np.int64),
        ("lower", np.int64),
        ("upper", np.int64),
        ("price", np.int64),  # about the work that it takes to raise `lower` by one
    ]
)

# Where a packed table lies on the stacks.
PLACE = np.dtype(
    [("cells", np.int64), ("numbers", np.int64), ("size", np.int64), ("columns", np.int64)]
)

STATUS = np.dtype(
    [
        ("rule", np.int64),
        ("simple", np.int64),
        ("kinds", np.int64),  # of reply: the most that a guess gets in the root
        ("nodes", np.int64),
        ("work", np.int64),
        ("work_limit", np.int64),
        ("stopped", np.int64),  # another thread may set this
        ("memo_room", np.int64),  # new entries until the memo should grow
        ("cramped", np.int64),  # a stack was too small
        ("cells_wanted", np.int64),  # by the table that did not fit, with those under it
        ("numbers_used", np.int64),
        ("bits_used", np.int64),
        ("shorts_used", np.int64),
        ("cells_used", np.int64),
        ("groups_used", np.int64),
    ]
)


@by_reference
class Workspace(NamedTuple):
    """All the memory of one thread's search."""

    status: Any  # one record of STATUS
    # Shared between threads.
    memo: Hashes
    tags: Hashes  # random, four to a row: keys are sums of two for secrets and two for hints
    root: Table
    spelling: Spelling
    families: Numbers  # [place][secret]: a number, shared by secrets that differ only there
    # Tables that stay at the bottom of the stacks, each for some of the root's secrets.
    shelves: Records  # of PLACE
    shelved: Numbers  # [secret]: its shelf or NO_SHELF, and its row there
    # Stacks, which grow as the search goes deeper.
    numbers: Numbers
    bits: Bits
    shorts: Shorts
    cells: Cells
    groups: Records
    # Scratch, which a step may not expect to keep.
    by_reply: Numbers  # all zeros between steps
    by_family: Numbers  # likewise
    replies: Numbers
    block: Cells


def aligned_zeros(size: int) -> Cells:
    """Bytes that start on a cache line."""
    spare = np.zeros(size + CACHE_LINE, np.uint8)
    start = -spare.ctypes.data % CACHE_LINE
    return spare[start : start + size]


@step
def index(number: Any) -> int:
    """An index that is known not to be negative, which spares Numba's test for that."""
    return np.uint64(number)  # type: ignore[return-value]


@step
def whole(number: Any) -> int:
    """A signed 64-bit integer. In a kernel, `int` would keep a narrower type."""
    return np.int64(number)  # type: ignore[return-value]


@step
def combine(old: Bounds, new: Bounds) -> Bounds:
    better = new if new.upper < old.upper else old
    return Bounds(max(old.lower, new.lower), better.upper, better.guess)


@step
def must_pause(space: Workspace) -> bool:
    status = space.status
    over_budget = status.work >= status.work_limit
    return bool(over_budget or status.stopped or status.cramped or status.memo_room < 0)


@step
def reply_at(table: Table, row: int, column: int) -> int:
    at = row * table.stride + column
    if table.wide:
        return whole(table.cells[index(2 * at)]) | whole(table.cells[index(2 * at + 1)]) << 8
    return whole(table.cells[index(at)])


@step
def has_room(space: Workspace, table: Table, size: int) -> bool:
    """Can the stacks hold what one set pushes on them? Packing checks for its own cells."""
    status = space.status
    if (
        status.numbers_used + 3 * (space.root.stride + size) > len(space.numbers)
        or status.bits_used + len(table.legal) > len(space.bits)
        or status.shorts_used + space.root.stride + LANES > len(space.shorts)
        or status.groups_used + size > len(space.groups)
    ):
        status.cramped = True
    return not status.cramped


@step
def stack_tops(at: Any) -> tuple[int, ...]:
    return at.numbers_used, at.bits_used, at.shorts_used, at.cells_used, at.groups_used


@step
def unwind(at: Any, tops: tuple[int, ...]) -> None:
    at.numbers_used, at.bits_used, at.shorts_used, at.cells_used, at.groups_used = tops
