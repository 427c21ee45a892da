"""Colouring a guess. This scorer is the definition that the kernels are tested against."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordwit.words.alphabets import fold

GREEN, YELLOW, GREY = "G", "Y", "B"
MARKS = GREY + YELLOW + GREEN

Scoring = Literal["standard", "simple"]


class Row(NamedTuple):
    """A guess and its reply, such as `Row("crane", "BYGBB")`."""

    guess: str
    marks: str

    @property
    def won(self) -> bool:
        return is_win(self.marks)

    def __str__(self) -> str:
        return f"{self.guess}:{self.marks}"


class FalseWin(Row):
    """All green, and yet the game went on: Fibble's lie can turn four greens into five."""

    won = False

    def __eq__(self, other: object) -> bool:
        """A mere tuple would equal the row that won."""
        return isinstance(other, FalseWin) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Row.__hash__

    def __str__(self) -> str:
        return f"{self.guess}:{self.marks}?"


def score(guess: str, secret: str, scoring: Scoring = "standard") -> str:
    """The marks of a guess. Under `standard`, each letter of the secret colours only one tile."""
    guess, secret = fold(guess), fold(secret)
    spare = [hidden for letter, hidden in zip(guess, secret, strict=True) if letter != hidden]
    marks = ""
    for letter, hidden in zip(guess, secret, strict=True):
        if letter == hidden:
            marks += GREEN
        elif letter in spare:
            marks += YELLOW
            spare.remove(letter)
        else:
            marks += YELLOW if scoring == "simple" and letter in secret else GREY
    return marks


def is_win(marks: str) -> bool:
    """Of several boards, with `/` between their marks, all must be green."""
    return not marks.strip(GREEN + "/")


def split(guess: str, secrets: Iterable[str], scoring: Scoring) -> dict[str, list[str]]:
    """The secrets, grouped by the reply that the guess would get."""
    groups = defaultdict(list)
    for secret in secrets:
        groups[score(guess, secret, scoring)].append(secret)
    return dict(groups)


def agreeing(words: Iterable[str], rows: Sequence[Row], scoring: Scoring) -> list[str]:
    """The words that would have given every one of these replies."""
    return [
        word for word in words if all(score(guess, word, scoring) == marks for guess, marks in rows)
    ]


def one_tile_off(marks: str) -> list[str]:
    """Every reply that differs from this one in exactly one tile."""
    return [
        marks[:place] + other + marks[place + 1 :]
        for place, mark in enumerate(marks)
        for other in MARKS
        if other != mark
    ]
