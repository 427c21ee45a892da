"""`entropy` and `minimax`: the textbook strategies that others are compared with."""

import numpy as np

from wordwit.advice.arrays import Counts, Weights, Words
from wordwit.advice.position import Position
from wordwit.advice.results import Choice, Ranked
from wordwit.engine.variants.noise import against_liar
from wordwit.engine.variants.sizes import group_sizes


def entropy(position: Position) -> Choice:
    """The guess whose reply tells most bits."""
    secrets, chances, guesses = position.secrets, position.chances, _guesses(position)
    no_lies = np.zeros(len(secrets))
    bits = against_liar(position.index.lexicon, secrets, guesses, chances, no_lies).bits
    # Sums that are equal but for rounding must tie, or machines would disagree.
    bits = np.abs(bits).round(9)
    return _cheapest(position, guesses, -bits, bits)


def bits_told(position: Position, guess: str) -> float:
    groups = np.bincount(_replies(position, guess), position.chances)
    return abs(float(groups[groups > 0] @ np.log2(groups[groups > 0])))


def minimax(position: Position) -> Choice:
    """The guess whose largest group is smallest."""
    guesses = _guesses(position)
    largest = group_sizes(position.index.lexicon, position.secrets, guesses).largest
    return _cheapest(position, guesses, largest, largest.astype(int))


def largest_group(position: Position, guess: str) -> float:
    return int(np.bincount(_replies(position, guess)).max())


def _replies(position: Position, guess: str) -> Words:
    return position.index.lexicon.replies(guess, position.secrets).astype(np.int32)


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
