"""Lower bounds that need no search.

Of the secrets in a group, at most one is found by the next guess and the others take at least two
more. Summed over the groups, a guess costs n secrets at least 2n - 1 + waste, where its *waste*
is its repeats, and 1 more if it cannot be the secret. This is the *first bound*.
"""

from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import first_lane, load, lowest, spread, store
from wordwit.proof.kernels.repeats import count_repeats, repeats_of
from wordwit.proof.kernels.state import (
    LANES,
    NEVER,
    NO_GUESS,
    Bounds,
    Numbers,
    Rows,
    Shorts,
    Table,
    Workspace,
)


@step
def first_bound(size: int, waste: int) -> int:
    return 2 * size - 1 + waste


@step
def best_case(size: int, tries: int) -> int:
    """The total if some secret wastes nothing."""
    return NEVER if tries < min(size, 2) else first_bound(size, 0)


@step
def is_small(space: Workspace, size: int) -> bool:
    """Has a secret a fair chance of telling the others apart? Pairs multiply as with birthdays."""
    return bool(size * size <= 4 * space.kinds)


@step
def try_secrets(space: Workspace, table: Table, rows: Rows, tries: int) -> Bounds:
    """Look for a secret that wastes at most 1. No other guess does better, under any rule."""
    size = len(rows)
    if size <= 2 or tries < 2:
        return Bounds(best_case(size, tries), best_case(size, tries), table.words[rows[0]])
    if tries > 2 and not is_small(space, size):
        return Bounds(best_case(size, tries), NEVER, NO_GUESS)
    least, best = min(2, tries - 1), NO_GUESS
    for i in range(len(rows)):
        waste = repeats_of(space, table, rows, rows[i])
        if waste < least:
            least, best = waste, table.words[rows[i]]
            if waste == 0:
                break
    lower = first_bound(size, min(least, 1))
    return Bounds(lower, NEVER if best == NO_GUESS else lower, best)


@step
def estimate(space: Workspace, table: Table, rows: Rows, tries: int, target: int) -> Bounds:
    """The bound from the least waste, or `target` if that is lower. It follows `try_secrets`."""
    size = len(rows)
    wastes = space.shorts[space.shorts_used :]
    least, best, passed = waste_limit(size, target), NO_GUESS, 0
    if tries == 2:  # any repeat would lose a game, so the secrets have had their chance
        least, passed = 2, size
    for column in range(0, table.stride, LANES):
        # Only a secret can waste nothing, and those of a small set have been tried.
        if least <= (passed == size or is_small(space, size)):
            break
        passed = _count_block(space, table, rows, passed, column, least, wastes)
        waste = lowest(load(wastes, column))
        if waste < least:
            least, best = waste, column + first_lane(load(wastes, column) == spread(wastes, waste))
    lower = first_bound(size, least)
    if best != NO_GUESS and repeats_of(space, table, rows, best) < 2:
        return Bounds(lower, lower, table.words[best])  # no group is more than a pair
    return Bounds(NEVER if tries == 2 else lower, NEVER, NO_GUESS)


@step
def waste_limit(size: int, target: int) -> int:
    """A guess that wastes this much cannot beat the target, or tells no secrets apart."""
    return min(size, target - first_bound(size, 0))


@step
def count_wastes(space: Workspace, table: Table, rows: Rows, limit: int, wastes: Shorts) -> None:
    """The waste of every guess. It is exact below `limit`, and at least `limit` otherwise."""
    passed = 0
    for column in range(0, table.stride, LANES):
        passed = _count_block(space, table, rows, passed, column, limit, wastes)


@step
def _count_block(
    space: Workspace, table: Table, rows: Rows, passed: int, column: int, limit: int, wastes: Shorts
) -> int:
    """The same for one block. Takes and returns the number of secrets in the blocks so far."""
    first = passed
    while passed < len(rows) and rows[passed] < column + LANES:
        passed += 1
    count_repeats(space, table, rows, column, limit - (passed == first), wastes[column:])
    store(wastes, column, load(wastes, column) + spread(wastes, 1))
    for i in range(first, passed):
        wastes[rows[i]] -= 1
    return passed


@step
def next_guess(wastes: Shorts, waste: int, column: int, limit: int) -> tuple[int, int]:
    """The waste and column that come after these, least waste first. Ends with waste `limit`."""
    column += 1
    while waste < limit:
        column = find_column(wastes, waste, column)
        if column != NO_GUESS:
            return waste, column
        waste, column = waste + 1, 0
    return limit, NO_GUESS


@step
def find_column(numbers: Shorts | Numbers, number: int, column: int) -> int:
    """The first from this one on that has the number, or NO_GUESS."""
    while column < len(numbers):
        # The last lanes may lie past the end.
        lane: int = first_lane(load(numbers, column) == spread(numbers, number))
        column += lane
        if lane < LANES and column < len(numbers):
            return column
    return NO_GUESS
