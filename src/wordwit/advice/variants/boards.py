"""Several boards that share each guess."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from wordwit.advice.index import Index
from wordwit.advice.mistakes import contradiction
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle, StrategyName
from wordwit.advice.results import Choice
from wordwit.advice.variants.situation import best_first, ranked_choice
from wordwit.engine.arrays import Weights, Words
from wordwit.engine.variants.estimate import estimates, outlook
from wordwit.engine.variants.sizes import group_sizes
from wordwit.engine.variants.tables import promising
from wordwit.games.tiles import Row, agreeing


@dataclass(frozen=True, eq=False)
class Boards:
    """Each board is an honest position, which stops at the row that wins it."""

    measures: ClassVar[Mapping[StrategyName, str]] = {
        "eliminate": "eliminated",
        "probe": "groups",
        "optimal": "guesses",
    }

    positions: tuple[Position, ...]
    rows: tuple[Row, ...] = ()

    @classmethod
    def start(cls, puzzle: Puzzle, refused: Sequence[str] = ()) -> Self:
        return cls((Position.of(puzzle, (), refused),) * puzzle.boards)

    def after(self, row: Row) -> Self:
        positions = tuple(
            position if _won(position) else position.after(Row(row.guess, marks))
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
        return [position.secrets for position in self.positions if not _won(position)]

    @property
    def boards(self) -> tuple[list[str], ...]:
        return tuple(
            [each.rows[-1].guess] if _won(each) else each.candidates for each in self.positions
        )

    @property
    def widened(self) -> bool:
        return any(each.widened for each in self.positions if self.solved or not _won(each))

    @property
    def solved(self) -> bool:
        return not self.unsolved

    @property
    def tries_left(self) -> int:
        """0 is unlimited, as is a game with fewer tries than open boards: it is already lost."""
        left = self.puzzle.limit - len(self.rows)
        return left if left >= len(self.unsolved) else 0

    @property
    def pressed(self) -> bool:
        return min(map(len, self.unsolved)) == 1 or self.tries_left == len(self.unsolved)

    def allows(self, guess: str) -> bool:
        return self.positions[0].allows(guess)

    def check(self) -> None:
        for board, position in enumerate(self.positions, 1):
            winner = [position.rows[-1].guess] if _won(position) else []
            if not (len(position.fitting) or agreeing(winner, position.rows, self.puzzle.scoring)):
                raise contradiction(position, board)

    def choose(self, strategy: StrategyName, among: Words | None = None) -> Choice:
        known = [secrets for secrets in self.unsolved if len(secrets) == 1]
        # A known word has to be played some time, and its clue is worth most now.
        proven = among is None and bool(known)
        if among is None:
            among = np.unique(np.concatenate(known or self.unsolved))
            if strategy != "eliminate" and not self.pressed:
                among = self.positions[0].accepted
        guesses = promising(self.index.lexicon, np.unique(np.concatenate(self.unsolved)), among)
        if strategy == "optimal":
            best, scores = self._looking_ahead(guesses)
        else:
            best, scores = self._greedily(strategy, guesses)
        return ranked_choice(self.index, best, scores, proven)

    def _greedily(self, strategy: StrategyName, guesses: Words) -> tuple[Words, Weights]:
        """The scores of one honest board, summed over the boards."""
        eliminated, groups, now = np.zeros((3, len(guesses)))
        for secrets in self.unsolved:
            count, sizes = len(secrets), group_sizes(self.index.lexicon, secrets, guesses)
            possible = np.isin(guesses, secrets, kind="table")
            eliminated += count * count - sizes.worth - (count - 1) * possible
            groups += sizes.groups + possible
            now += possible / count
        scores = eliminated if strategy == "eliminate" else groups
        last_chance = (now,) if self.pressed else ()
        best = best_first(self.index, guesses, *last_chance, scores, now, eliminated)
        return guesses[best], scores[best].astype(int)

    def _looking_ahead(self, guesses: Words) -> tuple[Words, Weights]:
        outlooks = [outlook(self.index.lexicon, secrets, guesses) for secrets in self.unsolved]
        scores = estimates(outlooks)
        best = best_first(self.index, guesses, -scores)
        return guesses[best], scores[best]


def _won(position: Position) -> bool:
    return bool(position.rows) and position.rows[-1].won
