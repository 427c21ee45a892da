"""An estimate of the guesses that several boards still need, from the groups that a guess makes.

Each open board takes the guess that wins it. Let `p` be the chance that a draw from the words left
on a board is its secret: 1/n for n equal words. The guesses that win nothing are then about

    SPREAD * (1 - product of sqrt(p)) + STUCK * product of (1 - p)

over the open boards. The first term grows with all that is unknown. The second vanishes once any
word is known, since playing that word is a free clue to the rest. Both are products of a factor for
each board, so their mean over every combination of replies is the product of each board's mean.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Replies, Weights, Words
from wordwit.advice.groups import group_sizes
from wordwit.advice.index import Index
from wordwit.advice.variants.shortlist import chances_of

# Tuned on two boards of five letters, where the mean of play hardly depends on them.
SPREAD, STUCK = 1.3, 0.7
# An outlook is worth keeping from this many secrets, and small enough up to this many guesses.
KEPT_SECRETS, KEPT_GUESSES = 12, 20_000


class Outlook(NamedTuple):
    """For each guess: its chance to win a board, and the mean of the board's two factors."""

    won: Weights
    known: Weights
    stuck: Weights


def outlook(index: Index, secrets: Words, guesses: Words) -> Outlook:
    """The games of an evaluation meet the same large boards again and again, so those are kept."""
    if len(secrets) < KEPT_SECRETS or len(guesses) > KEPT_GUESSES:
        return _outlook(index, secrets, guesses)
    return _kept_outlook(index, secrets.tobytes(), guesses.tobytes())


@lru_cache(maxsize=128)
def _kept_outlook(index: Index, secrets: bytes, guesses: bytes) -> Outlook:
    return _outlook(index, np.frombuffer(secrets, np.int32), np.frombuffer(guesses, np.int32))


def _outlook(index: Index, secrets: Words, guesses: Words) -> Outlook:
    chances = index.weights[secrets] / index.weights[secrets].sum()
    known, drawn = index.lexicon.measured(secrets, guesses, lambda table: _means(table, chances))
    won = chances_of(index.lexicon, secrets, chances)[guesses]
    return Outlook(won, known, 1 - drawn + won)


def outlook_of_word(index: Index, secrets: Words, guess: str) -> Outlook:
    """The guess need not be listed."""
    chances = index.weights[secrets] / index.weights[secrets].sum()
    table = index.lexicon.replies(guess, secrets)[:, None]
    (known, drawn), won = _means(table, chances), chances @ (table == index.lexicon.all_green)
    return Outlook(won, known, 1 - drawn + won)


def _means(table: Replies, chances: Weights) -> Weights:
    """Of sqrt(p) and of p. A group's p is the sum of its squared chances over their squared sum."""
    if chances.min() == chances.max():  # the same, in half the time
        sizes = group_sizes(table)
        sums = np.array([np.sqrt(sizes).sum(axis=1), np.count_nonzero(sizes, axis=1)])
        return np.asarray(sums / len(table))
    sums, squares = group_sizes(table, chances), group_sizes(table, chances**2)
    drawn = np.divide(squares, sums, out=np.zeros(sums.shape), where=sums > 0)
    return np.array([np.sqrt(squares).sum(axis=1), drawn.sum(axis=1)])


def estimates(boards: Sequence[Outlook]) -> Weights:
    """For each guess, the guesses to finish, itself included."""
    won, known, stuck = zip(*boards, strict=True)
    wasted = SPREAD * (1 - reduce(np.multiply, known))
    wasted += STUCK * (reduce(np.multiply, stuck) - reduce(np.multiply, won))
    return np.asarray(1 + len(boards) - sum(won) + wasted)
