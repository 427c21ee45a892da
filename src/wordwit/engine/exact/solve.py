"""The search: branch and bound over guesses, with a target passed down.

A step that is given a `target` works until it has the exact total or a lower bound of at least
the target. One that is narrow or paused may end sooner, but the bounds it returns are still true.
"""

from typing import Any

from wordwit.engine.exact.bounds import count_wastes, estimate, next_guess, try_secrets, waste_limit
from wordwit.engine.exact.groups import TINY, add_up, recall_groups, rows_of, split
from wordwit.engine.exact.legal import forbids_more, legal_key
from wordwit.engine.exact.memo import UNKNOWN, key_of, recall, remember
from wordwit.engine.exact.packing import restrict
from wordwit.engine.exact.state import (
    ESTIMATE,
    EVERY_GUESS,
    NEVER,
    NO_GUESS,
    Bounds,
    Rows,
    Table,
    Workspace,
    combine,
    has_room,
    must_pause,
    stack_tops,
    unwind,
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

    `played` is the word whose reply left this set, if the rule has yet to be applied to it.
    `forced` is the column to guess, if there is no choice.
    """
    status, size = space.status, len(rows)
    status.nodes += 1
    status.work += 100
    if not has_room(space, table, size):
        return Bounds(0, NEVER, NO_GUESS)
    if forced != NO_GUESS:
        return _try_guess(space, table, rows, forced, tries, target, breadth)

    # Step 1. Look in the memo.
    legal = legal_key(space, table, rows, played)
    key = key_of(space, table, rows, legal, tries)
    known, searched = recall(space.memo, key) if size > 2 else (Bounds(0, NEVER, NO_GUESS), UNKNOWN)

    # Step 2. Most small sets have a secret that tells the others apart.
    if searched == UNKNOWN and not _settled(known, target):
        known = combine(known, try_secrets(space, table, rows, tries))
        if size > TINY and known.lower == known.upper:
            remember(space, key, size, known, searched)
    if _settled(known, target) or breadth <= searched:
        return known

    # Step 3. Drop the guesses that the rule now forbids.
    tops = stack_tops(status)
    if played != NO_GUESS and forbids_more(space, table, legal):
        table, rows = restrict(space, table, rows, played, legal)

    # Step 4. Bound the total by the guess that makes most groups.
    if searched == UNKNOWN and not status.cramped:
        known = combine(known, estimate(space, table, rows, tries, target))
        if known.lower < target:
            searched = ESTIMATE

    # Step 5. Try guesses in depth.
    if breadth > ESTIMATE and not _settled(known, target) and not must_pause(space):
        known = _try_guesses(space, table, rows, known, tries, target, breadth)
        if breadth < EVERY_GUESS and known.upper < target and not must_pause(space):
            searched = breadth

    remember(space, key, size, known, searched)
    unwind(status, tops)
    return known


@step
def _settled(known: Bounds, target: int) -> bool:
    return known.lower >= min(target, known.upper)


@inlined
def _try_guesses(
    space: Workspace, table: Table, rows: Rows, known: Bounds, tries: int, target: int, breadth: int
) -> Bounds:
    """Try guesses in order of waste, until the rest waste too much to matter."""
    status, size = space.status, len(rows)
    wastes = space.shorts[status.shorts_used : status.shorts_used + table.stride]
    status.shorts_used += table.stride
    count_wastes(space, table, rows, waste_limit(size, min(target, known.upper)), wastes)
    lower, waste, column = NEVER, whole(0), whole(NO_GUESS)
    for _ in range(breadth):
        to_beat = min(target, known.upper)
        waste, column = next_guess(wastes, waste, column, waste_limit(size, to_beat))
        if column == NO_GUESS:
            break
        found = _try_guess(space, table, rows, column, tries, to_beat, breadth)
        lower = min(lower, found.lower)
        known = combine(known, Bounds(0, found.upper, found.guess))
        if known.lower == known.upper or must_pause(space):
            break
    if waste < size:  # the guesses not tried waste at least as much as the last
        lower = min(lower, 2 * size - 1 + waste)
    return Bounds(max(known.lower, min(lower, known.upper)), known.upper, known.guess)


@inlined
def _try_guess(
    space: Workspace, table: Table, rows: Rows, column: int, tries: int, target: int, breadth: int
) -> Bounds:
    """Bound the total after one guess. Every group is estimated before any is searched."""
    tops, guess = stack_tops(space.status), whole(table.words[column])
    settled, groups = split(space, table, rows, column, tries)
    recall_groups(space, table, groups, guess, tries - 1, target - settled)
    reach = whole(ESTIMATE)
    while _tighten(space, table, groups, guess, tries - 1, target - settled, reach):
        if reach == breadth and breadth < EVERY_GUESS:
            break
        reach = breadth
    lower, upper, _ = add_up(groups)
    unwind(space.status, tops)
    return Bounds(min(settled + lower, NEVER), min(settled + upper, NEVER), guess)


@inlined
def _tighten(
    space: Workspace, table: Table, groups: Any, played: int, tries: int, target: int, breadth: int
) -> bool:
    """One round of work on the open groups, largest first. Might another round help?"""
    lower, upper, open_size = add_up(groups)
    gap, worked = target - lower, False
    for i in range(len(groups)):
        group = groups[i]
        if gap <= 0 or must_pause(space):
            return False
        if group.lower < group.upper:
            # Raising every group's bound a little is far cheaper than raising one a lot.
            sharing = breadth == EVERY_GUESS and upper > target
            share = _share(gap, group.size, open_size) if sharing else gap
            rows, free = rows_of(space, group), whole(NO_GUESS)
            found = solve(space, table, rows, played, free, tries, group.lower + share, breadth)
            # A narrow search cannot prove much, so it goes by the strategy that it found.
            reached = found.upper if ESTIMATE < breadth < EVERY_GUESS else found.lower
            gap -= max(0, reached - group.lower)
            group.lower, group.upper = max(group.lower, found.lower), min(group.upper, found.upper)
            open_size -= group.size
            worked = True
    return worked


@step
def _share(gap: int, size: int, open_size: int) -> int:
    """Half as much again as a group's part by size, since large groups gain most easily."""
    return min(gap, 1 + 3 * gap * size // (2 * open_size))
