"""Several boards that share each guess."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from math import prod
from typing import Self, TypeVar

import numpy as np

from wordwit.advice.arrays import Counts, Weights, Words
from wordwit.advice.groups import group_counts
from wordwit.advice.index import Index
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.results import Choice
from wordwit.advice.strategies import strategies_for
from wordwit.advice.strategies.greedy import ranked_choice
from wordwit.advice.variants.estimate import Outlook, estimates, outlook, outlook_of_word
from wordwit.advice.variants.ranking import best_first, strategies
from wordwit.advice.variants.second_look import Prospect, SecondLook
from wordwit.advice.variants.shortlist import chances_of, promising, squared_sizes
from wordwit.games.tiles.scoring import Row

T = TypeVar("T")

# With two boards open, this many guesses get a second look, with so many probes to follow them.
MOVES, PROBES = 10, 80
# With more boards open, what a guess tells counts this much more than the mean alone would have it.
# That makes long games rarer.
CAUTION = 2.0


@dataclass(frozen=True, eq=False)
class Boards:
    """Each board is an honest position, which stops at the row that wins it."""

    positions: tuple[Position, ...]
    rows: tuple[Row, ...] = ()

    @classmethod
    def of(cls, puzzle: Puzzle, rows: Iterable[Row] = (), refused: Iterable[str] = ()) -> Self:
        start = cls((Position.of(puzzle, (), refused),) * puzzle.mode.boards)
        return reduce(cls.after, rows, start)

    def after(self, row: Row) -> Self:
        positions = tuple(
            position if position.won else position.after(Row(row.guess, marks))
            for position, marks in zip(self.positions, row.marks.split("/"), strict=True)
        )
        return replace(self, positions=positions, rows=(*self.rows, row))

    @property
    def puzzle(self) -> Puzzle:
        return self.positions[0].puzzle

    @property
    def index(self) -> Index:
        return self.positions[0].index

    @property
    def open(self) -> list[Position]:
        return [position for position in self.positions if not position.won]

    @cached_property
    def unsolved(self) -> list[Words]:
        """The candidates of each board that is still open."""
        return [position.secrets for position in self.open]

    @property
    def boards(self) -> tuple[list[str], ...]:
        return tuple(each.boards[0] for each in self.positions)

    @property
    def possibilities(self) -> int:
        # A board that a rearranged equation has won need not bear out its earlier rows.
        rearranges = self.puzzle.dictionary.rules.rearranges
        return prod(each.possibilities for each in (self.open if rearranges else self.positions))

    @property
    def widened(self) -> bool:
        return any(each.widened for each in self.positions if self.solved or not each.won)

    @property
    def solved(self) -> bool:
        return not self.unsolved

    @property
    def tries_left(self) -> int:
        """0 is unlimited, as is a game with fewer tries than open boards: it is already lost."""
        left = self.puzzle.mode.limit - len(self.rows)
        return left if left >= len(self.unsolved) else 0

    @property
    def pressed(self) -> bool:
        return min(map(len, self.unsolved)) == 1 or self.tries_left == len(self.unsolved)

    def allows(self, guess: str) -> bool:
        return self.positions[0].allows(guess)

    def choose(self, plan: Plan, among: Words | None) -> Choice:
        strategy, top = plan.strategy, plan.top
        if among is not None and strategy == "optimal":
            return self._by_prospect(among, top)
        if among is not None:
            return self._greedily(plan, among)
        if len(self.open) == 1 and not callable(strategy):
            (last,) = self.open
            return strategies_for(last, hedge=plan.hedge)[strategy].move(last, plan)
        if known := [secrets for secrets in self.unsolved if len(secrets) == 1]:
            # A known word has to be played some time, and its clue is worth most now.
            # One that is all that two boards have left cannot be on both, so it is not certain.
            certain = sum(known[0][0] in secrets for secrets in known) == 1
            word = self.index.word(known[0][0])
            return Choice(word, certain, lambda: self.choose(plan, known[0]).rank())
        if strategy == "eliminate":
            return self._greedily(plan, self._promising(self.unsolved))
        if strategy == "probe":
            return self._greedily(plan, self._playable)
        if self._second_look:
            return self._by_prospect(self._by_estimate(MOVES)[0], top)
        return ranked_choice(self.index, *self._by_estimate(top))

    def prospect(self, guess: str) -> Prospect:
        """What `optimal` makes of any guess, listed or not, while several boards are open."""
        if self._second_look:
            return self._second_look.prospect(guess)
        outlooks = [outlook_of_word(self.index, each, guess) for each in self.unsolved]
        return Prospect(float(estimates(outlooks)[0]))

    def _by_prospect(self, guesses: Words, top: int) -> Choice:
        means, risks = np.array([self.prospect(word) for word in self.index.words(guesses)]).T
        best = best_first(self.index, guesses, -risks, -means, few=top)
        return ranked_choice(self.index, guesses[best], means[best])

    def _by_estimate(self, few: int) -> tuple[Words, Weights]:
        outlooks, boards = self._outlooks, len(self.open)
        means, known = estimates(outlooks), np.prod([each.known for each in outlooks], axis=0)
        merits = [CAUTION * (boards > 2) * known ** (2 / boards) - means]
        if self.pressed:
            merits.insert(0, np.max([each.won for each in outlooks], axis=0))
        best = best_first(self.index, self._playable, *merits, few=few)
        return self._playable[best], means[best]

    @cached_property
    def _second_look(self) -> SecondLook | None:
        if len(self.open) != 2:
            return None
        look = SecondLook(self.index, self.unsolved, self._by_estimate(PROBES)[0], self.tries_left)
        return look if look.affordable else None

    @cached_property
    def _outlooks(self) -> list[Outlook]:
        return self._on_each(outlook, self._playable)

    @cached_property
    def _playable(self) -> Words:
        return self._promising([at.likeliest if self.pressed else at.nameable for at in self.open])

    def _promising(self, guesses: list[Words]) -> Words:
        secrets, legal = (np.unique(np.concatenate(each)) for each in (self.unsolved, guesses))
        return promising(self.index.lexicon, secrets, legal)

    def _on_each(self, measure: Callable[[Index, Words, Words], T], guesses: Words) -> list[T]:
        """A measure of each open board. Boards that are alike, as all are at first, share one."""
        unlike = {secrets.tobytes(): secrets for secrets in self.unsolved}
        found = {key: measure(self.index, each, guesses) for key, each in unlike.items()}
        return [found[secrets.tobytes()] for secrets in self.unsolved]

    def _greedily(self, plan: Plan, guesses: Words) -> Choice:
        """The scores of one honest board, summed over the boards."""
        eliminated, groups, now = np.zeros((3, len(guesses)))
        splits = self._on_each(_splits, guesses)
        for at, (counts, squares) in zip(self.open, splits, strict=True):
            chances = chances_of(self.index.lexicon, at.secrets, at.chances)[guesses]
            count, possible = len(at.secrets), chances > 0
            eliminated += count * count - squares - (count - 1) * possible
            groups += counts + possible
            now += chances
        scores = eliminated if plan.strategy == "eliminate" else groups
        last_chance = (now,) if self.pressed else ()
        best = best_first(self.index, guesses, *last_chance, scores, now, eliminated, few=plan.top)
        return ranked_choice(self.index, guesses[best], scores[best].astype(int))


def _splits(index: Index, secrets: Words, guesses: Words) -> Counts:
    return index.lexicon.measured(
        secrets, guesses, lambda table: np.array([group_counts(table), squared_sizes(table)])
    )


STRATEGIES = strategies(
    Boards.choose, {"eliminate": "eliminated", "probe": "groups", "optimal": "guesses"}
)
