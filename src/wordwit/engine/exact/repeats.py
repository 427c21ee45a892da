"""Counting repeats, which is where the search spends its time.

A secret is a repeat if an earlier secret of the set gives the same reply. So a guess that splits
n secrets into k groups has n - k repeats.
"""

from typing import Any

import numpy as np

from wordwit.engine.exact.lanes import LANES, load, lowest, prefetch, spread, store
from wordwit.engine.exact.state import Rows, Shorts, Table, Workspace, reply_at
from wordwit.engine.exact.steps import step

# Comparing every pair of secrets is the fastest way for sets up to this size.
FEW = 160
MARKED_AT_ONCE = 32


@step
def repeats_of(space: Workspace, table: Table, rows: Rows, column: int, limit: int) -> int:
    """The repeats of one guess, counted no further than `limit`."""
    seen = repeats = 0
    for row in rows:
        reply = reply_at(table, row, column)
        repeats += space.by_reply[reply]
        space.by_reply[reply] = 1
        space.replies[seen] = reply
        seen += 1
        if repeats >= limit:
            break
    for i in range(seen):
        space.by_reply[space.replies[i]] = 0
    space.status.work += 2 * seen
    return repeats


@step
def count_block(
    space: Workspace, table: Table, rows: Rows, column: int, limit: int, counts: Shorts
) -> int:
    """Put in `counts` the repeats of LANES guesses from `column` on, and return the fewest.

    Counting may end once they have all reached `limit`.
    """
    if len(rows) > FEW:
        _count_by_marking(space, table, rows, column, counts)
        return int(lowest(load(counts, 0)))
    if table.wide:
        cells, block = table.cells.view(np.uint16), space.block.view(np.uint16)
        compared = _count_by_pairs(cells[column:], table.stride, rows, limit, block, counts)
    else:
        bytes_ = table.cells[column:]
        compared = _count_by_pairs(bytes_, table.stride, rows, limit, space.block, counts)
    space.status.work += (10 + compared * (compared + 10) // 3) << table.wide
    return int(lowest(load(counts, 0)))


@step
def _count_by_pairs(
    cells: Any, stride: int, rows: Rows, limit: int, block: Any, counts: Shorts
) -> int:
    """Compare each secret's replies with those before it. Returns how many secrets it took."""
    repeats = spread(cells, 0)
    taken = 0
    for row in rows:
        replies = load(cells, row * stride)
        prefetch(cells, row * stride + 2 * LANES)
        prefetch(cells, row * stride + 2 * LANES + LANES // 2)
        repeated = spread(cells, 0)
        for earlier in range(taken):
            repeated = repeated | (replies == load(block, earlier * LANES))
        store(block, taken * LANES, replies)
        repeats = repeats - repeated
        taken += 1
        if taken % 4 == 0 and lowest(repeats) >= limit:
            break
    store(counts, 0, repeats)
    return taken


@step
def _count_by_marking(
    space: Workspace, table: Table, rows: Rows, column: int, counts: Shorts
) -> None:
    """Mark the replies that each guess gets, then count the marks."""
    marks = space.block[: table.kinds * MARKED_AT_ONCE]
    for first in range(0, LANES, MARKED_AT_ONCE):
        for i in range(len(marks)):
            marks[i] = 0
        for row in rows:
            for lane in range(MARKED_AT_ONCE):
                marks[reply_at(table, row, column + first + lane) * MARKED_AT_ONCE + lane] = 1
        for lane in range(MARKED_AT_ONCE):
            counts[first + lane] = len(rows)
        for reply in range(table.kinds):
            for lane in range(MARKED_AT_ONCE):
                counts[first + lane] -= marks[reply * MARKED_AT_ONCE + lane]
    space.status.work += len(rows) * LANES // 2 + 4 * table.kinds
