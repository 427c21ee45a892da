"""Finding words that split the answers well when they are played together, come what may."""

from collections.abc import Callable, Sequence

import numpy as np

from wordwit.advice.position import Position
from wordwit.engine.arrays import Counts, Flags, Words
from wordwit.engine.lookahead import weigh
from wordwit.engine.splits import splits
from wordwit.engine.watch import watch

# Larger lists are sampled and cut to these sizes, which only the shortlist depends on.
MOST_SECRETS = 3000
MOST_GUESSES = 6000

Opening = tuple[int, ...]
# Which words of the pool may join these ones.
Partners = Callable[[Words, Opening], Flags]


class OpeningFinder:
    """Shortlists openings by the number of groups that their words make together."""

    def __init__(self, position: Position, pool: Words, partners: Partners | None = None) -> None:
        lexicon = position.index.lexicon
        secrets = position.secrets[:: 1 + len(position.secrets) // MOST_SECRETS]
        alone = splits(lexicon, secrets, pool).groups
        self._pool = pool[np.argsort(-alone, kind="stable")[:MOST_GUESSES]]
        self._table = lexicon.table(secrets, self._pool)
        self._partners = partners
        self._groups: dict[frozenset[int], int] = {}
        self._extended: set[frozenset[int]] = set()

    def best(self, size: int, count: int, starts: int) -> list[Opening]:
        """Grow an opening from each of the best few words, then improve it by swapping words."""
        if size == 1 or len(self._pool) <= size:
            whole = [tuple(self._pool.tolist())]
            return [(word,) for word in self._pool[:count].tolist()] if size == 1 else whole
        for start in range(min(starts, len(self._pool))):
            opening: Sequence[int] = [start]
            for _ in range(4 * size):
                kept = opening[-(size - 1) :]
                if frozenset(kept) in self._extended:
                    break
                opening = [*kept, self._extend(kept)]
            watch().report("openings", start + 1, starts)
        full = [columns for columns in self._groups if len(columns) == size]
        full.sort(key=lambda columns: -self._groups[columns])
        return [tuple(self._pool[sorted(columns)].tolist()) for columns in full[:count]]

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
        _, classes, sizes = np.unique(
            self._table[:, list(kept)], axis=0, return_inverse=True, return_counts=True
        )
        members = np.split(np.argsort(classes.ravel()).astype(np.int32), np.cumsum(sizes)[:-1])
        groups = np.full(len(self._pool), np.sum(sizes == 1), np.int64)
        even = np.ones(len(self._table))
        for group in members:
            if len(group) > 1:
                groups += weigh(self._table, group, even)[1]
        return groups
