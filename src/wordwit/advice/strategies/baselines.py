"""`entropy` and `minimax`: the textbook strategies that others are compared with."""

import numpy as np

from wordwit.advice.arrays import Counts, Replies, Weights, Words
from wordwit.advice.groups import group_sizes
from wordwit.advice.position import Position
from wordwit.advice.results import Choice, Ranked


def entropy(position: Position) -> Choice:
    """The guess whose reply tells most bits."""
    guesses = _guesses(position)
    bits = position.index.lexicon.measured(
        position.secrets, guesses, lambda table: _bits(table, position.chances)
    )
    return _cheapest(position, guesses, -bits, bits)


def bits_told(position: Position, guess: str) -> float:
    return float(_bits(position.replies(guess)[:, None], position.chances)[0])


def minimax(position: Position) -> Choice:
    """The guess whose largest group is smallest."""
    guesses = _guesses(position)
    largest = position.index.lexicon.measured(position.secrets, guesses, _largest)
    return _cheapest(position, guesses, largest, largest)


def largest_group(position: Position, guess: str) -> float:
    return int(_largest(position.replies(guess)[:, None])[0])


def _bits(table: Replies, chances: Weights) -> Weights:
    groups = group_sizes(table, chances)
    logs = np.log2(groups, out=np.zeros(groups.shape), where=groups > 0)
    # Sums that are equal but for rounding must tie, or machines would disagree.
    return np.asarray(np.abs((groups * logs).sum(axis=1)).round(9))


def _largest(table: Replies) -> Counts:
    return np.asarray(group_sizes(table).max(axis=1))


def _guesses(position: Position) -> Words:
    """No probe beats one of two secrets, and none can win on the last try."""
    if len(position.secrets) <= 2 or position.tries_left == 1:
        return position.likeliest
    return position.nameable


def _cheapest(
    position: Position, guesses: Words, costs: Weights, scores: Counts | Weights
) -> Choice:
    """Ties go to the guess that is likeliest to win at once, and then are alphabetical."""
    chances = np.zeros(len(position.index.guesses))
    chances[position.secrets] = position.chances
    order = np.lexsort((-chances[guesses], costs))

    def rank() -> list[Ranked]:
        return list(map(Ranked, position.index.words(guesses[order]), scores[order].tolist()))

    return Choice(position.index.word(guesses[order[0]]), len(position.secrets) == 1, rank)
