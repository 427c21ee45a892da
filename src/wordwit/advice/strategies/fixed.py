"""Moves that were settled beforehand."""

from collections.abc import Callable, Sequence

from wordwit.advice.position import Position
from wordwit.advice.results import Choice, Ranked

Scorer = Callable[[Position, str], float]


def fixed_opener(position: Position, openers: Sequence[str]) -> str | None:
    """The opener for this turn. None is played once the word is known, or on the last try."""
    if position.rows and (len(position.secrets) == 1 or position.tries_left == 1):
        return None
    played = {row.guess for row in position.rows}
    due = openers[len(position.rows) :]
    return next((each for each in due if each not in played and position.allows(each)), None)


def given(position: Position, guess: str, score: Scorer) -> Choice:
    return Choice(guess, False, lambda: [Ranked(guess, score(position, guess))])
