"""An estimate of the guesses that several boards still need, from the sizes of their groups.

Each open board takes the guess that wins it. Beside those, the guesses that win nothing are about

    SPREAD * (1 - product of size ** -DECAY) + STUCK * product of (1 - 1 / size)

over the open boards. The first term grows with all that is unknown. The second vanishes once any
word is known, since playing that word is a free clue to the rest. Both are products of a factor for
each board, so their mean over every combination of replies is the product of each board's mean.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordwit.engine.arrays import Weights, Words
from wordwit.engine.replies import Lexicon
from wordwit.engine.variants.sizes import group_sizes

SPREAD, DECAY, STUCK = 2.6, 0.1, 0.65


class Outlook(NamedTuple):
    """For each guess: its chance to win a board, and the mean of the board's two factors."""

    won: Weights
    known: Weights
    stuck: Weights


def known_worth(most: int) -> Weights:
    """For each size of group, the first factor summed over its words."""
    return np.asarray(np.arange(most + 1.0) ** (1 - DECAY))


def outlook(lexicon: Lexicon, secrets: Words, guesses: Words) -> Outlook:
    """Games that are played side by side meet the same board again and again, so it is kept."""
    return _outlook(lexicon, secrets.tobytes(), guesses.tobytes())


@lru_cache(maxsize=64)
def _outlook(lexicon: Lexicon, secret_bytes: bytes, guess_bytes: bytes) -> Outlook:
    secrets, guesses = np.frombuffer(secret_bytes, np.int32), np.frombuffer(guess_bytes, np.int32)
    count = len(secrets)
    sizes = group_sizes(lexicon, secrets, guesses, known_worth(count))
    won = np.isin(guesses, secrets, kind="table") / count
    return Outlook(won, sizes.worth / count, 1 - sizes.groups / count + won)


def estimates(boards: Sequence[Outlook]) -> Weights:
    """For each guess, the guesses to finish, itself included."""
    won, known, stuck = zip(*boards, strict=True)
    wasted = SPREAD * (1 - np.prod(known, axis=0))
    wasted += STUCK * (np.prod(stuck, axis=0) - np.prod(won, axis=0))
    return np.asarray(1 + len(boards) - np.sum(won, axis=0) + wasted)
