"""Several boards that share each guess."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import Self, TypeVar

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.index import Index
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle, StrategyName
from wordwit.advice.replies import Lexicon
from wordwit.advice.results import Choice
from wordwit.advice.strategies import strategies_for
from wordwit.advice.strategies.greedy import ranked_choice
from wordwit.advice.variants.ranking import best_first, strategies
from wordwit.engine.lookahead import NO_LIMIT
from wordwit.engine.variants.estimate import estimates, outlook
from wordwit.engine.variants.pairs import PRICE_OF_LOSS, Rollout
from wordwit.engine.variants.sizes import group_sizes
from wordwit.engine.variants.tables import promising
from wordwit.games.tiles.scoring import Row

T = TypeVar("T")

# With two boards open, this many guesses are played out, choosing later ones from the best POOL.
MOVES, POOL = 6, 250
# Fewer are if their pairs of secrets would come to more than this.
MOST_PAIRS = 200_000
# With more boards open, what a guess tells counts this much more than the mean alone would have it.
# That makes long games rarer.
CAUTION = 2.0


@dataclass(frozen=True, eq=False)
class Boards:
    """Each board is an honest position, which stops at the row that wins it."""

    positions: tuple[Position, ...]
    rows: tuple[Row, ...] = ()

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

    @cached_property
    def unsolved(self) -> list[Words]:
        """The candidates of each board that is still open."""
        return [position.secrets for position in self.positions if not position.won]

    @property
    def boards(self) -> tuple[list[str], ...]:
        return tuple(each.boards[0] for each in self.positions)

    @property
    def possibilities(self) -> int:
        return prod(each.possibilities for each in self.positions)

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

    def choose(self, strategy: StrategyName, among: Words | None, top: int) -> Choice:
        if among is not None:
            return ranked_choice(self.index, *self._best(strategy, among, top))
        if len(self.unsolved) == 1:
            last = next(position for position in self.positions if not position.won)
            return strategies_for(last)[strategy].move(last, Plan(strategy, hedge=False, top=top))
        if known := [secrets for secrets in self.unsolved if len(secrets) == 1]:
            # A known word has to be played some time, and its clue is worth most now.
            # One that is all that two boards have left cannot be on both, so it is not certain.
            certain = sum(known[0][0] in secrets for secrets in known) == 1
            word = self.index.word(known[0][0])
            return Choice(word, certain, lambda: self.choose(strategy, known[0], top).rank())
        secrets = np.unique(np.concatenate(self.unsolved))
        legal = secrets
        if strategy != "eliminate":
            unwon = [each for each in self.positions if not each.won]
            named = [each.likeliest if self.pressed else each.nameable for each in unwon]
            legal = np.unique(np.concatenate(named))
        return self.choose(strategy, promising(self.index.lexicon, secrets, legal), top)

    def _best(self, strategy: StrategyName, guesses: Words, top: int) -> tuple[Words, Weights]:
        if strategy != "optimal":
            return self._greedily(strategy, guesses, top)
        outlooks = self._on_each(outlook, guesses)
        means, boards = estimates(outlooks), len(outlooks)
        known = np.prod([each.known for each in outlooks], axis=0)
        if boards == 2 and min(len(guesses), self._moves_to_roll()) > 1:
            return self._rolled_out(guesses, means, known, top)
        merits = [CAUTION * (boards > 2) * known ** (2 / boards) - means]
        if self.pressed:
            merits.insert(0, np.max([each.won for each in outlooks], axis=0))
        best = best_first(self.index, guesses, *merits, few=top)
        return guesses[best], means[best]

    def _on_each(self, measure: Callable[[Lexicon, Words, Words], T], guesses: Words) -> list[T]:
        """A measure of each open board. Boards that are alike, as all are at first, share one."""
        unlike = {secrets.tobytes(): secrets for secrets in self.unsolved}
        found = {key: measure(self.index.lexicon, each, guesses) for key, each in unlike.items()}
        return [found[secrets.tobytes()] for secrets in self.unsolved]

    def _moves_to_roll(self) -> int:
        first, second = self.unsolved
        return min(MOVES, MOST_PAIRS // (len(first) * len(second)))

    def _rolled_out(
        self, guesses: Words, means: Weights, known: Weights, top: int
    ) -> tuple[Words, Weights]:
        """Play out the guesses with the best estimates, and the one that tells most."""
        pool = guesses[best_first(self.index, guesses, -means, few=POOL)]
        careful = guesses[best_first(self.index, guesses, known, -means, few=1)]
        moves = np.union1d(pool[: self._moves_to_roll()], careful)
        first, second = self.unsolved
        rollout = Rollout(self.index.lexicon, first, second, np.union1d(pool, careful))
        tries = self.tries_left or NO_LIMIT
        means, risks = np.array([rollout.cost(move, tries) for move in moves.tolist()]).T
        best = best_first(self.index, moves, -means - PRICE_OF_LOSS * risks, few=top)
        return moves[best], means[best]

    def _greedily(self, strategy: StrategyName, guesses: Words, top: int) -> tuple[Words, Weights]:
        """The scores of one honest board, summed over the boards."""
        eliminated, groups, now = np.zeros((3, len(guesses)))
        for secrets, sizes in zip(self.unsolved, self._on_each(group_sizes, guesses), strict=True):
            count, possible = len(secrets), np.isin(guesses, secrets, kind="table")
            eliminated += count * count - sizes.worth - (count - 1) * possible
            groups += sizes.groups + possible
            now += possible / count
        scores = eliminated if strategy == "eliminate" else groups
        last_chance = (now,) if self.pressed else ()
        best = best_first(self.index, guesses, *last_chance, scores, now, eliminated, few=top)
        return guesses[best], scores[best].astype(int)


STRATEGIES = strategies(
    Boards.choose, {"eliminate": "eliminated", "probe": "groups", "optimal": "guesses"}
)
