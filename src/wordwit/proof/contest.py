"""Proofs on the search of the advice, which knows weights, and games that are given up.

The openings are searched one at a time, most of them only to show that they cannot beat the
leaders. So the memo can be dropped between them, and the progress is a count and a few words.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from math import inf
from operator import mul
from typing import Any, NamedTuple, Protocol

import numpy as np

from wordwit.advice.goals import Prices
from wordwit.advice.search import DEEPEST, Cost, Search, Table
from wordwit.advice.tables import Layout
from wordwit.advice.trees import Tree
from wordwit.errors import BadInput
from wordwit.proof.checkpoint import Checkpoint
from wordwit.proof.exact import DEFAULT_MEMORY
from wordwit.proof.exact.root import too_large
from wordwit.proof.pairs import Pairs
from wordwit.proof.question import Question
from wordwit.proof.verdict import Standing
from wordwit.watch import watch

# So many of the most promising openers get a quick strategy first, for the rest to fall short of.
FAVOURITES = 10
# A memo is forgotten between openings once it has grown to this.
MOST_NODES = 300_000
FEW_SECRETS = 40

Opening = tuple[str, ...]


class Entrants(Protocol):
    """The openings to choose from, in `count` heats, whose order is always the same."""

    count: int
    favourites: list[Opening]

    def heats(self, start: int, ceiling: Callable[[], Cost]) -> Iterator[list[tuple[int, Opening]]]:
        """Each opening after a bound on its cost. Those over the ceiling may be left out."""

    def floor(self, start: int) -> Cost:
        """No opening costs less, from this heat on."""


class _Leader(NamedTuple):
    cost: int
    opening: Opening
    games: list[tuple[int, ...]]


class Contest:
    def __init__(self, question: Question, jobs: int, resume: bool) -> None:
        position, table = question.position, _table_of(question)
        self._question, self._table, self._resume = question, table, resume
        self._columns = {table.name(column): column for column in range(len(table.probes))}
        self._weight, tries = sum(table.weights), position.tries_left
        fixed = len(question.openers) or question.size
        self._prices = Prices.of(table, fixed, tries, question.deadline)
        # Only the goal `within:K` may give a game up.
        self._most: Cost = inf
        if tries and not question.deadline:
            self._most = min(self._prices.loss, tries * self._weight + 1)
        self._entrants: Entrants = Pairs(position, jobs) if question.size > 1 else self._listed()
        self._leaders: list[_Leader] = []
        self._exact: set[Opening] = set()
        self._search: Search | None = None  # the latest
        self._done = self.nodes = 0

    @property
    def proven(self) -> bool:
        return self._done == self._entrants.count

    def run(self) -> None:
        question, table = self._question, self._table
        weights = {table.name(secret): weight for secret, weight in enumerate(table.weights)}
        asked = [question.openers, question.top, question.size, str(question.goal), weights]
        checkpoint = Checkpoint(question.position, asked, self._progress)
        with ExitStack() as stack:
            saved = stack.enter_context(checkpoint.resumed()) if self._resume else []
            done, leaders = saved or (0, [])
            for opening in leaders:
                self._examine(tuple(opening))
            self._done = done
            for opening in [] if saved else self._entrants.favourites:
                self._examine(opening, work=0)
            for heat in self._entrants.heats(done, self._ceiling):
                for bound, opening in heat:
                    if bound < self._target(opening) and opening not in self._exact:
                        self._examine(opening)
                self._done += 1
                watch().report("guesses", self._done, self._entrants.count)
                if self._resume:
                    checkpoint.save_now_and_then()
            if not self._leaders:
                raise question.no_strategy()

    def best(self) -> Standing | None:
        return self._standing(self._leaders[0]) if self._leaders else None

    def ranking(self) -> list[Standing]:
        return [self._standing(each) for each in self._leaders if each.opening in self._exact]

    def bound(self) -> float:
        """The `won` that no strategy can beat, or without a deadline the `mean`."""
        floor = self._entrants.floor(self._done)
        if self._question.openers and self._search:
            floor = max(floor, self._search.floor())
        floor = int(min([floor, self._most, *(leader.cost for leader in self._leaders)]))
        if self._question.deadline:
            return self._share(self._weight - floor // self._prices.late)
        return floor / self._weight

    def tree(self) -> Tree:
        games = sorted(
            (tuple(map(self._table.name, game)) for game in self._leaders[0].games),
            key=lambda game: game[-1],
        )
        return {game[-1]: game for game in games}

    def _listed(self) -> "_Listed":
        every_guess = replace(self._table, probes=np.ones_like(self._table.probes))
        search = Search(every_guess, self._prices, tries=self._prices.tries)
        bounds = {self._table.name(guess): int(bound) for bound, guess in search.first_bounds()}
        # A guess that tells nothing has none, and does worse than the highest.
        highest, position = max(bounds.values()), self._question.position
        openings: list[Opening] = [(word,) for word in position.index.words(position.legal)]
        if self._question.openers:
            openings = [self._question.openers]
        return _Listed([(bounds.get(opening[0], highest), opening) for opening in openings])

    def _progress(self) -> list[Any]:
        return [self._done, [each.opening for each in self._leaders]] if self._done else []

    def _examine(self, opening: Opening, work: float = inf) -> None:
        """Find its best strategy, or show that it earns no place. A stop keeps what was found."""
        fixed = [self._columns[word] for word in opening]
        if self._search and self._search.nodes < MOST_NODES:
            search = self._search.instead(fixed)
        else:
            search = Search(self._table, self._prices, fixed=fixed, tries=self._prices.tries)
        self._search, known, settled = search, search.nodes, False
        try:
            settled = search.run(work=work, below=self._target(opening))
        finally:
            self.nodes += search.nodes - known
            if search.moves():
                self._place(opening, search.games(fixed[0]), settled)
        if work == inf and not settled:
            raise BadInput("too-large:deep", most=DEEPEST)

    def _place(self, opening: Opening, games: list[tuple[int, ...]], exact: bool) -> None:
        prices = map(self._prices, map(len, games))
        entry = _Leader(sum(map(mul, self._table.weights, prices)), opening, games)
        ranked = sorted(
            [entry, *self._leaders], key=lambda each: self._rank(each.cost, each.opening)
        )
        each_once: dict[frozenset[str], _Leader] = {}  # a pair too, in its better order
        for leader in ranked:
            each_once.setdefault(frozenset(leader.opening), leader)
        self._leaders = [*each_once.values()][: self._question.top or 1]
        if exact:
            self._exact.add(opening)

    def _rank(self, cost: int, opening: Opening) -> tuple[int, bool, Opening]:
        """A ranking goes by the alphabet alone; a single best guess had better be a secret."""
        is_probe = self._columns[opening[0]] >= len(self._table.weights)
        return cost, is_probe and not self._question.top, opening

    def _ceiling(self) -> Cost:
        """The least cost that would not earn any opening a place."""
        full = len(self._leaders) == (self._question.top or 1)
        return self._leaders[-1].cost + 1 if full else self._most

    def _target(self, opening: Opening) -> Cost:
        """The same for one opening, which may lose a tie."""
        if len(self._leaders) < (self._question.top or 1):
            return self._most
        cost, last, _ = self._leaders[-1]
        return cost + (self._rank(cost, opening) <= self._rank(cost, last))

    def _standing(self, leader: _Leader) -> Standing:
        lengths, weights = list(map(len, leader.games)), self._table.weights
        mean = sum(map(mul, weights, lengths)) / self._weight
        standing = Standing(leader.opening, sum(lengths), mean)
        if not self._question.deadline:
            return standing
        return standing._replace(
            won=self._share(self._weight - leader.cost // self._prices.late),
            lost=sum(0 < self._prices.tries < length for length in lengths),
        )

    def _share(self, weight: int) -> float:
        return weight / self._weight if self._question.weighted else weight


def _table_of(question: Question) -> Table:
    position = question.position
    cells = len(position.secrets) * len(position.legal)
    if (needed := cells * position.index.lexicon.reply_type.itemsize) > DEFAULT_MEMORY:
        raise too_large(needed, DEFAULT_MEMORY)
    layout = Layout(position, fixed=question.openers)
    # A secret that has been ruled out may still be played, as in the compiled search.
    table, probes = layout.table, layout.flags(position.legal)
    if table.rule is None and len(table.weights) <= FEW_SECRETS:
        # Of guesses that make the very same groups, the first will do.
        groups = (table.replies[:, None] == table.replies).argmax(axis=1)
        _, firsts = np.unique(groups[:, probes], axis=1, return_index=True)
        probes &= np.isin(np.arange(len(probes)), np.flatnonzero(probes)[firsts])
    weights = table.weights if question.weighted else [1] * len(table.weights)
    return replace(table, probes=probes, weights=weights)


class _Listed:
    """Openings that are few enough to list. Each is a heat, and the lowest bounds go first."""

    def __init__(self, entries: Sequence[tuple[int, Opening]]) -> None:
        self._entries, self.count = sorted(entries), len(entries)
        self.favourites = [each for _, each in self._entries[:FAVOURITES] if self.count > 1]

    def heats(self, start: int, ceiling: Callable[[], Cost]) -> Iterator[list[tuple[int, Opening]]]:
        return ([entry] for entry in self._entries[start:])

    def floor(self, start: int) -> Cost:
        return self._entries[start][0] if start < self.count else inf
