"""The game that advice is wanted for, and the way to play it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from wordwit.advice.results import RANKED
from wordwit.errors import BadInput, Setting, clash, require_choice
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.known import NOTHING_KNOWN, Known
from wordwit.games.tiles.scoring import Row

StrategyName = Literal["eliminate", "probe", "cover", "optimal", "entropy", "minimax"]
# The words that advice may name, beside those that could be the secret.
Vocabulary = Literal["familiar", "all"]
# A user's strategy: from the words left and the rows so far to a guess.
OwnStrategy = Callable[[list[str], list[Row]], str]


@dataclass(frozen=True)
class Odds:
    """What the user knows of how likely each secret is. All the words are listed ones."""

    weights: tuple[tuple[str, float], ...] = ()
    past: frozenset[str] = frozenset()


EVEN = Odds()


@dataclass(frozen=True)
class Puzzle:
    """`preferences.advised` fills in the vocabulary and the odds from what a user gave."""

    dictionary: Dictionary
    mode: Mode = field(default_factory=Mode)
    vocabulary: Vocabulary = "all"
    odds: Odds = EVEN
    known: Known = NOTHING_KNOWN  # of the secret, before any row

    def __post_init__(self) -> None:
        if len(self.dictionary.answers) < self.mode.boards:
            raise BadInput("too-few-answers", boards=self.mode.boards)

    def with_word(self, word: str) -> Self:
        """The same puzzle, with one more word among the guesses."""
        guesses = tuple(sorted({*self.dictionary.guesses, word}))
        return replace(self, dictionary=replace(self.dictionary, guesses=guesses))


@dataclass(frozen=True)
class Goal:
    """What the best play is best at. `guesses` is the K of `within:K`, from the game's start."""

    name: Literal["mean", "worst", "within"] = "mean"
    guesses: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        match text.strip().lower().split(":"):
            case ["mean" | "worst" as name]:
                return cls(name)
            case ["within", count] if re.fullmatch("[1-9][0-9]{0,2}", count):
                return cls("within", int(count))
        raise BadInput("bad-goal", text=text)

    def after(self, played: int) -> "Goal":
        """Once guess K has gone by, all that is left is to finish soon."""
        return MEAN if 0 < self.guesses <= played else self

    def __str__(self) -> str:
        return f"within:{self.guesses}" if self.name == "within" else self.name


MEAN = Goal()


@dataclass(frozen=True)
class Plan:
    """With `hedge`, the optimal strategy allows for secrets that are only on the guess list."""

    strategy: StrategyName | OwnStrategy = "optimal"
    openers: tuple[str, ...] = ()
    hedge: bool = True
    top: int = RANKED  # the most guesses to rank
    goal: Goal = MEAN

    def __post_init__(self) -> None:
        if self.top < 1:
            raise BadInput("bad-top", top=self.top)
        if not callable(self.strategy):
            require_choice("strategy", self.strategy, get_args(StrategyName))
        if self.goal != MEAN and self.strategy != "optimal":
            name = None if callable(self.strategy) else self.strategy
            raise clash(Setting("goal", str(self.goal)), Setting("strategy", name))
