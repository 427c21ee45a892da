"""The groups that a guess splits a set of secrets into, and their bounds."""

from typing import Any

from wordwit.proof.kernels.bounds import best_case, first_bound
from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.legal import legal_key
from wordwit.proof.kernels.memo import expect, key_of, recall
from wordwit.proof.kernels.records import Span
from wordwit.proof.kernels.stacks import read_replies
from wordwit.proof.kernels.state import (
    NEVER,
    UNLIMITED,
    Group,
    Rows,
    Table,
    Workspace,
)

# A set this small is quicker to settle than to find in the memo.
TINY = 4
AHEAD = 6  # groups whose entries in the memo are on their way at once


@step
def split(
    space: Workspace, table: Table, rows: Rows, column: int, tries: int
) -> tuple[int, Span[Group]]:
    """Push the groups of three or more on the stacks, largest first, and return them.

    Also returns what is settled already: the guess itself, and the groups of one or two.
    """
    groups = space.groups[space.groups_used :]
    replies, sizes = read_replies(space, table, rows, column), space.by_reply
    ones = twos = threes = 0  # groups of at least that many
    for i in range(len(rows)):
        size = sizes[replies[i]] = sizes[replies[i]] + 1
        groups[threes].start = replies[i]
        ones += (size == 1) & (rows[i] != column)
        twos += size == 2
        threes += size == 3
    groups = groups[:threes]
    _sort_by_size(space, groups)
    _deal(space, groups, rows, tries - 1)
    space.groups_used += threes
    space.work += 50 + 6 * len(rows)
    singles, pairs = ones - twos, twos - threes
    return len(rows) + singles * best_case(1, tries - 1) + pairs * best_case(2, tries - 1), groups


@step
def _deal(space: Workspace, groups: Span[Group], rows: Rows, tries: int) -> None:
    """Push each group's rows. The others go just above the stack, which spares a branch."""
    places, replies, numbers = space.by_reply, space.replies, space.numbers
    start = space.numbers_used
    # From here a listed group's entry is minus the place for its next row, less one.
    for i in range(len(groups)):
        group = groups[i]
        places[group.start] = -start - 1
        group.start, start = start, start + group.size
        group.lower, group.upper, group.price = best_case(group.size, tries), NEVER, 0
        group.study.is_open = False
    space.numbers_used = start
    for i in range(len(rows)):
        place = places[replies[i]]
        numbers[-place - 1 if place < 0 else start] = rows[i]
        places[replies[i]] = place - 1
    for i in range(len(rows)):
        places[replies[i]] = 0


@step
def _sort_by_size(space: Workspace, groups: Span[Group]) -> None:
    """An insertion sort of groups that so far hold only their reply, in `start`."""
    for i in range(len(groups)):
        reply, at = groups[i].start, i
        size = space.by_reply[reply]
        while at > 0 and groups[at - 1].size < size:
            groups[at].start, groups[at].size = groups[at - 1].start, groups[at - 1].size
            at -= 1
        groups[at].start, groups[at].size = reply, size


@step
def rows_of(space: Workspace, group: Any) -> Rows:
    return space.numbers[group.start : group.start + group.size]


@step
def recall_groups(
    space: Workspace,
    table: Table,
    groups: Span[Group],
    played: int,
    tries: int,
    target: int,
    room: int,
) -> None:
    """Give the groups their crowding, then the memo's bounds until they add up to the target."""
    for i in range(len(groups)):
        group = groups[i]
        group.lower = max(group.lower, first_bound(group.size, group.size - room))
    lower, keyed = add_up(groups)[0], 0
    for i in range(len(groups)):
        group = groups[i]
        if lower >= target or group.size <= TINY:
            break
        while keyed < min(i + AHEAD, len(groups)) and groups[keyed].size > TINY:
            rows = rows_of(space, groups[keyed])
            legal = legal_key(space, table, rows, played)
            groups[keyed].key = key_of(space, table, rows, legal, tries)
            expect(space, groups[keyed].key)
            keyed += 1
        known, _ = recall(space, group.key)
        lower += max(0, known.lower - group.lower)
        group.lower, group.upper = max(group.lower, known.lower), known.upper
        space.work += 30


@step
def add_up(groups: Span[Group]) -> tuple[int, int, int]:
    """The sums of the lower and of the upper bounds, and the size of the groups still open."""
    lower = upper = open_size = 0
    for i in range(len(groups)):
        group = groups[i]
        lower += group.lower
        upper += group.upper
        open_size += group.size * (group.lower < group.upper)
    return lower, upper, open_size


@step
def cheapest(groups: Span[Group]) -> int:
    """The place of the open group with the lowest price, if any. Of equals, the smallest."""
    chosen, least = 0, UNLIMITED
    for i in range(len(groups)):
        if groups[i].lower < groups[i].upper and groups[i].price <= least:
            chosen, least = i, groups[i].price
    return chosen


@step
def share_of(space: Workspace, gap: int, size: int, open_size: int) -> int:
    """How much to ask of a group at once: half its part by size, but enough to be worth a visit.

    Its price climbs steeply, so a long step may cost more than the whole gap would elsewhere. With
    few kinds of reply games are long, gaps are wide, and it climbs more slowly.
    """
    least = 6 * size // max(space.kinds, 48)
    return min(gap, 1 + max(gap * size // (2 * open_size), least))
