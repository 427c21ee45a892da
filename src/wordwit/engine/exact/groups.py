"""Splitting a set of secrets by the replies to a guess."""

from typing import Any

from wordwit.engine.exact.bounds import floor
from wordwit.engine.exact.state import NEVER, Rows, Table, Workspace, reply_at
from wordwit.engine.exact.steps import inlined, step


@step
def split(space: Workspace, table: Table, rows: Rows, column: int, tries: int) -> tuple[int, Any]:
    """Push the groups of three or more on the stacks, largest first, and return them.

    Also returns what is settled already: the guess itself, and the groups of one or two.
    """
    status, sizes, replies = space.status, space.by_reply, space.replies
    groups = space.groups[status.groups_used :]
    count = 0
    for i, row in enumerate(rows):
        reply = replies[i] = reply_at(table, row, column)
        sizes[reply] += 1
        groups[count].start = reply
        count += sizes[reply] == 3
    groups = groups[:count]
    _sort_by_size(space, groups)

    # From here a large group's entry in `sizes` is minus the place for its next row, less one.
    for group in groups:
        sizes[group.start] = -status.numbers_used - 1
        group.start = status.numbers_used
        group.lower, group.upper = floor(group.size, tries - 1), NEVER
        status.numbers_used += group.size
    settled = len(rows)
    for i, row in enumerate(rows):
        size = sizes[replies[i]]
        if size < 0:
            space.numbers[-size - 1] = row
            sizes[replies[i]] -= 1
        elif size > 0:
            settled += 0 if row == column else floor(size, tries - 1)
            sizes[replies[i]] = 0
    for i in range(len(rows)):
        sizes[replies[i]] = 0
    status.groups_used += count
    status.work += 50 + 6 * len(rows)
    return settled, groups


@step
def _sort_by_size(space: Workspace, groups: Any) -> None:
    """An insertion sort of groups that so far hold only their reply, in `start`."""
    for i in range(len(groups)):
        reply, at = groups[i].start, i
        size = space.by_reply[reply]
        while at > 0 and groups[at - 1].size < size:
            groups[at].start, groups[at].size = groups[at - 1].start, groups[at - 1].size
            at -= 1
        groups[at].start, groups[at].size = reply, size


@inlined
def rows_of(space: Workspace, group: Any) -> Rows:
    return space.numbers[group.start : group.start + group.size]
