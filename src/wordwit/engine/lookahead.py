"""A narrow search over secrets of unequal weight, in which a lost game has a price.

It answers what the exact search cannot: how to play when not every secret can be won in time, or
when some are far less likely than others. Its costs are those of real strategies, never bounds.

Throughout, a table is [secret][guess] with the secrets heaviest first, and guess i is secret i.
"""

import numpy as np

from wordwit.advice.arrays import Replies, Roles, Weights, Words
from wordwit.proof.jit import kernel

BLOCK = 2048
NO_LIMIT = 1_000_000
# A guess may be played at any time, while it may be the secret, or while it is the likeliest one.
PROBE, CANDIDATE, FAVOURITE = range(3)
# With more bytes than this to a column, reading it once is quicker than comparing rows in pairs.
TALL = 256
# Work multiplies with each turn that has a choice. So after this many, and in a large group that
# a guess has hardly shrunk, the strategy is simply to play the heaviest secret.
CHOICES = 6
LARGE = 64


@kernel
def weigh(table: Replies, members: Words, weights: Weights) -> tuple[Weights, Words]:
    """For each guess: the weight that the next guess could then win, and the number of groups.

    Only the heaviest secret of a group can be won next. Finding it by comparing rows in pairs is
    quadratic, but runs on whole vectors of guesses.
    """
    count = table.shape[1]
    winnable, groups = np.zeros(count), np.zeros(count, np.int32)
    if len(members) * table.itemsize > TALL:
        _weigh_columns(table, members, weights, winnable, groups)
        return winnable, groups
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
def _weigh_columns(
    table: Replies, members: Words, weights: Weights, winnable: Weights, groups: Words
) -> None:
    largest = np.int64(0)
    for member in members:
        for reply in table[member]:
            largest = max(largest, np.int64(reply))
    last_met = np.full(largest + 1, -1, np.int32)
    for guess in range(table.shape[1]):
        weight, count = 0.0, 0
        for member in members:
            reply = table[member, guess]
            first = last_met[reply] != guess
            last_met[reply] = guess
            weight += weights[member] * first
            count += first
        winnable[guess], groups[guess] = weight, count


@kernel
def shortlist(
    table: Replies, members: Words, weights: Weights, width: int, roles: Roles
) -> tuple[Words, Weights]:
    """The most promising guesses, and for each the most that it could save on three guesses each.

    Half are chosen for the weight they win and half for their groups, which protects light words.
    """
    savings, groups = weigh(table, members, weights)
    for member in members:
        savings[member] += weights[member]
    by_saving, by_groups = savings.copy(), groups + savings / (4 * savings.max())
    for guess in range(len(groups)):
        if roles[guess] != PROBE or groups[guess] == 1:
            by_saving[guess] = by_groups[guess] = -1.0
    for member in members:
        if roles[member] != FAVOURITE or weights[member] == weights[members[0]]:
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
    roles: Roles,
    choices: int,
) -> tuple[float, float]:
    """The weighted guesses to find every member, from this one on, and the weight that is lost."""
    guesses, lost = _weight(members, weights), 0.0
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
        spent, risked = _plain_cost(table, group, weights, tries - 1)
        if spent < 0:
            spent = np.inf
            ceiling = 3 * _weight(group, weights)
            if choices > 0 and (size < LARGE or 20 * size < 19 * len(members)):
                moves, savings = shortlist(table, group, weights, width, roles)
            else:
                moves, savings = group[:1], np.zeros(group[0] + 1)
            for move in moves:
                least = (spent + price * risked) * (1 - 1e-12)
                if ceiling - savings[move] < least:
                    played = np.int64(move)
                    more, risk = cost_after(
                        table, group, weights, played, tries - 1, price, width, roles, choices - 1
                    )
                    if more + price * risk < least:
                        spent, risked = more, risk
        guesses += spent
        lost += risked
    return guesses, lost


@kernel
def _plain_cost(table: Replies, group: Words, weights: Weights, tries: int) -> tuple[float, float]:
    """The cost of a group where there is nothing to choose, or else -1 guesses.

    A lost game is taken to end one guess later.
    """
    heaviest, total = group[0], _weight(group, weights)
    rest = _weight(group[1:], weights)
    if tries <= 1:
        return total + rest, rest if tries == 1 else total
    for i in range(1, len(group)):
        for j in range(1, i):
            if table[group[i], heaviest] == table[group[j], heaviest]:
                return -1.0, 0.0
    return total + rest, 0.0


@kernel
def _weight(members: Words, weights: Weights) -> float:
    total = 0.0
    for member in members:
        total += weights[member]
    return total
