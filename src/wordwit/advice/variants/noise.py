"""What a guess is worth when its reply may be false. Tables are [secret][guess]."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordwit.advice.arrays import Replies, Weights, Words
from wordwit.advice.groups import CACHED, group_sizes, repeats


@dataclass(frozen=True)
class OneLie:
    """The `chances` sum to 1. `lied` is the part of each in which the next reply is the lie."""

    chances: Weights
    lied: Weights
    win: int

    def bits(self, table: Replies) -> Weights:
        """A lie is the reply of another secret, drawn afresh, so its share of the bits is noise."""
        spared = self._spared(table)
        noise = _entropy(group_sizes(table, self.lied)).sum(axis=1) - _entropy(spared)
        told = _entropy(group_sizes(table, self.chances)).sum(axis=1)
        return np.asarray(told - noise + _entropy(self.lied.sum() - spared))

    def soon(self, table: Replies) -> Weights:
        """The chance to win by the guess after."""
        return _likeliest_of_each_group(table, self.chances - self.lied) + self._spared(table)

    def _spared(self, table: Replies) -> Weights:
        """No host lies about a win."""
        return np.asarray(self.lied @ (table == self.win))


@dataclass(frozen=True)
class Fibs:
    """One tile of the next reply is false, and each way for that is as likely."""

    chances: Weights
    length: int

    def bits(self, table: Replies) -> Weights:
        """Which of its fibs a secret shows tells nothing."""
        fibbing = 1 - self.chances @ (table == 3**self.length - 1)
        told = [_entropy(group_sizes(*piece)).sum(axis=1) for piece in self._shown(table)]
        return np.asarray(np.concatenate(told) - fibbing * np.log2(2 * self.length))

    def soon(self, table: Replies) -> Weights:
        """The chance to win by the guess after."""
        won = self.chances @ (table == 3**self.length - 1)
        found = [_likeliest_of_each_group(*piece) for piece in self._shown(table)]
        return np.asarray(np.concatenate(found) + won * (1 - 1 / (2 * self.length)))

    def _shown(self, table: Replies) -> Iterator[tuple[Replies, Weights]]:
        """A row for each fib and secret, with its chance, for a few guesses at a time."""
        win, ways = 3**self.length - 1, 2 * self.length
        places = (3 ** np.arange(self.length)).astype(table.dtype)[:, None, None]
        chances = np.tile(self.chances / ways, ways)
        step = max(1, CACHED // len(chances))
        for start in range(0, table.shape[1], step):
            truths = table[:, start : start + step]
            marks = truths // places % 3
            rest = truths - marks * places
            shown = np.concatenate([rest + (marks + change) % 3 * places for change in (1, 2)])
            # A win is told from a row of false greens, since it ends the game.
            shown[:, truths == win] = win + 1
            yield shown.reshape(len(chances), -1), chances


def tiles_apart(replies: Replies, reply: int, length: int) -> Words:
    """In how many tiles each of the replies differs from this one."""
    places = 3 ** np.arange(length, dtype=np.int32)[:, None]
    return np.asarray((replies // places % 3 != reply // places % 3).sum(axis=0))


def _likeliest_of_each_group(table: Replies, chances: Weights) -> Weights:
    order = np.argsort(-chances, kind="stable")
    return np.asarray(chances[order] @ ~repeats(table[order]))


def _entropy(chances: Weights) -> Weights:
    return np.asarray(-chances * np.log2(np.maximum(chances, 1e-300)))
