"""The sizes of the groups that each guess makes."""

from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.replies import Lexicon
from wordwit.engine.variants.tables import Table, measured
from wordwit.proof.jit import kernel


class Sizes(NamedTuple):
    """For each guess: its number of groups, the size of the largest, and their summed worth."""

    groups: Weights
    largest: Weights
    worth: Weights


def group_sizes(
    lexicon: Lexicon, secrets: Words, guesses: Words, worth: Weights | None = None
) -> Sizes:
    """A group of k secrets is worth `worth[k]`, by default k squared. `worth[0]` must be 0."""
    worths = np.arange(len(secrets) + 1.0) ** 2 if worth is None else worth
    sizes = np.zeros(lexicon.all_green + 1, np.int32)
    return Sizes(*measured(lexicon, secrets, guesses, lambda table: _sizes(table, worths, sizes)))


@kernel
def _sizes(table: Table, worth: Weights, sizes: Words) -> Weights:
    measures = np.empty((3, len(table)))
    for guess in range(len(table)):
        replies = table[guess]
        groups, largest, total = 0, 0, 0.0
        for reply in replies:
            sizes[reply] += 1
        for reply in replies:
            size, sizes[reply] = sizes[reply], 0
            groups += size > 0
            largest = max(largest, size)
            total += worth[size]
        measures[0, guess], measures[1, guess], measures[2, guess] = groups, largest, total
    return measures
