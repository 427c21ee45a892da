"""An estimate of the guesses that several boards still need, from the sizes of their groups.

Each open board takes the guess that wins it. Beside those, the guesses that win nothing are about

    SPREAD * (1 - product of 1 / sqrt(size)) + STUCK * product of (1 - 1 / size)

over the open boards. The first term grows with all that is unknown. The second vanishes once any
word is known, since playing that word is a free clue to the rest. Both are products of a factor for
each board, so their mean over every combination of replies is the product of each board's mean.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.replies import Lexicon
from wordwit.engine.variants.sizes import group_sizes

# Tuned on two boards of five letters, where the mean of play hardly depends on them.
SPREAD, STUCK = 1.3, 0.7
# An outlook is worth keeping from this many secrets, and small enough up to this many guesses.
KEPT_SECRETS, KEPT_GUESSES = 12, 20_000


class Outlook(NamedTuple):
    """For each guess: its chance to win a board, and the mean of the board's two factors."""

    won: Weights
    known: Weights
    stuck: Weights


def outlook(lexicon: Lexicon, secrets: Words, guesses: Words) -> Outlook:
    """The games of an evaluation meet the same large boards again and again, so those are kept."""
    if len(secrets) < KEPT_SECRETS or len(guesses) > KEPT_GUESSES:
        return _outlook(lexicon, secrets, guesses)
    return _kept_outlook(lexicon, secrets.tobytes(), guesses.tobytes())


@lru_cache(maxsize=128)
def _kept_outlook(lexicon: Lexicon, secrets: bytes, guesses: bytes) -> Outlook:
    return _outlook(lexicon, np.frombuffer(secrets, np.int32), np.frombuffer(guesses, np.int32))


def _outlook(lexicon: Lexicon, secrets: Words, guesses: Words) -> Outlook:
    count = len(secrets)
    sizes = group_sizes(lexicon, secrets, guesses, np.sqrt(np.arange(count + 1)))
    won = np.zeros(len(lexicon))
    won[secrets] = 1 / count
    won = won[guesses]
    return Outlook(won, sizes.worth / count, 1 - sizes.groups / count + won)


def estimates(boards: Sequence[Outlook]) -> Weights:
    """For each guess, the guesses to finish, itself included."""
    won, known, stuck = zip(*boards, strict=True)
    wasted = SPREAD * (1 - np.prod(known, axis=0))
    wasted += STUCK * (np.prod(stuck, axis=0) - np.prod(won, axis=0))
    return np.asarray(1 + len(boards) - np.sum(won, axis=0) + wasted)
