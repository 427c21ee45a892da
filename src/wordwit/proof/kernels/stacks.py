"""The small steps that every other one uses."""

from typing import Any

from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.spans import view
from wordwit.proof.kernels.state import (
    LANES,
    NUMBERS_FOR_SET,
    Bounds,
    Numbers,
    Rows,
    Table,
    Workspace,
)


@step
def combine(old: Bounds, new: Bounds) -> Bounds:
    better = new if new.upper < old.upper else old
    return Bounds(max(old.lower, new.lower), better.upper, better.guess)


@step
def must_pause(space: Workspace) -> bool:
    return space.work >= space.work_limit or space.stopped or space.cramped or space.memo_room < 0


@step
def read_replies(space: Workspace, table: Table, rows: Rows, column: int) -> Numbers:
    """One guess's replies. They lie far apart, so a loop of their own fetches many at once."""
    replies, stride = space.replies[: len(rows)], table.stride
    if table.wide:
        _gather(view(space.shorts, table.cells)[column:], stride, rows, replies)
    else:
        _gather(table.cells[column:], stride, rows, replies)
    return replies


@step
def _gather(cells: Any, stride: int, rows: Rows, replies: Numbers) -> None:
    for i in range(len(rows)):
        replies[i] = cells[rows[i] * stride]


@step
def has_room(space: Workspace, table: Table, size: int) -> bool:
    """Can the stacks hold what one set pushes on them? Packing checks for its own cells."""
    if (
        space.numbers_used + NUMBERS_FOR_SET * (space.root.stride + size) > len(space.numbers)
        or space.bits_used + 2 * len(table.legal) > len(space.bits)
        or space.shorts_used + space.root.stride + LANES > len(space.shorts)
        or space.groups_used + size > len(space.groups)
        or space.tables_used + 2 > len(space.tables)
    ):
        space.cramped = True
    return not space.cramped


@step
def stack_tops(space: Workspace) -> tuple[int, ...]:
    tables = space.tables_used, space.cells_used, space.bits_used
    return (*tables, space.numbers_used, space.shorts_used, space.groups_used)


@step
def unwind(space: Workspace, tops: tuple[int, ...]) -> None:
    space.tables_used, space.cells_used, space.bits_used = tops[:3]
    space.numbers_used, space.shorts_used, space.groups_used = tops[3:]
