"""A smaller table for a part of the search: only its secrets, and only the guesses that matter."""

from typing import Any

import numpy as np

from wordwit.proof.exact.bounds import count_wastes, next_guess
from wordwit.proof.exact.lanes import LANES, first_lane, load, resize, spread, store, widen
from wordwit.proof.exact.legal import find_legal, list_legal
from wordwit.proof.exact.state import (
    ANY,
    NO_GUESS,
    NO_SHELF,
    STRUCK,
    UNLIMITED,
    Bits,
    Key,
    Numbers,
    Rows,
    Shorts,
    Table,
    Workspace,
    has_room,
    index,
    whole,
)
from wordwit.proof.jit import BORROWING, kernel, step

# For each secret, so many of the best guesses get to strike out others.
STRIKERS = 2
MOST_TO_STRIKE = 200  # in a larger set, hardly any guess is outdone


@step
def restrict(
    space: Workspace, table: Table, rows: Rows, played: int, key: Key
) -> tuple[Table, Rows]:
    """Push the table of guesses that are legal after `played`, with the secrets' rows in it."""
    status = space.status
    legal = space.bits[status.bits_used : status.bits_used + len(table.legal)]
    status.bits_used += len(legal)
    if len(legal):
        find_legal(space, table, rows, played, legal)
    is_root = table.cells.ctypes.data == space.root.cells.ctypes.data
    count = list_legal(table, rows, legal, is_root, space.numbers[status.numbers_used :])
    status.work += count if is_root else table.stride // 2
    if not _fits(space, len(rows), count):
        status.cramped = True
        return table, rows
    return _pack(space, table, len(rows), count, legal, key)


@step
def narrowing_work(space: Workspace, table: Table, size: int) -> int:
    """About what `narrow` would take, so it pays once the search has spent as much without it."""
    useful = space.status.rule == ANY and size > 0 and table.stride > 2 * LANES
    return size * table.stride if useful else UNLIMITED


@step
def narrow(space: Workspace, table: Table, rows: Rows) -> tuple[Table, Rows]:
    """Push a table with the best splitters first, and without guesses that others outdo.

    No guess makes more groups in a subset, so the later blocks seldom need counting again. It
    serves only where any guess is allowed: under a rule, a worse split may forbid less.
    """
    size = count = len(rows)
    wastes = space.shorts[space.status.shorts_used :][: table.stride]
    count_wastes(space, table, rows, size, wastes)
    columns = space.numbers[space.status.numbers_used :]
    for i in range(size):
        columns[i], wastes[rows[i]] = rows[i], STRUCK
    waste, column = next_guess(wastes, whole(0), whole(NO_GUESS), size)
    while column != NO_GUESS:
        if count < STRIKERS * size and size < MOST_TO_STRIKE and not table.wide:
            _strike_coarser(space, table, rows, column, wastes)
            wastes[column] = waste
        columns[count], count = column, count + 1
        waste, column = next_guess(wastes, waste, column, size)
    space.status.work += 6 * count + size * table.stride // 64
    if not _fits(space, size, count):
        return table, rows
    packed, rows = _pack(space, table, size, count, table.legal, table.key)
    for block in range(_blocks(size), _blocks(count)):
        packed.most[block] = size + 1 - wastes[columns[block * LANES]]
    return packed, rows


