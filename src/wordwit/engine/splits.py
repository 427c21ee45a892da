"""How every guess would split a set of secrets. No full table is ever held."""

from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Counts, Replies, Words
from wordwit.advice.groups import group_sizes
from wordwit.advice.replies import Lexicon


class Splits(NamedTuple):
    """For each guess: its number of groups, and the sum of their squared sizes."""

    groups: Counts
    squares: Counts


def splits(lexicon: Lexicon, secrets: Words, guesses: Words) -> Splits:
    def measure(table: Replies) -> Counts:
        sizes = group_sizes(table)
        return np.array([np.count_nonzero(sizes, axis=1), (sizes * sizes).sum(axis=1)])

    return Splits(*lexicon.measured(secrets, guesses, measure))
