"""Lower bounds for two guesses that are played whatever the replies.

Together they split the secrets as one guess would, and so have repeats. Their *waste* is those,
and 1 more for each group that none of its own secrets tells apart.
"""

from wordwit.proof.kernels.bounds import first_bound, try_secrets
from wordwit.proof.kernels.groups import rows_of, split
from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import highest, load, lowest, spread, store
from wordwit.proof.kernels.repeats import count_repeats
from wordwit.proof.kernels.stacks import stack_tops, unwind
from wordwit.proof.kernels.state import LANES, NEVER, Partners, Rows, Workspace


def count_pair_wastes(space: Workspace, partners: Partners, first: int) -> None:
    """A lower bound on the waste of `first` with each later column, counted up to its limit."""
    table, wastes, counts, tops = space.root, partners.wastes, space.shorts, stack_tops(space)
    _, groups = split(space, table, space.rows, first, NEVER)
    for column in range(first - first % LANES, table.stride, LANES):
        limit = highest(load(partners.limits, column))
        store(wastes, column, spread(wastes, 0))
        for i in range(len(groups)):
            room = min(limit - lowest(load(wastes, column)), groups[i].size)
            if room <= 0:
                break
            count_repeats(space, table, rows_of(space, groups[i]), column, room, counts)
            store(wastes, column, load(wastes, column) + load(counts, 0))
    for second in range(first + 1, table.stride):
        waste, limit = wastes[second], partners.limits[second]
        for i in range(len(groups)):
            if waste >= limit:
                break
            waste += _knots(space, rows_of(space, groups[i]), second)
        wastes[second] = min(waste, limit)
    unwind(space, tops)


@step
def _knots(space: Workspace, rows: Rows, column: int) -> int:
    """How many of a guess's groups are known to cost more than their best case."""
    tops, knots = stack_tops(space), 0
    _, groups = split(space, space.root, rows, column, NEVER)
    for i in range(len(groups)):
        least = try_secrets(space, space.root, rows_of(space, groups[i]), NEVER).lower
        knots += least > first_bound(groups[i].size, 0)
    unwind(space, tops)
    return knots
