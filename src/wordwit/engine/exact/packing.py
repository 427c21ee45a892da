"""A smaller table for a part of the search: only its secrets, and only the legal guesses."""

from typing import Any

import numpy as np

from wordwit.engine.exact.lanes import LANES
from wordwit.engine.exact.legal import find_legal, list_legal
from wordwit.engine.exact.state import Key, Numbers, Rows, Table, Workspace
from wordwit.engine.exact.steps import index, step


@step
def restrict(
    space: Workspace, table: Table, rows: Rows, played: int, key: Key
) -> tuple[Table, Rows]:
    """Push the table of guesses that are legal after `played`, with the secrets' rows in it."""
    status, root, size = space.status, space.root, len(rows)
    legal = space.bits[status.bits_used : status.bits_used + len(table.legal)]
    if len(legal):
        find_legal(space, table, rows, played, legal)
    numbers = space.numbers[status.numbers_used :]
    count = list_legal(table, rows, legal, numbers)
    blocks = (count + LANES - 1) // LANES
    words, kinds = numbers[:count], numbers[count : count + blocks]
    new_rows = numbers[count + blocks : count + blocks + size]
    needed = size * blocks * LANES << root.wide
    cells = space.cells[status.cells_used : status.cells_used + needed]
    if len(cells) < needed:
        status.cramped = True
        return table, rows

    if root.wide:
        _copy(root.cells.view(np.uint16), root.stride, size, words, cells.view(np.uint16))
    else:
        _copy(root.cells, root.stride, size, words, cells)
    for block in range(blocks):
        most = 0
        for word in words[block * LANES : (block + 1) * LANES]:
            most = max(most, root.kinds[index(word) // index(LANES)])
        kinds[block] = most
    for row in range(size):
        new_rows[row] = row
    status.bits_used += len(legal)
    status.numbers_used += count + blocks + size
    status.cells_used += needed
    status.work += 100 + (size + 4) * count // 2
    return Table(cells, root.wide, blocks * LANES, kinds, words, legal, key), new_rows


@step
def _copy(old: Any, old_stride: int, size: int, words: Numbers, new: Any) -> None:
    stride = len(new) // size
    for row in range(size):
        source, copy = old[words[row] * old_stride :], new[row * stride :]
        for i in range(len(words)):
            copy[i] = source[index(words[i])]
        for i in range(len(words), stride):
            copy[index(i)] = 0
