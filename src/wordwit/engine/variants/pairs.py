"""Playing a guess out on two boards, over every pair of secrets.

Guess i is secret i, and the pool follows them. A board is an array of secrets, empty once it is
won. Boards are grouped in place, so nothing is allocated. The costs are those of a real strategy,
never bounds.
"""

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.replies import Lexicon
from wordwit.engine.variants.estimate import SPREAD, STUCK
from wordwit.engine.variants.tables import Table, table_of
from wordwit.proof.jit import kernel

# What a lost game costs, in guesses.
PRICE_OF_LOSS = 100.0
# The moves of a later turn: the secret and the pool's guess with the best estimates, and the
# pool's guess that tells most.
SECRET, BEST, MOST_TELLING, KINDS = 0, 1, 2, 3
# The pool is not searched for a saving in the mean that cannot be more than this.
WORTH_A_SEARCH = 0.02
# The guess that tells most is tried only if the others lose this share of the games.
GRAVE = 0.02
# After this many turns only secrets are tried, or a long family of words would take for ever.
DEPTH = 3


class Rollout:
    """Later turns choose from the pool and the secrets. Use it on one thread."""

    def __init__(self, lexicon: Lexicon, first: Words, second: Words, pool: Words) -> None:
        secrets = np.union1d(first, second)
        self._guesses = np.concatenate((secrets, pool))
        self._table = table_of(lexicon, secrets, self._guesses)
        self._boards = [np.searchsorted(secrets, each).astype(np.int32) for each in (first, second)]
        self._roots = np.sqrt(np.arange(len(secrets) + 1))
        self._sizes = np.zeros(lexicon.all_green + 1, np.int32)

    def cost(self, guess: int, tries: int) -> tuple[float, float]:
        """The mean guesses to win both boards, this one included, and the share of games lost."""
        first, second = (board.copy() for board in self._boards)
        row = int(np.argmax(self._guesses == guess))
        return _cost(self._table, first, second, row, tries, DEPTH, self._roots, self._sizes)


@kernel(_nrt=False)
def _cost(
    table: Table,
    first: Words,
    second: Words,
    guess: int,
    tries: int,
    depth: int,
    roots: Weights,
    sizes: Words,
) -> tuple[float, float]:
    replies, win = table[guess], len(sizes) - 1
    twins = _are_twins(first, second)
    _group(first, replies)
    _group(second, replies)
    guesses = losses = pairs = 0.0
    start = 0
    while start < max(1, len(first)):
        one, start, reply = _next_group(first, start, replies, win)
        other_start = 0
        while other_start < max(1, len(second)):
            other, other_start, other_reply = _next_group(second, other_start, replies, win)
            # The two secrets differ.
            ways = max(1, len(one)) * (max(1, len(other)) - (twins and reply == other_reply))
            if not ways:
                continue
            mean, risk = _plain_cost(len(one), len(other), tries - 1)
            # The best secret is tried first, and the pool only while it might do better.
            for kind in range(KINDS if mean == np.inf else 0):
                move = _move(table, one, other, kind, roots, sizes)
                cost, danger = _cost(table, one, other, move, tries - 1, depth - 1, roots, sizes)
                if cost + PRICE_OF_LOSS * danger < mean + PRICE_OF_LOSS * risk:
                    mean, risk = cost, danger
                if depth <= 0 or _is_settled(len(one), len(other), tries - 1, kind, mean, risk):
                    break
            guesses += ways * mean
            losses += ways * risk
            pairs += ways
    return 1 + guesses / pairs, losses / pairs


@kernel(_nrt=False)
def _plain_cost(first: int, second: int, tries: int) -> tuple[float, float]:
    """The cost of boards of these sizes if their words make no difference, or else infinity."""
    words = first + second
    if first <= 1 and second <= 1:
        return 1.0 * words, 1.0 * (tries < words)
    if words == 2:
        return 1.5, ((tries < 1) + (tries < 2)) / 2
    return np.inf, 0.0


@kernel(_nrt=False)
def _is_settled(first: int, second: int, tries: int, kind: int, mean: float, risk: float) -> bool:
    """Whether the kinds of move after this one are not worth trying."""
    boards = (first > 0) + (second > 0)
    if first == 1 or second == 1 or 0 < tries == boards:
        return True
    if kind == BEST:
        return risk < GRAVE
    # A guess from the pool wins nothing, so it takes a try more than there are boards.
    return mean + PRICE_OF_LOSS * risk <= boards + 1 + WORTH_A_SEARCH


@kernel(_nrt=False)
def _move(
    table: Table, first: Words, second: Words, kind: int, roots: Weights, sizes: Words
) -> int:
    if len(first) == 1 or len(second) == 1:
        return int(np.int64(first[0] if len(first) == 1 else second[0]))
    pool = table.shape[1]
    # If nothing in the pool splits a board, a secret does.
    best, least = int(np.int64(first[0] if len(first) else second[0])), np.inf
    unsplit = 1 / (roots[max(1, len(first))] * roots[max(1, len(second))])
    for turn in range(len(first) + len(second) if kind == SECRET else len(table) - pool):
        guess = pool + turn
        if kind == SECRET:
            guess = first[turn] if turn < len(first) else second[turn - len(first)]
        won, known, stuck = _outlook(table[guess], first, roots, sizes)
        other_won, other_known, other_stuck = _outlook(table[guess], second, roots, sizes)
        estimate = -SPREAD * known * other_known
        if kind != MOST_TELLING:
            estimate += STUCK * (stuck * other_stuck - won * other_won)
            estimate -= won * (len(first) > 0) + other_won * (len(second) > 0)
        if estimate < least - 1e-9 and known * other_known > unsplit + 1e-9:
            best, least = guess, estimate
    return best


@kernel(_nrt=False)
def _outlook(
    replies: Words, board: Words, roots: Weights, sizes: Words
) -> tuple[float, float, float]:
    """An `Outlook` for one guess. `sizes` is all zero before and after."""
    if not len(board):
        return 1.0, 1.0, 1.0
    for secret in board:
        sizes[replies[secret]] += 1
    won, groups, known = sizes[len(sizes) - 1], 0, 0.0
    for secret in board:
        size, sizes[replies[secret]] = sizes[replies[secret]], 0
        groups += size > 0
        known += roots[size]
    share = 1 / len(board)
    return won * share, known * share, 1 - (groups - won) * share


@kernel(_nrt=False)
def _are_twins(first: Words, second: Words) -> bool:
    """Boards that have had the same replies have the same secrets, and others share none."""
    twins = False
    if len(first) == len(second):
        for secret in second:
            twins |= secret == first[0]
    return twins


@kernel(_nrt=False)
def _group(board: Words, replies: Words) -> None:
    """Bring the secrets with equal replies together."""
    end = 0
    while end < len(board):
        reply = replies[board[end]]
        for place in range(end, len(board)):
            if replies[board[place]] == reply:
                board[place], board[end] = board[end], board[place]
                end += 1


@kernel(inline="always")
def _next_group(board: Words, start: int, replies: Words, win: int) -> tuple[Words, int, int]:
    """What a grouped board becomes under the reply at `start`; where the next starts; the reply."""
    if not len(board):
        return board, 1, -1
    reply, end = replies[board[start]], start + 1
    while end < len(board) and replies[board[end]] == reply:
        end += 1
    return board[start : start if reply == win else end], end, reply
