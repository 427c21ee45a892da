"""The floors of a set: for each guess, a lower bound on the total that starts with it.

A large group is asked for a higher bound again and again. Its `Study` keeps its table and its
floors from one visit to the next, so that each tries only the guesses that are still in the way.
"""

from wordwit.proof.kernels.bounds import count_wastes, find_column, first_bound
from wordwit.proof.kernels.crowding import add_crowding, room_of
from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import load, lowest, spread
from wordwit.proof.kernels.packing import narrow, narrowing_work
from wordwit.proof.kernels.state import (
    LANES,
    NEVER,
    NO_GUESS,
    ROOT,
    UNLIMITED,
    Numbers,
    Rows,
    Study,
    Table,
    Workspace,
)


@step
def open_study(space: Workspace, study: Study, table: Table, rows: Rows) -> None:
    _move_study(space, study, table, rows)
    study.is_open, study.counted = True, 0
    study.patience = narrowing_work(space, table, len(rows))
    for column in range(table.stride):
        study.floors[column] = 0


@step
def narrow_study(space: Workspace, study: Study) -> None:
    old, floors = table_of(space, study), study.floors
    table, rows = narrow(space, old, study.rows)
    study.patience = UNLIMITED
    if table.place != old.place:
        _move_study(space, study, table, rows)
        for column in range(table.stride):
            listed = column < len(table.columns)
            study.floors[column] = floors[table.columns[column]] if listed else NEVER


@step
def _move_study(space: Workspace, study: Study, table: Table, rows: Rows) -> None:
    study.table, study.rows = table.place, rows
    study.floors = space.numbers[space.numbers_used :][: table.stride]
    space.numbers_used += table.stride


@step
def table_of(space: Workspace, study: Study) -> Table:
    if study.table == ROOT:
        return space.root
    place = study.table
    table: Table = space.tables[place] if place > ROOT else space.hinted[ROOT - 1 - place]
    return table


@step
def count_floors(space: Workspace, study: Study, limit: int, thorough: bool) -> None:
    """Raise the floors to the first bounds, at least for the wastes below `limit`."""
    if limit <= study.counted:
        return
    table, rows, floors, size = table_of(space, study), study.rows, study.floors, len(study.rows)
    limit = study.counted = size if study.counted else limit  # a second visit is seldom the last
    wastes = space.shorts[space.shorts_used :][: table.stride]
    count_wastes(space, table, rows, limit, wastes)
    study.room = room_of(size, wastes)
    for column in range(table.stride):
        tells_nothing = wastes[column] >= size
        floors[column] = NEVER if tells_nothing else floors[column]
    if thorough:
        add_crowding(space, table, rows, study.room, limit, wastes)
    for column in range(table.stride):
        floors[column] = max(floors[column], first_bound(size, 0) + wastes[column])
    space.work += table.stride // 8


@step
def next_floor(space: Workspace, floors: Numbers, floor: int, column: int) -> tuple[int, int]:
    """The floor and column that come after these, lowest floor first. Ends with NEVER."""
    column = find_column(floors, floor, column + 1) if column != NO_GUESS else NO_GUESS
    if column == NO_GUESS:
        rise = NEVER
        for start in range(0, len(floors), LANES):  # lanes have no sign, so lower ones wrap round
            rise = min(rise, lowest(load(floors, start) - spread(floors, floor + 1)))
        floor = min(floor + 1 + rise, NEVER)
        column = find_column(floors, floor, 0)
        space.work += len(floors) // 16
    return floor, column
