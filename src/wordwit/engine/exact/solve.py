"""The search: branch and bound over guesses, with a target passed down.

A step that is given a `target` works until it has the exact total or a lower bound of at least
the target. One that is narrow or paused may end sooner, but what it returns is still true.
"""

from typing import Any

from wordwit.engine.exact.bounds import count_waste, estimate, next_guess, try_secrets
from wordwit.engine.exact.groups import rows_of, split
from wordwit.engine.exact.legal import key_of_columns, legal_columns, pack
from wordwit.engine.exact.memo import UNKNOWN, key_of, recall, remember
from wordwit.engine.exact.state import (
    ANY,
    ESTIMATE,
    EVERY_GUESS,
    NEVER,
    NO_GUESS,
    Bounds,
    Rows,
    Table,
    Workspace,
    must_pause,
)
from wordwit.engine.exact.steps import BORROWING, inlined, step, whole
from wordwit.engine.jit import kernel


@kernel(**BORROWING)
def solve(
    space: Workspace,
    table: Table,
    rows: Rows,
    played: int,
    forced: int,
    tries: int,
    target: int,
    breadth: int,
) -> Bounds:
    """Bound the total for a set of secrets.

    `played` is the column whose reply left this set, if the rule has yet to be applied to it.
    `forced` is the column to guess, if there is no choice.
    """
    status, size = space.status, len(rows)
    status.nodes += 1
    if not _has_room(space, table, size):
        return Bounds(0, NEVER, NO_GUESS)
    marks = _stack_marks(status)
    known, searched, key = Bounds(0, NEVER, NO_GUESS), UNKNOWN, table.key
    if forced == NO_GUESS:
        table, rows, key, known, searched = _prepare(space, table, rows, played, tries, target)
        if breadth <= searched or known.lower >= min(target, known.upper) or must_pause(space):
            _unwind(status, marks)
            return known

    lower, upper, guess = NEVER, known.upper, known.guess
    wastes = space.shorts[status.shorts_used : status.shorts_used + table.stride]
    status.shorts_used += table.stride
    waste, column, least = 0, forced, 2 * size - 1
    if forced == NO_GUESS:
        count_waste(space, table, rows, _waste_limit(size, min(target, upper)), wastes)
    for _ in range(breadth if forced == NO_GUESS else 1):
        if forced == NO_GUESS:
            waste, column = next_guess(
                wastes, waste, column, _waste_limit(size, min(target, upper))
            )
            if column == NO_GUESS:
                break
        low, high = _try_guess(space, table, rows, column, tries, min(target, upper), breadth)
        lower = min(lower, low)
        if high < upper:
            upper, guess = high, table.words[column]
        if must_pause(space):
            break

    if forced == NO_GUESS:
        # The guesses not tried waste at least as much as the last. At `size` they split nothing.
        untried = least + waste if waste < size else NEVER
        known = Bounds(max(known.lower, min(lower, untried, upper)), upper, guess)
        finished = breadth < EVERY_GUESS and upper < target and not must_pause(space)
        remember(space, key, size, known, breadth if finished else searched)
    else:
        known = Bounds(lower, upper, guess)
    _unwind(status, marks)
    return known


@step
def _waste_limit(size: int, target: int) -> int:
    """A guess that wastes this much cannot beat the target."""
    return min(size, target - (2 * size - 1))


@step
def _prepare(
    space: Workspace, table: Table, rows: Rows, played: int, tries: int, target: int
) -> tuple[Table, Rows, Any, Bounds, int]:
    """Apply the rule, and find what is known of the set without trying any guess in depth."""
    size, key = len(rows), table.key
    restricted = played != NO_GUESS and space.status.rule != ANY
    secrets_waste = UNKNOWN
    if size <= 4 or tries < 2 or restricted:
        known, secrets_waste = try_secrets(space, table, rows, tries)
        if known.lower >= min(target, known.upper):
            return table, rows, key, known, ESTIMATE
    columns = rows
    legal = table
    if restricted:
        columns = legal_columns(space, table, rows, played)
        restricted = len(columns) < len(table.words)
        if restricted:
            legal_key = key_of_columns(space, table, columns)
            legal = Table(
                table.cells, table.wide, table.stride, table.kinds, table.words, legal_key
            )
    key = key_of(space, legal, rows, tries)
    known, searched = recall(space.memo, key)
    if known.lower >= min(target, known.upper):
        return table, rows, key, known, searched
    if restricted:
        table, rows = pack(space, table, size, columns, legal.key)
        if space.status.cramped:
            return table, rows, key, known, searched
    if searched == UNKNOWN:
        first = Bounds(0, NEVER, NO_GUESS)
        if secrets_waste == UNKNOWN:
            first, secrets_waste = try_secrets(space, table, rows, tries)
        if first.lower < min(target, first.upper):
            first = estimate(space, table, rows, tries, secrets_waste, target)
        known = first
        if known.lower < target or known.lower == known.upper:
            searched = ESTIMATE
        remember(space, key, size, known, searched)
    return table, rows, key, known, searched


@inlined
def _try_guess(
    space: Workspace, table: Table, rows: Rows, column: int, tries: int, target: int, breadth: int
) -> tuple[int, int]:
    """Bound the total after one guess, by tightening all its groups before searching any."""
    marks = _stack_marks(space.status)
    settled, groups = split(space, table, rows, column, tries)
    lower = settled + _recall_groups(space, table, groups, tries - 1)
    expected = lower
    depth = whole(ESTIMATE)
    for _ in range(2):
        for i in range(len(groups)):
            group = groups[i]
            if expected >= target or must_pause(space):
                break
            if group.lower == group.upper:
                continue
            share = group.lower + target - expected
            found = solve(
                space,
                table,
                rows_of(space, group),
                column,
                whole(NO_GUESS),
                tries - 1,
                share,
                depth,
            )
            gained = max(0, found.lower - group.lower)
            lower += gained
            expected += gained if depth == ESTIMATE else found.upper - group.lower
            group.lower += gained
            group.upper = min(group.upper, found.upper)
        depth = breadth
    upper = settled
    for i in range(len(groups)):
        upper += groups[i].upper
    _unwind(space.status, marks)
    return min(lower, NEVER), min(upper, NEVER)


@step
def _recall_groups(space: Workspace, table: Table, groups: Any, tries: int) -> int:
    """Raise the groups' bounds to what the memo has, and return the sum of the lower ones."""
    lower = 0
    for group in groups:
        if group.size > 4:
            known, _ = recall(space.memo, key_of(space, table, rows_of(space, group), tries))
            group.lower = max(group.lower, known.lower)
            if space.status.rule == ANY:
                group.upper = known.upper
        lower += group.lower
    return lower


@step
def _has_room(space: Workspace, table: Table, size: int) -> bool:
    """Can the stacks hold all that one set pushes on them?"""
    status = space.status
    if (
        status.numbers_used + table.stride + 2 * size > len(space.numbers)
        or status.shorts_used + table.stride > len(space.shorts)
        or status.groups_used + size > len(space.groups)
    ):
        status.cramped = True
    return not status.cramped


@step
def _stack_marks(status: Any) -> tuple[int, int, int, int]:
    return status.numbers_used, status.shorts_used, status.cells_used, status.groups_used


@step
def _unwind(status: Any, marks: tuple[int, int, int, int]) -> None:
    status.numbers_used, status.shorts_used, status.cells_used, status.groups_used = marks
