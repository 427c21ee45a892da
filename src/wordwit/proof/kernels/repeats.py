"""Counting repeats, which is where the search spends its time.

A secret is a repeat if an earlier secret of the set gives the same reply. So a guess that splits
n secrets into k groups has n - k repeats. There are three ways to count them for a block of
guesses at once, each the fastest for some sets.
"""

from typing import Any

from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import (
    count_bits,
    highest,
    load,
    lowest,
    prefetch,
    spread,
    store,
)
from wordwit.proof.kernels.spans import view
from wordwit.proof.kernels.stacks import read_replies
from wordwit.proof.kernels.state import (
    COPY_STRIDE,
    LANES,
    Cells,
    Rows,
    Shorts,
    Table,
    Workspace,
)

NEIGHBOURS = 8


@step
def repeats_of(space: Workspace, table: Table, rows: Rows, column: int) -> int:
    replies, seen, repeats = read_replies(space, table, rows, column), space.by_reply, 0
    for i in range(len(rows)):
        repeats += seen[replies[i]]
        seen[replies[i]] = 1
    for i in range(len(rows)):
        seen[replies[i]] = 0
    space.work += 10 + 2 * len(rows)
    return repeats


@step
def count_repeats(
    space: Workspace, table: Table, rows: Rows, column: int, limit: int, counts: Shorts
) -> None:
    """Put in `counts` the repeats of the block of guesses that starts at `column`.

    Once they are all known to reach `limit`, it may put in smaller numbers that also reach it.
    """
    size, stride = len(rows), table.stride
    kinds, most = table.kinds[column // LANES], table.most[column // LANES]
    # About the square of the number of secrets that it takes for the repeats to reach the limit.
    # The points where one way overtakes another were measured.
    pairs = min(size * size, limit * (most + 3 * limit))
    if size - most >= limit:
        store(counts, 0, spread(counts, limit))
        work = 4
    elif table.wide:
        cells, block = view(space.shorts, table.cells)[column:], view(space.shorts, space.block)
        if pairs <= size * 40:
            work = 2 * _by_pairs(cells, stride, rows, limit, block, counts)
        else:
            work = _by_marks(cells, stride, rows, limit, kinds, space.block, counts)
    elif pairs <= size * (20 + kinds // 3) and size <= 256:  # it counts in bytes
        work = _by_pairs(table.cells[column:], stride, rows, limit, space.block, counts)
    else:
        work = _by_bits(table.cells[column:], stride, rows, limit, kinds, space.block, counts)
    space.work += work


@step
def _read(cells: Any, at: int) -> Any:
    """One row of a block. The processor cannot foresee which rows the next block will want."""
    prefetch(cells, at + LANES)
    return load(cells, at)


@step
def _by_pairs(cells: Any, stride: int, rows: Rows, limit: int, block: Any, counts: Shorts) -> int:
    """For a small set: compare each secret's replies with those before it."""
    repeats = spread(cells, 0)
    taken = 0
    for i in range(len(rows)):
        replies = _read(cells, rows[i] * stride)
        repeated = spread(cells, 0)
        for earlier in range(taken):
            repeated = repeated | (replies == load(block, earlier * LANES))
        store(block, taken * LANES, replies)
        repeats = repeats - repeated
        taken += 1
        if taken % 4 == 0 and lowest(repeats) >= limit:
            break
    store(counts, 0, repeats)
    return 10 + taken * (taken + 10) // 3


@step
def _by_bits(
    cells: Cells, stride: int, rows: Rows, limit: int, kinds: int, block: Cells, counts: Shorts
) -> int:
    """For a large set: give each reply a bit, and collect the bits 16 replies at a time.

    Rare replies have the high numbers and go first: once enough are missing, the rest cannot
    make up for them.
    """
    size, low = len(rows), spread(cells, 7)
    for i in range(len(rows)):
        replies = _read(cells, rows[i] * stride)
        store(block, 2 * i * LANES, replies - (replies & low))
        store(block, (2 * i + 1) * LANES, spread(cells, 1) << (replies & low))
    groups = spread(cells, 0)
    left, work = (kinds + 15) // 16 * 16, 6 * size
    while left > 0 and size - left - highest(groups) < limit:
        left -= 16
        first = second = spread(cells, 0)
        for i in range(size):
            byte, bit = load(block, 2 * i * LANES), load(block, (2 * i + 1) * LANES)
            first = first | (bit & (byte == spread(cells, left)))
            second = second | (bit & (byte == spread(cells, left + 8)))
        groups = groups + count_bits(first) + count_bits(second)
        work += 10 + 5 * size // 2
    store(counts, 0, groups)
    store(counts, 0, spread(counts, size - left) - load(counts, 0))
    return work


@step
def _by_marks(
    cells: Shorts, stride: int, rows: Rows, limit: int, kinds: int, block: Cells, counts: Shorts
) -> int:
    """For a large set with very many kinds of reply: mark those seen, one guess at a time.

    Most guesses are spared that, as repeats among close neighbours already reach the limit.
    """
    size = len(rows)
    copy, marks = view(cells, block), block[2 * COPY_STRIDE * size :]
    near_repeats = spread(cells, 0)
    for i in range(len(rows)):
        replies = _read(cells, rows[i] * stride)
        store(copy, i * COPY_STRIDE, replies)
        if i >= NEIGHBOURS:
            repeated = spread(cells, 0)
            for back in range(1, NEIGHBOURS + 1):
                repeated = repeated | (replies == load(copy, (i - back) * COPY_STRIDE))
            near_repeats = near_repeats - repeated
    store(counts, 0, near_repeats)
    work = size * (20 + NEIGHBOURS)
    for lane in range(LANES):
        if counts[lane] < limit:
            for at in range(0, kinds, LANES):
                store(marks, at, spread(marks, 0))
            repeats = 0
            for i in range(size):
                reply = copy[i * COPY_STRIDE + lane]
                repeats += marks[reply]
                marks[reply] = 1
            counts[lane] = repeats
            work += size // 3 + kinds // LANES
    return work
