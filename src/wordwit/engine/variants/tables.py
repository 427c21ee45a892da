"""Measuring many guesses against some secrets, a piece of the table at a time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordwit.engine.arrays import Weights, Words
from wordwit.engine.replies import Lexicon
from wordwit.engine.splits import splits
from wordwit.engine.watch import watch

# One type for every word length, so that each kernel is compiled once.
Table = NDArray[np.int32]

# Replies in one piece, which stays in the cache while it is turned on its side.
PIECE = 400_000
# Replies that one look at all the guesses may cost: a few tenths of a second.
AFFORDABLE = 40_000_000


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


def promising(lexicon: Lexicon, secrets: Words, guesses: Words, effort: int = 1) -> Words:
    """The guesses, or if they are too many to measure, those that split a sample most evenly.

    `effort` is what the measure costs for each reply, where counting groups costs 1.
    """
    most = max(2, AFFORDABLE // (effort * len(secrets) * lexicon.reply_type.itemsize))
    if len(guesses) <= most:
        return guesses
    sample = secrets[:: 1 + len(secrets) * len(guesses) // AFFORDABLE]
    possible = np.isin(guesses, secrets, kind="table")
    # Where many split the sample equally well, one that may win is better.
    order = np.argsort(splits(lexicon, sample, guesses).squares - possible, kind="stable")
    return np.union1d(guesses[order[:most]], guesses[order[possible[order]][: most // 4 + 1]])
