"""Measuring many guesses against some secrets, a piece of the table at a time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.replies import Lexicon
from wordwit.engine.splits import splits
from wordwit.watch import watch

# One type for every word length, so that each kernel is compiled once.
Table = NDArray[np.int32]

# Replies in one piece, which stays in the cache while it is turned on its side.
PIECE = 400_000
# Replies that one look at all the guesses may cost: a few tenths of a second.
AFFORDABLE = 40_000_000
# However small the budget, this many guesses are measured.
FEWEST = 100


def table_of(lexicon: Lexicon, secrets: Words, guesses: Words) -> Table:
    return np.ascontiguousarray(lexicon.table(secrets, guesses).T, np.int32)


def measured(
    lexicon: Lexicon, secrets: Words, guesses: Words, measure: Callable[[Table], Weights]
) -> Weights:
    """What `measure` gives for the whole table, as [measure][guess]."""
    step = max(64, PIECE // len(secrets))
    pieces = []
    for start in range(0, len(guesses), step):
        watch().check()
        pieces.append(measure(table_of(lexicon, secrets, guesses[start : start + step])))
    return np.concatenate(pieces, axis=1)


def promising(
    lexicon: Lexicon,
    secrets: Words,
    guesses: Words,
    budget: int = AFFORDABLE,
    chances: Weights | None = None,
) -> Words:
    """The guesses, or if their replies would exceed the budget, those that split a sample best."""
    width = lexicon.reply_type.itemsize
    most = max(FEWEST, budget // (len(secrets) * width))
    if len(guesses) <= most:
        return guesses
    chances = np.full(len(secrets), 1 / len(secrets)) if chances is None else chances
    # An even sample by chance, as large as the number of secrets that matter.
    count = max(2, min(round(1 / float(chances @ chances)), AFFORDABLE // (len(guesses) * width)))
    sample = secrets[np.searchsorted(np.cumsum(chances), (np.arange(count) + 0.5) / count)]
    by_word = np.zeros(len(lexicon))
    by_word[secrets] = chances
    squares, now = splits(lexicon, sample, guesses).squares, by_word[guesses]
    # A guess that may win breaks ties, and the likeliest few are kept however they split.
    evenest = np.argsort(squares - now, kind="stable")
    possible = evenest[now[evenest] > 0]
    likeliest = possible[np.argsort(-now[possible], kind="stable")]
    return np.union1d(guesses[evenest[:most]], guesses[likeliest[: most // 4]])