@step
def _strike_coarser(
    space: Workspace, table: Table, rows: Rows, column: int, wastes: Shorts
) -> None:
    """Strike out every guess that keeps together all the secrets that this one does."""
    cells, stride, last_seen = table.cells, table.stride, space.by_reply
    pairs, count = space.block[: 16 * len(rows)].view(np.int64), 0
    for row in rows:
        reply = index(cells[row * stride + column])
        pairs[count], pairs[count + 1] = row * stride, (last_seen[reply] - 1) * stride
        count += 2 * (last_seen[reply] > 0)
        last_seen[reply] = row + 1
    for row in rows:
        last_seen[index(cells[row * stride + column])] = 0

    same, work = spread(cells, 0), 3 * len(rows)
    for block in range(0, stride, LANES):
        differ, at = resize(cells, load(wastes, block) == spread(wastes, STRUCK)), 0
        while first_lane(differ == same) < LANES:
            if at == count:
                store(wastes, block, load(wastes, block) | resize(wastes, differ == same))
                break
            for _ in range(min(4, (count - at) // 2)):
                one, other = pairs[index(at)] + block, pairs[index(at + 1)] + block
                differ, at = differ | (load(cells, one) ^ load(cells, other)), at + 2
        work += 3 + at
    space.status.work += work


@kernel(**BORROWING)
def shelve(space: Workspace, rows: Rows, number: int) -> None:
    """Narrow the root to these secrets, and keep the table for every subset that comes later."""
    status, shelf = space.status, space.shelves[number]
    shelf.cells, shelf.numbers, shelf.size = status.cells_used, status.numbers_used, len(rows)
    if has_room(space, space.root, len(rows)):
        shelf.columns = len(narrow(space, space.root, rows)[0].words)
    if status.cells_used > shelf.cells:
        for i in range(len(rows)):
            space.shelved[rows[i], 0], space.shelved[rows[i], 1] = number, i


@step
def from_shelf(space: Workspace, table: Table, rows: Rows) -> tuple[Table, Rows]:
    """A shelf in place of the table, if one is smaller and has all these secrets."""
    number = space.shelved[table.words[rows[0]], 0]
    if number == NO_SHELF:
        return table, rows
    shelf = space.shelves[number]
    smaller = _table_at(
        space, shelf.cells, shelf.numbers, shelf.size, shelf.columns, table.legal, table.key
    )
    if len(smaller.cells) >= len(table.cells):
        return table, rows
    moved = space.numbers[space.status.numbers_used :][: len(rows)]
    for i in range(len(rows)):
        secret = table.words[rows[i]]
        if space.shelved[secret, 0] != number:
            return table, rows
        moved[i] = space.shelved[secret, 1]
    space.status.numbers_used += len(rows)
    return smaller, moved


@step
def _blocks(columns: int) -> int:
    return (columns + LANES - 1) // LANES


@step
def _fits(space: Workspace, size: int, count: int) -> bool:
    status = space.status
    status.cells_wanted = status.cells_used + (size * _blocks(count) * LANES << space.root.wide)
    return bool(status.cells_wanted <= len(space.cells))


@step
def _table_at(
    space: Workspace, cells_at: int, numbers_at: int, size: int, count: int, legal: Bits, key: Key
) -> Table:
    """The numbers of a table are the columns that it came from, its words, `kinds` and `most`."""
    wide, blocks = space.root.wide, _blocks(count)
    cells = space.cells[cells_at : cells_at + (size * blocks * LANES << wide)]
    words = space.numbers[numbers_at + count : numbers_at + 2 * count]
    rest = space.numbers[numbers_at + 2 * count :]
    kinds, most = rest[:blocks], rest[blocks : 2 * blocks]
    return Table(cells, wide, blocks * LANES, kinds, most, words, legal, key)


@step
def _pack(
    space: Workspace, source: Table, size: int, count: int, legal: Bits, key: Key
) -> tuple[Table, Rows]:
    """Push a table of the `count` columns listed just above the stack. The secrets are first."""
    status = space.status
    columns = space.numbers[status.numbers_used :][:count]
    table = _table_at(space, status.cells_used, status.numbers_used, size, count, legal, key)
    if source.wide:
        _copy(
            source.cells.view(np.uint16), source.stride, size, columns, table.cells.view(np.uint16)
        )
    elif 6 * count > source.stride:
        _copy_by_fours(
            source, size, columns, table, space.block[: 8 * source.stride].view(np.uint32)
        )
    else:
        _copy(source.cells, source.stride, size, columns, table.cells)
    for block in range(len(table.kinds)):
        kinds = most = 0
        for i in range(block * LANES, min(count, (block + 1) * LANES)):
            column = index(columns[index(i)])
            table.words[index(i)] = source.words[column]
            kinds = max(kinds, source.kinds[column // index(LANES)])
            most = max(most, source.most[column // index(LANES)])
        table.kinds[block], table.most[block] = kinds, most
    status.numbers_used += 2 * (count + len(table.kinds))
    rows = space.numbers[status.numbers_used :][:size]
    for row in range(size):
        rows[row] = row
    status.numbers_used += size
    status.cells_used += len(table.cells)
    status.work += 100 + 2 * count + size * min(count // 3, (count + source.stride) // 20)
    return table, rows


@step
def _copy_by_fours(old: Table, size: int, columns: Numbers, new: Table, scratch: Any) -> None:
    """Moving one cell costs as much as moving four, so rows are joined first and parted after."""
    joined, moved, byte = scratch[: old.stride], scratch[old.stride :], spread(scratch, 8)
    for i in range(len(columns), new.stride):
        moved[index(i)] = 0
    for first in range(0, size, 4):
        for at in range(0, old.stride, LANES):
            four = spread(scratch, 0)
            for i in range(4):
                start = columns[index(min(first + 3 - i, size - 1))] * old.stride
                four = four << byte | widen(scratch, load(old.cells, start + at))
            store(joined, at, four)
        for i in range(len(columns)):
            moved[i] = joined[index(columns[i])]
        for at in range(0, new.stride, LANES):
            four = load(moved, at)
            for row in range(first, min(first + 4, size)):
                store(new.cells, row * new.stride + at, four)
                four = four >> byte


@step
def _copy(old: Any, old_stride: int, size: int, columns: Numbers, new: Any) -> None:
    stride = len(new) // size
    for row in range(size):
        source, copy = old[columns[row] * old_stride :], new[row * stride :]
        for i in range(len(columns)):
            copy[i] = source[index(columns[i])]
        for i in range(len(columns), stride):
            copy[index(i)] = 0
