"""Cores: small sets of secrets that cannot be won in so many tries.

A strategy for a set wins any subset, so every set that holds a core is lost too. Under the hard
rule a core is lost with certain hints in force, and so with any more, which only forbid guesses.

The latest core is `space.core`. A kept one lies in `space.cores` as a header and then its words,
and is on a list that belongs to one of those words, the most recently used first.
"""

from wordwit.proof.kernels.jit import signed, step
from wordwit.proof.kernels.lanes import first_lane, load, lowest, resize, spread, store
from wordwit.proof.kernels.legal import find_keeping, hints_of
from wordwit.proof.kernels.state import (
    CORE_HEADER,
    CORE_LISTS,
    HARD,
    LANES,
    STRUCK,
    TAGS,
    Rows,
    Shorts,
    Table,
    Workspace,
)

NEXT, TRIES, HINTS, SIZE = range(CORE_HEADER)
END = 0  # of a list
LONGEST_LIST = 64


@step
def note_core(space: Workspace, table: Table, rows: Rows, played: int) -> None:
    """Make these secrets the latest core. It lasts until the next one, unless it is kept."""
    if space.cores_used + CORE_HEADER + len(rows) > len(space.cores):
        space.cores_used = 1
        for i in range(len(space.core_lists)):
            space.core_lists[i] = END
    core = space.cores[space.cores_used + CORE_HEADER :][: len(rows)]
    for i in range(len(rows)):
        core[i] = table.words[rows[i]]
        if space.tags[TAGS * core[i]] > space.tags[TAGS * core[0]]:  # spreads the lists evenly
            core[0], core[i] = core[i], core[0]
    space.core, space.core_hints = core, hints_of(space, played, core[0])


@step
def keep_core(space: Workspace, tries: int) -> None:
    header, place = space.cores[space.cores_used :], _list_of(space.core[0], tries)
    header[NEXT], space.core_lists[place] = space.core_lists[place], space.cores_used
    header[TRIES], header[HINTS], header[SIZE] = tries, space.core_hints, len(space.core)
    space.cores_used += CORE_HEADER + len(space.core)


@step
def _list_of(word: int, tries: int) -> int:
    return word * CORE_LISTS + tries % CORE_LISTS


@step
def holds_core(space: Workspace, table: Table, rows: Rows, played: int, tries: int) -> bool:
    """Is a kept core among these secrets? If so, it becomes the latest."""
    found = False
    _mark(space, table, rows, 1)
    for i in range(len(rows)):
        place = _list_of(table.words[rows[i]], tries)
        if space.core_lists[place] != END and _finds_in_list(space, place, played, tries):
            found = True
            break
    _mark(space, table, rows, 0)
    space.work += 3 * len(rows)
    return found


@step
def _mark(space: Workspace, table: Table, rows: Rows, mark: int) -> None:
    for i in range(len(rows)):
        space.by_secret[table.words[rows[i]]] = mark


@step
def _finds_in_list(space: Workspace, place: int, played: int, tries: int) -> bool:
    cores, before, at = space.cores, END, space.core_lists[place]
    for _ in range(LONGEST_LIST):
        core, marked = cores[at + CORE_HEADER :][: cores[at + SIZE]], 1
        while marked < len(core) and space.by_secret[core[marked]]:
            marked += 1
        space.work += 2 + marked
        fits = marked == len(core) and cores[at + TRIES] == tries
        if fits and not cores[at + HINTS] & ~hints_of(space, played, core[0]):
            space.core, space.core_hints = core, cores[at + HINTS]
            if before != END:
                cores[before + NEXT], cores[at + NEXT] = cores[at + NEXT], space.core_lists[place]
                space.core_lists[place] = at
            return True
        before, at = at, cores[at + NEXT]
        if at == END:
            break
    return False


@step
def add_core(space: Workspace, table: Table, rows: Rows, union: Rows, size: int) -> int:
    """Add the latest core to the first `size` of `union`, a subset of `rows`. Returns the new size.

    The core's own rows go just above the stack.
    """
    own, in_union, in_core = space.numbers[space.numbers_used :], 1, 2
    _mark(space, table, union[:size], in_union)
    for i in range(len(space.core)):
        space.by_secret[space.core[i]] |= in_core
    size = owned = 0
    for i in range(len(rows)):
        mark = space.by_secret[table.words[rows[i]]]
        if mark:
            union[size], own[owned] = rows[i], rows[i]
            size, owned = size + 1, owned + (mark >= in_core)
    _mark(space, table, union[:size], 0)
    space.work += 2 * len(rows)
    return size


@step
def strike_keepers(space: Workspace, table: Table, core: Rows, wastes: Shorts) -> None:
    """Strike out every guess that keeps the latest core in one group, and keeps its hints."""
    cells, stride, same = table.cells, table.stride, spread(table.cells, 0)
    hinted = space.rule == HARD and space.core_hints != 0
    legal = space.bits[space.bits_used :][: len(table.legal)]
    if hinted:
        find_keeping(space, space.core[0], space.core_hints, legal)
    for column in range(0, stride, LANES):
        own = load(wastes, column)
        space.work += 4
        if lowest(own) == STRUCK:
            continue
        first = load(cells, core[0] * stride + column)
        parted = resize(cells, own == spread(wastes, STRUCK))
        for i in range(1, len(core)):
            parted = parted | (first ^ load(cells, core[i] * stride + column))
        space.work += 4 + 2 * len(core)
        if not hinted:
            store(wastes, column, own | resize(wastes, parted == same))
        elif first_lane(parted == same) < LANES:
            store(space.block, 0, parted)
            for lane in range(min(LANES, len(table.words) - column)):
                word = table.words[column + lane]
                keeps = signed(legal[word >> 6]) >> (word & 63) & (space.block[lane] == 0)
                wastes[column + lane] |= -keeps
            space.work += LANES // 3
