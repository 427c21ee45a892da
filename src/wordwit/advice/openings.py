"""Finding words that split the answers well when they are played together, come what may."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from wordwit.advice.arrays import Counts, Flags, Words
from wordwit.advice.groups import group_counts
from wordwit.advice.position import Position
from wordwit.watch import watch

# Larger lists are sampled and cut to these sizes, which only the shortlist depends on.
MOST_SECRETS = 3000
MOST_GUESSES = 6000
LONGLIST = 100

Opening = tuple[int, ...]
# Which words of the pool may join these ones.
Partners = Callable[[Words, Opening], Flags]


class OpeningFinder:
    """Shortlists openings by the number of groups that their words make together."""

    def __init__(self, position: Position, pool: Words, partners: Partners | None = None) -> None:
        lexicon = position.index.lexicon
        secrets = position.secrets[:: 1 + len(position.secrets) // MOST_SECRETS]
        alone = lexicon.measured(secrets, pool, group_counts)
        self._pool = pool[np.argsort(-alone, kind="stable")[:MOST_GUESSES]]
        self._table = lexicon.table(secrets, self._pool)
        self._partners = partners
        self._groups: dict[frozenset[int], int] = {}
        self._extended: set[frozenset[int]] = set()

    def best(self, size: int, count: int, starts: int) -> list[Opening]:
        """The most promising openings first."""
        if size == 1:
            found = [[column] for column in range(min(len(self._pool), LONGLIST))]
        elif len(self._pool) <= size:
            found = [list(range(len(self._pool)))]
        else:
            found = self._climb(size, starts)
        found.sort(key=lambda columns: -self._won_in_two_more(columns))
        return [tuple(self._pool[columns].tolist()) for columns in found[:count]]

    def _climb(self, size: int, starts: int) -> list[list[int]]:
        """Grow an opening from each of the best few words, then improve it by swapping words."""
        for start in range(min(starts, len(self._pool))):
            opening: Sequence[int] = [start]
            while frozenset(kept := opening[-(size - 1) :]) not in self._extended:
                opening = [*kept, self._extend(kept)]
            watch().report("openings", start + 1, starts)
        full = [columns for columns in self._groups if len(columns) == size]
        full.sort(key=lambda columns: -self._groups[columns])
        return [sorted(columns) for columns in full[:LONGLIST]]

    def _extend(self, kept: Sequence[int]) -> int:
        """Note the best few words to add to these, and give the very best."""
        self._extended.add(frozenset(kept))
        groups = self._groups_with(kept)
        groups[list(kept)] = -1
        if self._partners:
            groups[~self._partners(self._pool, tuple(self._pool[list(kept)].tolist()))] = -1
        best = np.argsort(-groups, kind="stable")[:8].tolist()
        self._groups |= {
            frozenset((*kept, each)): int(groups[each]) for each in best if groups[each] > 0
        }
        return int(best[0])

    def _groups_with(self, kept: Sequence[int]) -> Counts:
        """For each word of the pool, the groups that it makes together with these."""
        alone, shared = self._split_by(kept)
        groups = np.full(len(self._pool), alone, np.int64)
        for each in shared:
            groups += each
        return groups

    def _won_in_two_more(self, opening: Sequence[int]) -> int:
        """How many secrets two more guesses can find."""
        watch().check()
        alone, shared = self._split_by(opening)
        return alone + sum(int(groups.max()) for groups in shared)

    def _split_by(self, words: Sequence[int]) -> tuple[int, Iterator[Words]]:
        """How many secrets these words single out, and how each word splits each other group."""
        replies = self._table[:, list(words)]
        _, classes, sizes = np.unique(replies, axis=0, return_inverse=True, return_counts=True)
        groups = np.split(np.argsort(classes.ravel()).astype(np.int32), np.cumsum(sizes)[:-1])
        shared = (group_counts(self._table[group]) for group in groups if len(group) > 1)
        return int(np.sum(sizes == 1)), shared
