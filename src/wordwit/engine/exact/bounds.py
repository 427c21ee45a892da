"""Lower bounds that need no search.

Of the secrets in a group, at most one is found by the next guess and the others take at least two
more. Summed over the groups, a guess costs n secrets at least 2n - 1 + waste, where its *waste*
is its repeats, and 1 more if it cannot be the secret.
"""

from wordwit.engine.exact.lanes import LANES, load, lowest, spread, store
from wordwit.engine.exact.repeats import count_block, repeats_of
from wordwit.engine.exact.state import NEVER, NO_GUESS, Bounds, Rows, Shorts, Table, Workspace
from wordwit.engine.exact.steps import step, whole


@step
def floor(size: int, tries: int) -> int:
    """The total if some secret tells all the others apart."""
    return NEVER if tries < min(size, 2) else 2 * size - 1


@step
def try_secrets(space: Workspace, table: Table, rows: Rows, tries: int) -> tuple[Bounds, int]:
    """The bounds that guessing a possible secret gives, under any rule, and its least waste."""
    size = len(rows)
    if size <= 2 or tries < 2:
        return Bounds(floor(size, tries), floor(size, tries), whole(table.words[rows[0]])), 0
    # With two tries left, any repeat loses a game.
    least, best = (1 if tries == 2 else size), NO_GUESS
    for row in rows:
        waste = repeats_of(space, table, rows, whole(row), least)
        if waste < least:
            least, best = waste, table.words[row]
            if waste == 0:
                break
    lower = 2 * size - 1 + min(least, 1)
    if best != NO_GUESS and least <= 1:  # no group is more than a pair, so the bound is met
        return Bounds(lower, lower, best), least
    return Bounds(lower, NEVER, NO_GUESS), least


@step
def estimate(
    space: Workspace, table: Table, rows: Rows, tries: int, secrets_waste: int, target: int
) -> Bounds:
    """The bound of the guess with least waste, or `target` if that is lower."""
    size = len(rows)
    counts = space.shorts[space.status.shorts_used :]
    fewest = 1 if tries == 2 else min(secrets_waste - 1, target - 2 * size)
    best = NO_GUESS
    for column in range(0, table.stride, LANES):
        repeats = count_block(space, table, rows, column, fewest, counts)
        if repeats < fewest:
            fewest, best = repeats, column
            while counts[best - column] != repeats:
                best += 1
            if repeats == 0:
                break
    lower = 2 * size + fewest
    if best != NO_GUESS and fewest <= 1:
        return Bounds(lower, lower, whole(table.words[best]))
    return Bounds(NEVER if tries == 2 else lower, NEVER, NO_GUESS)


@step
def count_waste(space: Workspace, table: Table, rows: Rows, limit: int, wastes: Shorts) -> None:
    """The waste of every guess. It is exact below `limit`, and at least `limit` otherwise."""
    for column in range(0, table.stride, LANES):
        count_block(space, table, rows, column, limit, wastes[column:])
        store(wastes, column, load(wastes, column) - spread(wastes, -1))
    for row in rows:
        wastes[row] -= 1


@step
def next_guess(wastes: Shorts, waste: int, column: int, limit: int) -> tuple[int, int]:
    """The waste and column that come after these, least waste first. Ends with waste `limit`."""
    column += 1
    while waste < limit:
        while column < len(wastes):
            if column % LANES == 0 and lowest(load(wastes, column) - spread(wastes, waste)):
                column += LANES
            elif wastes[column] == waste:
                return waste, column
            else:
                column += 1
        waste, column = waste + 1, 0
    return limit, NO_GUESS
