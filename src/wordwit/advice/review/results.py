"""What a review finds, and the scores that follow from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean

from wordwit.advice.results import Merits
from wordwit.errors import Notice
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.scoring import Row, is_win

# Two means that are closer than this differ only by rounding.
TIE = 1e-9
# A move with this much skill needs no correction.
NEARLY_BEST = 97


@dataclass(frozen=True)
class Turn:
    played: Merits
    best_move: Merits
    marks: str
    before: int
    words_left: list[str] = field(repr=False)
    luck: int
    proven: bool
    last_try: bool = False
    # A clue that the guess ignored and the best one did not, if that is why it is worse.
    wasted: tuple[Notice, ...] = ()
    remark: Notice | None = None
    boards: int = 1  # that were open; `before` and `words_left` are of them all together

    @property
    def guess(self) -> str:
        return self.played.guess

    @property
    def best(self) -> str:
        return self.best_move.guess

    @property
    def expected(self) -> float:
        return self.played.expected

    @property
    def best_expected(self) -> float:
        return self.best_move.expected

    @property
    def after(self) -> int:
        return len(self.words_left)

    @property
    def settled(self) -> bool:
        """One word was left on each open board, so nothing was up to chance."""
        return self.before == self.boards

    @property
    def forced(self) -> bool:
        """Only known words were left, and it played one."""
        if self.boards > 1:
            return self.settled and self.played.chance == 1
        return self.settled and self.guess == self.best and is_win(self.marks)

    @property
    def skill(self) -> int:
        """100 for the best move; 0 for one that throws away a whole guess, or the game."""
        # After the last try, no further guesses are left to count.
        extra = 0 if self.last_try else max(0, self.expected - self.best_expected)
        kept = (1 - extra) * min(1, (1 - self.played.risk) / (1 - self.best_move.risk))
        return 100 if kept > 1 - TIE else max(0, min(99, round(100 * kept)))

    @property
    def nearly_best(self) -> bool:
        return self.skill >= NEARLY_BEST


@dataclass(frozen=True)
class Review:
    secret: str  # with commas between those of several boards
    turns: list[Turn]
    solver: list[Row]  # how the solver would have played, until it won or knew no word that fits
    tries: int  # 0 is unlimited
    rule: Rule

    @property
    def secrets(self) -> list[str]:
        return self.secret.split(",")

    @property
    def found(self) -> bool:
        """Every secret was guessed, in time or not."""
        return is_win(self.turns[-1].marks)

    @property
    def won(self) -> bool:
        return self.found and not 0 < self.tries < len(self.turns)

    @property
    def skill(self) -> int:
        return _mean((turn.skill for turn in self.turns if not turn.forced), otherwise=100)

    @property
    def luck(self) -> int:
        return _mean((turn.luck for turn in self.turns if not turn.settled), otherwise=50)


def _mean(scores: Iterable[int], otherwise: int) -> int:
    return round(fmean(list(scores) or [otherwise]))
