"""The guesses that make most groups, which can be found where no table can be held."""

import numpy as np

from wordwit.advice.arrays import Counts, Words
from wordwit.advice.groups import group_counts, squared_sizes
from wordwit.advice.position import Position

# Beyond so many secrets times guesses, they are judged on an even sample of the secrets.
MOST_REPLIES = 500_000_000


def best_splitters(
    position: Position, few: int, among: Words | None = None
) -> tuple[Words, Counts]:
    """The few guesses that make most groups, and how many. On the last try, the likeliest words.

    Ties go to a guess that may win at once, then to the evener split, then to a likelier word,
    then to a familiar one.
    """
    if position.tries_left == 1:
        weights = position.index.weights[position.likeliest]
        among = position.likeliest[weights == weights[0]]
    guesses = position.nameable if among is None else among
    secrets = position.secrets[:: 1 + len(position.secrets) * len(guesses) // MOST_REPLIES]
    groups = position.index.lexicon.measured(secrets, guesses, group_counts)
    floor = np.partition(groups, -few)[-few] if len(groups) > few else 0
    near = np.flatnonzero(groups >= floor)
    squares = position.index.lexicon.measured(secrets, guesses[near], squared_sizes)
    possible = np.isin(guesses[near], position.secrets, kind="table")
    weights = position.index.weights[guesses[near]]
    rare = ~position.index.in_vocabulary[guesses[near]]
    best = near[np.lexsort((rare, -weights, squares, ~possible, -groups[near]))[:few]]
    return guesses[best], groups[best]
