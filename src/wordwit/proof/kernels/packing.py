"""A smaller table for a part of the search: only its secrets, and only the guesses that matter."""

from typing import Any

from wordwit.proof.kernels.bounds import count_wastes, next_guess
from wordwit.proof.kernels.jit import signed, step
from wordwit.proof.kernels.lanes import first_lane, load, resize, spread, store, widen
from wordwit.proof.kernels.legal import find_legal, forbids_more, list_legal
from wordwit.proof.kernels.spans import view
from wordwit.proof.kernels.stacks import has_room
from wordwit.proof.kernels.state import (
    ANY,
    LANES,
    NO_GUESS,
    NO_SHELF,
    ROOT,
    STRUCK,
    UNLIMITED,
    Bits,
    Key,
    Numbers,
    Rows,
    Shorts,
    Table,
    Workspace,
)

# For each secret, so many of the best guesses get to strike out others.
STRIKERS = 2
# In a small set, so few guesses are left that nearly all of them may.
SMALL, STRIKERS_OF_SMALL = 24, 200
MOST_TO_STRIKE = 200  # in a larger set, hardly any guess is outdone


@step
def legal_table(
    space: Workspace, table: Table, rows: Rows, played: int, key: Key
) -> tuple[Table, Rows]:
    """Drop the guesses that the rule now forbids, or those that cannot matter."""
    if played == NO_GUESS or not forbids_more(space, table, key):
        return _from_shelf(space, table, rows)
    for place in range(len(space.hinted)):
        hinted: Table = space.hinted[place]
        # A key has the places of the greens, and any one of the secrets has their letters.
        if hinted.key == key and hinted.rows[table.words[rows[0]]] >= 0:
            moved = space.numbers[space.numbers_used :][: len(rows)]
            for i in range(len(rows)):
                moved[i] = hinted.rows[table.words[rows[i]]]
            space.numbers_used += len(rows)
            return hinted, moved
    return _restrict(space, table, rows, played, key)


@step
def _restrict(
    space: Workspace, table: Table, rows: Rows, played: int, key: Key
) -> tuple[Table, Rows]:
    """Push the table of guesses that are legal after `played`, with the secrets' rows in it."""
    legal = space.bits[space.bits_used : space.bits_used + len(table.legal)]
    space.bits_used += len(legal)
    if len(legal):
        find_legal(space, table, rows, played, legal)
    is_root = table.place == ROOT
    count = list_legal(table, rows, legal, is_root, space.numbers[space.numbers_used :])
    space.work += count if is_root else table.stride // 2
    if not _fits(space, len(rows), count):
        space.cramped = True
        return table, rows
    return _pack(space, table, len(rows), count, legal, key)


@step
def narrowing_work(space: Workspace, table: Table, size: int) -> int:
    """About what `narrow` would take, so it pays once the search has spent as much without it."""
    useful = space.rule == ANY and size > 0 and table.stride > 2 * LANES
    return size * table.stride if useful else UNLIMITED


