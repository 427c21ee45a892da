"""What the steps of the search pass to each other."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwit.engine.arrays import Words
from wordwit.engine.exact.steps import step, whole

# The total of a set that no strategy wins in time. Every real total is smaller.
NEVER = 2**31 - 1
NO_GUESS = -1

RULES = ("any", "hard", "ultra", "answers")
ANY, HARD, ULTRA, ANSWERS = range(len(RULES))

# The breadth of a search is how many guesses it tries for each set.
ESTIMATE = 0
EVERY_GUESS = 2**30

Rows = NDArray[np.int32]  # a set of secrets, as rows of a table, in rising order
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
    """The replies to the legal guesses. The secrets come first, so row i is also column i."""

    cells: Cells  # [row][column], flat; the replies in a column may be renumbered
    wide: bool  # a cell takes two bytes
    stride: int  # cells in a row, padded with zeros to whole vectors
    kinds: int  # every cell is less than this
    words: Words  # for each column
    key: Key  # of the legal guesses


# The secrets that give one reply to the guess being tried.
GROUP = np.dtype(
    [
        ("start", np.int64),  # of its rows on the stack of numbers
        ("size", np.int64),
        ("lower", np.int64),
        ("upper", np.int64),
        ("key", np.uint64, 2),
    ]
)

STATUS = np.dtype(
    [
        ("rule", np.int64),
        ("simple", np.int64),
        ("nodes", np.int64),
        ("work", np.int64),
        ("work_limit", np.int64),
        ("stopped", np.int64),  # another thread may set this
        ("memo_room", np.int64),  # new entries until the memo should grow
        ("cramped", np.int64),  # a stack was too small
        ("numbers_used", np.int64),
        ("shorts_used", np.int64),
        ("cells_used", np.int64),
        ("groups_used", np.int64),
    ]
)


class Workspace(NamedTuple):
    """All the memory of one thread's search."""

    status: Any  # one record of STATUS
    # Shared between threads.
    memo: Hashes
    tags: Hashes  # [word][4] random numbers; a set's key is the sum of its words' tags
    letters: Shorts  # [word][place]
    # Stacks, which grow as the search goes deeper.
    numbers: NDArray[np.int32]
    shorts: Shorts
    cells: Cells
    groups: Records
    # Scratch, which a step may not expect to keep.
    by_reply: NDArray[np.int32]  # all zeros between steps
    replies: NDArray[np.int32]
    block: Cells


@step
def must_pause(space: Workspace) -> bool:
    status = space.status
    over_budget = status.work >= status.work_limit
    return bool(over_budget or status.stopped or status.cramped or status.memo_room < 0)


@step
def reply_at(table: Table, row: int, column: int) -> int:
    index = row * table.stride + column
    if table.wide:
        return whole(table.cells[2 * index]) | whole(table.cells[2 * index + 1]) << 8
    return whole(table.cells[index])
