"""Families: secrets that differ in one place only, such as `_ight`. They make games long."""

from wordwit.proof.exact.bounds import count_wastes
from wordwit.proof.exact.lanes import LANES, load, lowest
from wordwit.proof.exact.state import NEVER, NO_GUESS, Bounds, Rows, Table, Workspace, index
from wordwit.proof.jit import step


@step
def largest_family(space: Workspace, table: Table, rows: Rows, place: int) -> int:
    """The size of the largest that varies at this place. Its rows go just above the stack."""
    families, sizes = space.families[place], space.by_family
    largest = most = 0
    for row in rows:
        family = families[index(table.words[index(row)])]
        sizes[index(family)] += 1
        if sizes[index(family)] > most:
            largest, most = family, most + 1
    members, count = space.numbers[space.status.numbers_used :], 0
    for row in rows:
        family = families[index(table.words[index(row)])]
        sizes[index(family)] = 0
        members[index(count)] = row
        count += family == largest
    space.status.work += 5 + 2 * len(rows)
    return count


@step
def is_family(space: Workspace, table: Table, rows: Rows) -> bool:
    for place in range(len(space.families)):
        families, count = space.families[place], 1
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
    wastes = space.shorts[space.status.shorts_used :][: table.stride]
    count_wastes(space, table, rows, size, wastes)
    for row in rows:
        wastes[row] += 1  # now each is one more than its repeats
    for column in range(0, table.stride, LANES):
        least = min(least, lowest(load(wastes, column)))
    parted, total, left = size - least, 0, size
    if size - 1 > parted * (tries - 1):
        return Bounds(NEVER, NEVER, NO_GUESS)
    while left > 0:
        total, left = total + left, left - parted
    return Bounds(min(total, NEVER - 1), NEVER, NO_GUESS)
