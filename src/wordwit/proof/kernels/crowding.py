"""A sharper bound for a guess that leaves large groups.

Taking a secret out of a set lowers a guess's waste by at most 1. So if the least waste in a set of
n is n - `room`, every guess wastes at least m - `room` in a group of m. Over the groups of a guess,
these add up to its *crowding*, which it costs on top of its first bound.
"""

from typing import Any

from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import is_negative, load, lowest, resize, spread, store, widen
from wordwit.proof.kernels.state import (
    LANES,
    Cells,
    Rows,
    Shorts,
    Table,
    Workspace,
)

# A guess's large groups are found by looking at those of so many evenly spaced secrets.
SAMPLES = 12
LARGEST = 2**14  # so that every difference fits in 16 bits, of which the highest is the sign


@step
def room_of(size: int, wastes: Shorts) -> int:
    least = size
    for column in range(0, len(wastes), LANES):
        least = min(least, lowest(load(wastes, column)))
    return size - least


@step
def add_crowding(
    space: Workspace, table: Table, rows: Rows, room: int, limit: int, wastes: Shorts
) -> None:
    """Add it to the wastes that are below the limit, if the set is large enough to have much."""
    size, cells, block = len(rows), table.cells, space.block
    if table.wide or not 2 * room <= size < LARGEST:
        return
    for column in range(0, table.stride, LANES):
        own = load(wastes, column)
        if lowest(own) < limit:
            for i in range(size):
                store(block, i * LANES, load(cells, rows[i] * table.stride + column))
            store(wastes, column, own + _crowding(block, size, room, wastes))
            space.work += 100 + size * (4 + 2 * SAMPLES)


@step
def _crowding(block: Cells, size: int, room: int, like: Shorts) -> Any:
    """For each guess of a block, the crowding of the sampled groups."""
    crowding = spread(like, 0)
    for sample in range(SAMPLES):
        row = sample * size // SAMPLES
        replies, counted = load(block, row * LANES), spread(block, 0)
        for earlier in range(sample):
            counted = counted | (replies == load(block, earlier * size // SAMPLES * LANES))
        beyond = _group_sizes(block, size, row, like) - spread(like, room)
        ignored = resize(like, counted) | is_negative(beyond)
        crowding = crowding + beyond - (beyond & ignored)
    return crowding


@step
def _group_sizes(block: Cells, size: int, row: int, like: Shorts) -> Any:
    """For each guess of a block, the size of this row's group. It counts in bytes."""
    replies, total = load(block, row * LANES), spread(like, 0)
    for start in range(0, size, 255):
        count = spread(block, 0)
        for i in range(start, min(start + 255, size)):
            count = count - (replies == load(block, i * LANES))
        total = total + widen(like, count)
    return total
