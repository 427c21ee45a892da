"""Families: secrets that differ in one place only, such as `_ight`. They make games long."""

from wordwit.proof.kernels.bounds import count_wastes
from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import load, lowest
from wordwit.proof.kernels.state import (
    LANES,
    NEVER,
    NO_GUESS,
    Bounds,
    Numbers,
    Rows,
    Table,
    Workspace,
)


@step
def _families_at(space: Workspace, place: int) -> Numbers:
    return space.families[place * len(space.replies) :]


@step
def largest_family(space: Workspace, table: Table, rows: Rows, place: int) -> int:
    """The size of the largest that varies at this place. Its rows go just above the stack."""
    families, sizes = _families_at(space, place), space.by_family
    largest = most = 0
    for i in range(len(rows)):
        family = families[table.words[rows[i]]]
        sizes[family] += 1
        if sizes[family] > most:
            largest, most = family, most + 1
    members, count = space.numbers[space.numbers_used :], 0
    for i in range(len(rows)):
        family = families[table.words[rows[i]]]
        sizes[family] = 0
        members[count] = rows[i]
        count += family == largest
    space.work += 5 + 2 * len(rows)
    return count


@step
def is_family(space: Workspace, table: Table, rows: Rows) -> bool:
    for place in range(space.spelling.length):
        families, count = _families_at(space, place), 1
        family = families[table.words[rows[0]]]
        while count < len(rows) and families[table.words[rows[count]]] == family:
            count += 1
        if count == len(rows):
            return True
    return False


@step
def family_bound(space: Workspace, table: Table, rows: Rows, tries: int) -> Bounds:
    """A guess parts a few members from the rest, each alone, and no more from any smaller set.

    So the rest all take the next guess, all but that many the one after, and so on.
    """
    size = least = len(rows)
    wastes = space.shorts[space.shorts_used :][: table.stride]
    count_wastes(space, table, rows, size, wastes)
    for i in range(len(rows)):
        wastes[rows[i]] += 1  # now each is one more than its repeats
    for column in range(0, table.stride, LANES):
        least = min(least, lowest(load(wastes, column)))
    parted, total, left = size - least, 0, size
    if size - 1 > parted * (tries - 1):
        return Bounds(NEVER, NEVER, NO_GUESS)
    while left > 0:
        total, left = total + left, left - parted
    return Bounds(min(total, NEVER - 1), NEVER, NO_GUESS)
