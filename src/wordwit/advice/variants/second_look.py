"""On two boards, a guess is judged by the best guess after it, for every pair of replies."""

from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.groups import group_counts, repeats
from wordwit.advice.index import Index
from wordwit.advice.variants.estimate import Outlook, estimates
from wordwit.watch import watch

# Judging one guess may fill arrays of this many cells.
MOST_CELLS = 2_000_000


class Prospect(NamedTuple):
    guesses: float  # to finish, with this one
    risk: float = 0.0  # of running out of tries; foreseen only in the last three


class SecondLook:
    """The next guess is a possible secret or one of the `probes`."""

    def __init__(self, index: Index, boards: list[Words], probes: Words, tries: int) -> None:
        self._index, self._tries = index, tries
        self._boards = [each[np.argsort(-index.weights[each], kind="stable")] for each in boards]
        self._pool = np.unique(np.concatenate([probes, *boards]))
        groups = [int(index.lexicon.measured(each, probes, group_counts).max()) for each in boards]
        cells = (groups[0] * groups[1] + sum(map(len, boards))) * len(self._pool)
        self.affordable = cells <= MOST_CELLS

    def prospect(self, guess: str) -> Prospect:
        watch().check()
        (first, one), (second, other) = (self._after(guess, each) for each in self._boards)
        one = Outlook(*(each[:, None] for each in one))  # so that arrays are [reply][reply][guess]
        guesses = 1 + first @ estimates([one, other]).min(axis=2) @ second
        if self._tries not in (2, 3):
            return Prospect(float(guesses))
        wins = one.won * other.won
        if self._tries == 3:
            wins = one.won * other.known**2 + other.won * one.known**2 - wins
        return Prospect(float(guesses), max(0.0, 1 - float(first @ wins.max(axis=2) @ second)))

    def _after(self, guess: str, secrets: Words) -> tuple[Weights, Outlook]:
        """The chance of each reply, and the board's outlook then, as [reply][next guess]."""
        lexicon, win = self._index.lexicon, self._index.lexicon.all_green
        replies, groups = np.unique(lexicon.replies(guess, secrets), return_inverse=True)
        shares = (groups == np.arange(len(replies))[:, None]) * self._index.weights[secrets]
        weights = shares.sum(axis=1)
        shares /= weights[:, None]
        table = lexicon.table(secrets, self._pool)
        both = table + groups[:, None].astype(np.uint64) * (win + 1)
        # Two guesses leave small groups, so the mean of sqrt(p) is close to the root of p's mean.
        found, won = shares @ ~repeats(both), shares @ (table == win)
        won[replies == win] = 1
        return weights / weights.sum(), Outlook(won, np.sqrt(found), 1 - found + won)
