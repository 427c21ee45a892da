"""What the steps of the search pass to each other. Imports no Numba."""

from typing import NamedTuple

import numpy as np

from wordwit.proof.kernels.records import Record, Span, record

LANES = 128  # guesses in a block, which are counted at once
CACHE_LINE = 64

# The total of a set that no strategy wins in time. Every real total is smaller.
NEVER = 2**31 - 1
UNLIMITED = 2**62  # as an amount of work
NO_GUESS = -1
NO_SHELF = -1
ROOT = -1  # as the place of a table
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

# Under the hard rule, the first tags stand for the places of greens and the next for letters.
PLACES = 16
TAGS = 4  # for each word: keys are sums of two for secrets and of two for hints
NUMBERS_FOR_SET = 8  # the most that one set pushes on that stack, for each row and column
CORE_HEADER = 4
CORE_LISTS = 8  # for each secret
ENTRY = 4  # 64-bit words in an entry of the memo
# Off a power of two, so that the cells of a column do not all want the same place in the cache.
COPY_STRIDE = LANES + 32

Numbers = Span[np.int32]
Rows = Numbers  # a set of secrets, as rows of a table, in rising order
Bits = Span[np.uint64]
Cells = Span[np.uint8]
Shorts = Span[np.uint16]
Key = tuple[np.uint64, np.uint64]


class Bounds(NamedTuple):
    """What is known of the best total for a set. Both hold, however the search ended."""

    lower: int
    upper: int  # the total of a real strategy, or NEVER
    guess: int  # the word that opens that strategy


@record
class Table(Record):
    """The replies to the legal guesses. The secrets come first, so row i is also column i.

    A search knows a word by its column in the table that it started from, the root.
    """

    cells: Cells  # [row][column]; the replies in a column may be renumbered
    wide: bool  # a cell takes two bytes
    stride: int  # cells in a row, padded with zeros to whole blocks of LANES columns
    kinds: Numbers  # for each block, a number that is greater than all its cells
    most: Numbers  # for each block, a number of groups that none of its guesses exceeds
    words: Numbers  # for each column
    legal: Bits  # the same words as a set, if a rule needs it
    key: Key  # of that set
    place: int  # in `Workspace.tables`; or ROOT; or, counting down from there, in `hinted`
    columns: Numbers  # of a packed table: where each was in the table that it came from
    rows: Numbers  # of a hinted table: for each of the root's secrets, its row or -1


@record
class Spelling(Record):
    """What the hard rules need to know of the words."""

    length: int
    simple: bool  # scoring
    letters: Shorts  # [word][place]
    placed: Bits  # [letter][place]: the set of words that have that letter there
    copies: Bits  # [letter][n]: the set of words that have more than n copies of it


@record
class Memo(Record):
    entries: Bits


@record
class Study(Record):
    """What the search of a set keeps from one visit to the next. See `floors`."""

    is_open: bool
    table: int  # its place
    rows: Rows
    floors: Numbers  # for each column
    counted: int  # the limit up to which they have the wastes
    room: int  # see `crowding`
    patience: int  # the work that is left until the table is narrowed


@record
class Group(Record):
    """The secrets that give one reply to the guess being tried."""

    start: int  # of its rows on the stack of numbers
    size: int
    lower: int
    upper: int
    price: int  # about the work that it takes to raise `lower` by one
    key: Key  # in the memo
    study: Study


@record
class Workspace(Record):
    """All the memory of one thread's search."""

    # Shared between threads.
    solve_set: int  # the address of that kernel
    win_set: int  # likewise
    rule: int
    kinds: int  # of reply: the most that a guess gets in the root
    memo: Memo
    tags: Bits  # random
    root: Table
    hinted: Span[Table]  # see `exact.hinted`
    spelling: Spelling
    families: Numbers  # [place][secret]: a number, shared by secrets that differ only there
    # The secrets that Python asks about, and the bounds that it gets.
    rows: Rows
    lower: int
    upper: int
    guess: int
    study: Study
    # Reasons to pause.
    nodes: int
    work: int
    work_limit: int
    stopped: bool  # another thread may set this
    memo_room: int  # new entries until the memo should grow
    cramped: bool  # a stack was too small
    cells_wanted: int  # the most so far: by a table, with those under it
    # Shelves are tables that stay at the bottom of the stacks, each for some of the secrets.
    shelf: Numbers  # for each secret, a place in `tables` or NO_SHELF
    shelf_row: Numbers
    # See `cores`.
    core: Numbers
    core_hints: int
    cores: Numbers
    cores_used: int
    core_lists: Numbers
    # Stacks, which grow as the search goes deeper.
    numbers: Numbers
    numbers_used: int
    bits: Bits
    bits_used: int
    shorts: Shorts
    shorts_used: int
    cells: Cells
    cells_used: int
    groups: Span[Group]
    groups_used: int
    tables: Span[Table]
    tables_used: int
    # Scratch, which a step may not expect to keep.
    by_reply: Numbers  # all zeros between steps
    by_family: Numbers  # likewise
    by_secret: Numbers  # likewise
    replies: Numbers
    block: Cells


@record
class Colouring(Record):
    """A block of guesses whose replies are to be written into a table."""

    length: int
    simple: bool
    secrets: Shorts  # [secret][place]
    guesses: Shorts  # [place][guess]
    cells: Cells  # the table, from the block's first column on
    wide: bool
    stride: int
    kinds: Numbers  # for each guess, how many kinds of reply it gets
    # Scratch.
    codes: Numbers  # [secret][guess]
    numbers: Shorts  # for each code; all zeros between steps


@record
class Partners(Record):
    """For each column, as the other word of a pair."""

    wastes: Shorts
    limits: Shorts  # the waste that rules the pair out
