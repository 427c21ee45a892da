"""A narrow search over secrets of unequal weight, in which a lost game has a price.

It answers what the exact search cannot: how to play when not every secret can be won in time, or
when some are far less likely than others. Its costs are those of real strategies, never bounds.

Throughout, a table is [secret][guess] with the secrets heaviest first, and guess i is secret i.
"""

import numpy as np

from wordwit.engine.arrays import Replies, Weights, Words
from wordwit.engine.jit import kernel

BLOCK = 2048
NO_LIMIT = 1_000_000


@kernel
def weigh(table: Replies, members: Words, weights: Weights) -> tuple[Weights, Words]:
    """For each guess: the weight that the next guess could then win, and the number of groups.

    Only the heaviest secret of a group can be won next. Finding it by comparing rows in pairs is
    quadratic, but runs on whole vectors of guesses.
    """
    count = table.shape[1]
    winnable, groups = np.zeros(count), np.zeros(count, np.int32)
    first = np.empty(BLOCK, np.uint8)
    for start in range(0, count, BLOCK):
        stop = min(start + BLOCK, count)
        block_winnable, block_groups = winnable[start:stop], groups[start:stop]
        for place in range(len(members)):
            row, weight = table[members[place], start:stop], weights[members[place]]
            first[:] = 1
            for heavier in members[:place]:
                other = table[heavier, start:stop]
                for i in range(stop - start):
                    first[i] &= row[i] != other[i]
            for i in range(stop - start):
                block_winnable[i] += weight * first[i]
                block_groups[i] += first[i]
    return winnable, groups


@kernel
def shortlist(
    table: Replies, members: Words, weights: Weights, width: int, members_only: bool
) -> tuple[Words, Weights]:
    """The most promising guesses, and for each the most that it could save on three guesses each.

    Half are chosen for the weight they win and half for their groups, which protects light words.
    """
    savings, groups = weigh(table, members, weights)
    for member in members:
        savings[member] += weights[member]
    by_saving, by_groups = savings.copy(), groups + savings / (4 * savings.max())
    for guess in range(len(groups)):
        if members_only or groups[guess] == 1:
            by_saving[guess] = by_groups[guess] = -1.0
    for member in members:
        by_saving[member] = savings[member]
        by_groups[member] = groups[member] + 0.5
    chosen = np.empty(2 * width, np.int32)
    found = 0
    while found < len(chosen):
        merit = by_saving if found < width else by_groups
        guess = int(np.argmax(merit))
        if merit[guess] < 0:
            break
        by_saving[guess] = by_groups[guess] = -1.0
        chosen[found] = guess
        found += 1
    return chosen[:found], savings


@kernel
def cost_after(
    table: Replies,
    members: Words,
    weights: Weights,
    guess: int | np.int64,
    tries: int,
    price: float,
    width: int,
    members_only: bool,
) -> float:
    """The weighted guesses to find every member, from this one on, plus `price` for a loss."""
    cost = _weight(members, weights)
    taken = np.zeros(len(members), np.bool_)
    scratch = np.empty(len(members), np.int32)
    for leader in range(len(members)):
        if taken[leader] or members[leader] == guess:
            continue
        size = 0
        for i in range(leader, len(members)):
            if table[members[i], guess] == table[members[leader], guess]:
                taken[i] = True
                scratch[size] = members[i]
                size += 1
        group = scratch[:size]
        best = _plain_cost(table, group, weights, tries - 1, price)
        if best < 0:
            best = np.inf
            ceiling = 3 * _weight(group, weights)
            moves, savings = shortlist(table, group, weights, width, members_only)
            for move in moves:
                if ceiling - savings[move] < best * (1 - 1e-9):
                    after = cost_after(
                        table, group, weights, np.int64(move), tries - 1, price, width, members_only
                    )
                    best = min(best, after)
        cost += best
    return cost


@kernel
def _plain_cost(table: Replies, group: Words, weights: Weights, tries: int, price: float) -> float:
    """The cost of a group where there is nothing to choose, or else -1."""
    heaviest, total = group[0], _weight(group, weights)
    rest: float = total - weights[heaviest]
    if tries <= 1:
        return total + rest + price * (rest if tries == 1 else total)
    for i in range(1, len(group)):
        for j in range(1, i):
            if table[group[i], heaviest] == table[group[j], heaviest]:
                return -1.0
    return total + rest


@kernel
def _weight(members: Words, weights: Weights) -> float:
    total = 0.0
    for member in members:
        total += weights[member]
    return total
