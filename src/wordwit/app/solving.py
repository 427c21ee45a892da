"""What every request to the solver says: how likely each secret is, and how to play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from wordwit.advice.preferences import advised
from wordwit.advice.puzzle import Goal, Odds, OwnStrategy, Plan, Puzzle, StrategyName
from wordwit.advice.results import RANKED
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.play.setup import Setup, comma_separated, local
from wordwit.words.reading import ListText

# The fields that say how to play, where the rest say what is played.
PLAN = ("strategy", "goal", "opener", "hedge")


@dataclass(frozen=True, kw_only=True)
class Solve(Setup):
    weights: Path | Mapping[str, float] | None = None
    past: Path | tuple[str, ...] | ListText | None = None
    odds: Odds | None = local(None)  # those two, if they were read beforehand
    strategy: StrategyName | OwnStrategy = "optimal"
    goal: str = "mean"
    opener: str = ""  # fixed first guesses, with commas between
    hedge: bool = True

    def puzzle(self, implied: int | None = None) -> Puzzle:
        """`implied` is the length of the guesses at hand."""
        puzzle = Puzzle(self.dictionary(implied), self.mode)
        if self.odds:
            return replace(advised(puzzle, self.vocabulary), odds=self.odds)
        return advised(puzzle, self.vocabulary, self.weights, self.past, self.column)

    def plan(self, dictionary: Dictionary, top: int = RANKED) -> Plan:
        openers = (checked(word, dictionary, listed=True) for word in comma_separated(self.opener))
        return Plan(self.strategy, tuple(openers), self.hedge, top, Goal.parse(self.goal))

    def read(self) -> Self:
        """The same request with its lists read and its options checked, to be asked many times."""
        puzzle = self.puzzle()
        self.plan(puzzle.dictionary)
        return replace(self.on(puzzle.dictionary), odds=puzzle.odds)

    def refuse_in_hangman(self, *others: str) -> None:
        super().refuse_in_hangman("weights", "past", *PLAN, *others)
