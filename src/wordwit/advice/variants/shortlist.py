"""Which guesses to measure, when there are too many to measure them all."""

import numpy as np

from wordwit.advice.arrays import Counts, Replies, Weights, Words
from wordwit.advice.groups import group_sizes
from wordwit.advice.replies import Lexicon

# Bytes of replies that one look at all the guesses may cost: a few tenths of a second.
AFFORDABLE = 40_000_000
# However small the budget, this many guesses are measured.
FEWEST = 100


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
    count = max(2, min(round(1 / (chances**2).sum()), AFFORDABLE // (len(guesses) * width)))
    marks = (np.arange(count) + 0.5) / count
    sample = secrets[np.searchsorted(np.cumsum(chances).round(9), marks.round(9))]
    now = chances_of(lexicon, secrets, chances)[guesses].round(9)
    # A guess that may win breaks ties, and the likeliest few are kept however they split.
    evenest = np.argsort(lexicon.measured(sample, guesses, squared_sizes) - now, kind="stable")
    possible = evenest[now[evenest] > 0]
    likeliest = possible[np.argsort(-now[possible], kind="stable")]
    return np.union1d(guesses[evenest[:most]], guesses[likeliest[: most // 4]])


def squared_sizes(table: Replies) -> Counts:
    """For each guess, the words that it leaves, summed over the secrets."""
    sizes = group_sizes(table)
    return np.asarray(np.einsum("ij,ij->i", sizes, sizes))


def chances_of(lexicon: Lexicon, secrets: Words, chances: Weights) -> Weights:
    """For every word, its chance to be the secret."""
    by_word = np.zeros(len(lexicon))
    by_word[secrets] = chances
    return by_word