@step
def narrow(space: Workspace, table: Table, rows: Rows) -> tuple[Table, Rows]:
    """Push a table with the best splitters first, and without guesses that others outdo.

    No guess makes more groups in a subset, so the later blocks seldom need counting again. It
    serves only where any guess is allowed: under a rule, a worse split may forbid less.
    """
    size = count = len(rows)
    strikers = STRIKERS_OF_SMALL if size <= SMALL else STRIKERS * size
    wastes = space.shorts[space.shorts_used :][: table.stride]
    count_wastes(space, table, rows, size, wastes)
    columns = space.numbers[space.numbers_used :]
    for i in range(size):
        columns[i], wastes[rows[i]] = rows[i], STRUCK
    waste, column = next_guess(wastes, 0, NO_GUESS, size)
    while column != NO_GUESS:
        if count < strikers and size < MOST_TO_STRIKE and not table.wide:
            _strike_coarser(space, table, rows, column, wastes)
            wastes[column] = waste
        columns[count], count = column, count + 1
        waste, column = next_guess(wastes, waste, column, size)
    space.work += 6 * count + size * table.stride // 64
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
    pairs, count = view(space.bits, space.block), 0
    for i in range(len(rows)):
        row = rows[i]
        reply = cells[row * stride + column]
        pairs[count], pairs[count + 1] = row * stride, (last_seen[reply] - 1) * stride
        count += 2 * (last_seen[reply] > 0)
        last_seen[reply] = row + 1
    for i in range(len(rows)):
        last_seen[cells[rows[i] * stride + column]] = 0

    same, work = spread(cells, 0), 3 * len(rows)
    for block in range(0, stride, LANES):
        differ, at = resize(cells, load(wastes, block) == spread(wastes, STRUCK)), 0
        while first_lane(differ == same) < LANES:
            if at == count:
                store(wastes, block, load(wastes, block) | resize(wastes, differ == same))
                break
            for _ in range(min(4, (count - at) // 2)):
                one, other = signed(pairs[at]) + block, signed(pairs[at + 1]) + block
                differ, at = differ | (load(cells, one) ^ load(cells, other)), at + 2
        work += 3 + at
    space.work += work


def shelve(space: Workspace) -> None:
    """Narrow the root to `space.rows`, and keep the table for every subset that comes later."""
    rows, place = space.rows, space.tables_used
    if has_room(space, space.root, len(rows)):
        narrow(space, space.root, rows)
    if space.tables_used > place:
        for i in range(len(rows)):
            space.shelf[rows[i]], space.shelf_row[rows[i]] = place, i


@step
def _from_shelf(space: Workspace, table: Table, rows: Rows) -> tuple[Table, Rows]:
    """A shelf in place of the table, if one is smaller and has all these secrets."""
    place = space.shelf[table.words[rows[0]]]
    if place == NO_SHELF or len(space.tables[place].cells) >= len(table.cells):
        return table, rows
    moved = space.numbers[space.numbers_used :][: len(rows)]
    for i in range(len(rows)):
        secret = table.words[rows[i]]
        if space.shelf[secret] != place:
            return table, rows
        moved[i] = space.shelf_row[secret]
    space.numbers_used += len(rows)
    return space.tables[place], moved


@step
def _blocks(columns: int) -> int:
    return (columns + LANES - 1) // LANES


@step
def _fits(space: Workspace, size: int, count: int) -> bool:
    wanted = space.cells_used + (size * _blocks(count) * LANES << space.root.wide)
    space.cells_wanted = max(space.cells_wanted, wanted)
    return bool(wanted <= len(space.cells))


@step
def _push_table(space: Workspace, size: int, count: int, legal: Bits, key: Key) -> Table:
    """A table that has yet to be filled. Its numbers go above the list of its columns."""
    table: Table = space.tables[space.tables_used]
    blocks = _blocks(count)
    table.wide, table.stride, table.legal, table.key = space.root.wide, blocks * LANES, legal, key
    table.cells = space.cells[space.cells_used :][: size * table.stride << table.wide]
    table.place, table.columns = space.tables_used, space.numbers[space.numbers_used :][:count]
    numbers = space.numbers[space.numbers_used + count :]
    table.words, table.kinds = numbers[:count], numbers[count : count + blocks]
    table.most = numbers[count + blocks : count + 2 * blocks]
    space.tables_used += 1
    space.cells_used += len(table.cells)
    space.numbers_used += 2 * (count + blocks)
    return table


@step
def _pack(
    space: Workspace, source: Table, size: int, count: int, legal: Bits, key: Key
) -> tuple[Table, Rows]:
    """Push a table of the `count` columns listed just above the stack. The secrets are first."""
    columns = space.numbers[space.numbers_used :][:count]
    table = _push_table(space, size, count, legal, key)
    if source.wide:
        _copy(
            view(space.shorts, source.cells),
            source.stride,
            size,
            columns,
            view(space.shorts, table.cells),
        )
    elif 6 * count > source.stride:
        _copy_by_fours(source, size, columns, table, view(space.numbers, space.block))
    else:
        _copy(source.cells, source.stride, size, columns, table.cells)
    for block in range(len(table.kinds)):
        kinds = most = 0
        for i in range(block * LANES, min(count, (block + 1) * LANES)):
            column = columns[i]
            table.words[i] = source.words[column]
            kinds = max(kinds, source.kinds[column // LANES])
            most = max(most, source.most[column // LANES])
        table.kinds[block], table.most[block] = kinds, most
    rows = space.numbers[space.numbers_used :][:size]
    for row in range(size):
        rows[row] = row
    space.numbers_used += size
    space.work += 100 + 2 * count + size * min(count // 3, (count + source.stride) // 20)
    return table, rows


@step
def _copy_by_fours(old: Table, size: int, columns: Numbers, new: Table, scratch: Any) -> None:
    """Moving one cell costs as much as moving four, so rows are joined first and parted after."""
    joined, moved, byte = scratch[: old.stride], scratch[old.stride :], spread(scratch, 8)
    for i in range(len(columns), new.stride):
        moved[i] = 0
    for first in range(0, size, 4):
        for at in range(0, old.stride, LANES):
            four = spread(scratch, 0)
            for i in range(4):
                start = columns[min(first + 3 - i, size - 1)] * old.stride
                four = four << byte | widen(scratch, load(old.cells, start + at))
            store(joined, at, four)
        for i in range(len(columns)):
            moved[i] = joined[columns[i]]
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
            copy[i] = source[columns[i]]
        for i in range(len(columns), stride):
            copy[i] = 0
