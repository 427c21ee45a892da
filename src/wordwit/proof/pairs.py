"""Every pair of openers, each with a bound that rules nearly all of them out unsearched.

After two guesses, one secret of each group can be found by the third, and the others take four.
So n secrets take at least 3n guesses and the pair's waste, less what is *saved*: a guess for each
secret that the first word singles out, and for each of the two words that is a secret itself.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from math import inf

import numpy as np

from wordwit.advice.groups import group_sizes
from wordwit.advice.position import Position
from wordwit.advice.search import Cost
from wordwit.proof.exact import DEFAULT_MEMORY
from wordwit.proof.exact.worker import Worker
from wordwit.proof.kernels.cache import kernels
from wordwit.proof.parts import Part
from wordwit.proof.threads import share_out
from wordwit.watch import Watch, watching

# The threads are given so many heats between one look at the ceiling and the next.
ROUND = 64
MOST_WASTE = 2**16 - 1  # more than any table that fits in memory has

Heat = list[tuple[int, tuple[str, ...]]]


class Pairs:
    """A heat is one word with each that follows it in the table, in both orders."""

    def __init__(self, position: Position, jobs: int) -> None:
        kernels()  # not on a thread that Ctrl-C would leave compiling as Python exits
        search = Part(position, position).search(DEFAULT_MEMORY)
        root, secrets = search.root, position.secrets
        self._workers = [search.new_worker(root, jobs=jobs) for _ in range(jobs)]
        self._words = position.index.words(root.words)
        self._is_secret = np.isin(root.words, secrets)
        with watching(Watch()):  # this is no progress to report
            singled_out = position.index.lexicon.measured(
                secrets, root.words, lambda table: (group_sizes(table) == 1).sum(axis=1)
            )
        self._saved_as_first = singled_out + self._is_secret
        self._no_waste = 3 * len(secrets)
        self.count = len(self._words) - 1
        self.favourites: list[tuple[str, ...]] = []

    def heats(self, start: int, ceiling: Callable[[], Cost]) -> Iterator[Heat]:
        first = start
        while first < self.count:
            # The first rounds are short, since the ceiling falls fastest then.
            words = range(first, min(first + min(ROUND, 1 + first - start), self.count))
            hands = [partial(self._heat, worker, ceiling()) for worker in self._workers]
            with closing(share_out(hands, words)) as counted:
                heats = dict(counted)
            yield from (heats.pop(word) for word in words)
            first = words.stop

    def floor(self, start: int) -> Cost:
        if start == self.count:
            return inf
        return self._no_waste - int(self._saved_as_first[start:].max()) - 1

    def _heat(self, worker: Worker, ceiling: Cost, word: int) -> tuple[int, Heat]:
        # With no waste: if this word is played first, and if its partner is.
        leading = self._no_waste - self._saved_as_first[word] - self._is_secret
        following = self._no_waste - self._saved_as_first - self._is_secret[word]
        limits = np.clip(ceiling - np.minimum(leading, following), 0, MOST_WASTE)
        limits[: word + 1] = 0
        wastes = worker.pair_wastes(word, limits)
        heat: Heat = []
        for partner in np.flatnonzero(wastes < limits).tolist():
            pair, waste = (self._words[word], self._words[partner]), int(wastes[partner])
            heat.append((int(leading[partner]) + waste, pair))
            heat.append((int(following[partner]) + waste, pair[::-1]))
        return word, sorted(heat)
