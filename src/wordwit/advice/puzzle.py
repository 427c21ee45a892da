"""The game that advice is wanted for, and the way to play it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from wordwit.errors import BadInput, require_choice
from wordwit.games.clues import Rule
from wordwit.games.tiles import Row, Scoring
from wordwit.games.variants import BOARDS, Lies, usual_tries
from wordwit.words.dictionary import Dictionary

StrategyName = Literal["eliminate", "probe", "cover", "optimal"]
# A user's strategy: from the words left and the rows so far to a guess.
OwnStrategy = Callable[[list[str], list[Row]], str]


@dataclass(frozen=True)
class Puzzle:
    """`tries` is None for the usual number and 0 for no limit."""

    dictionary: Dictionary
    scoring: Scoring = "standard"
    rule: Rule = "any"
    tries: int | None = None
    lies: Lies = 0
    boards: int = 1
    absurd: bool = False

    def __post_init__(self) -> None:
        require_choice("scoring", self.scoring, get_args(Scoring))
        require_choice("rule", self.rule, get_args(Rule))
        require_choice("lies", self.lies, get_args(Lies))
        require_choice("boards", self.boards, BOARDS)
        if self.tries is not None and self.tries < 0:
            raise BadInput("bad-tries", tries=self.tries)
        variants = self.variants
        if len(variants) > 1:
            raise BadInput("bad-combination", first=variants[0], second=variants[1])
        if self.rule != "any" and (self.lies or self.boards > 1):
            raise BadInput("bad-combination", first=variants[0], second=f"--rule {self.rule}")
        if len(self.dictionary.answers) < self.boards:
            raise BadInput("too-few-answers", boards=self.boards)

    @property
    def variants(self) -> list[str]:
        """How it differs from one board with an honest host, in the command line's words."""
        chosen = {
            f"--boards {self.boards}": self.boards > 1,
            f"--lies {self.lies}": self.lies,
            "--variant absurd": self.absurd,
        }
        return [name for name, applies in chosen.items() if applies]

    @property
    def limit(self) -> int:
        """The number of tries; 0 is unlimited."""
        if self.tries is not None:
            return self.tries
        return usual_tries(self.boards, self.lies, self.absurd)


@dataclass(frozen=True)
class Plan:
    """With `hedge`, the optimal strategy allows for secrets that are only on the guess list."""

    strategy: StrategyName | OwnStrategy = "optimal"
    openers: tuple[str, ...] = ()
    hedge: bool = True

    def __post_init__(self) -> None:
        if not callable(self.strategy):
            require_choice("strategy", self.strategy, get_args(StrategyName))
