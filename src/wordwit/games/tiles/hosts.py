"""Who colours the guesses: an honest host, a liar, a fibber or one that dodges.

A host keeps no state. Its reply follows from its seed and the rows, so a saved game resumes
exactly, and a seed replays one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Protocol

from wordwit.games.mode import Mode
from wordwit.games.tiles.scoring import (
    GREEN,
    MARKS,
    YELLOW,
    Row,
    Scoring,
    agreeing,
    is_win,
    one_tile_off,
    score,
    split,
)


class Host(Protocol):
    def reply(self, guess: str, rows: Sequence[Row]) -> str: ...

    def secrets(self, rows: Sequence[Row]) -> Sequence[str]:
        """The words that the host may still claim to have thought of."""
        ...


@dataclass(frozen=True)
class Honest:
    secret: str
    scoring: Scoring

    def reply(self, guess: str, rows: Sequence[Row]) -> str:
        return score(guess, self.secret, self.scoring)

    def secrets(self, rows: Sequence[Row]) -> Sequence[str]:
        return [self.secret]


# The chance of the lie on each turn, given that it has not come yet.
LIE_CHANCES = (0.27, 0.4, 0.7, 0.7)
LATE_LIE_CHANCE = 0.5
# With this few words left after a true reply, there may be no room for a lie later.
CORNERED = 3
CORNERED_LIE_CHANCE = 0.9


@dataclass(frozen=True)
class Liar(Honest):
    """Lies at most once, with the reply that another still possible answer would give."""

    answers: tuple[str, ...]
    seed: int

    def reply(self, guess: str, rows: Sequence[Row]) -> str:
        truth = super().reply(guess, rows)
        if is_win(truth) or false_turns(rows, self.secret, self.scoring):
            return truth
        groups = _groups(guess, self.answers, tuple(rows), self.scoring)
        lies = [marks for marks in groups if marks != truth and not is_win(marks)]
        chance = LIE_CHANCES[len(rows)] if len(rows) < len(LIE_CHANCES) else LATE_LIE_CHANCE
        if len(groups.get(truth, ())) <= CORNERED:
            chance = CORNERED_LIE_CHANCE
        dice = _dice(self.seed, self.secret, rows)
        if not lies or dice.random() >= chance:
            return truth
        # Each lie is as likely as it would be as a true reply, so none stands out.
        return dice.choices(lies, [len(groups[marks]) for marks in lies])[0]


@dataclass(frozen=True)
class Fibber(Honest):
    """Shows one tile in the wrong colour in every row but the winning one."""

    seed: int

    def reply(self, guess: str, rows: Sequence[Row]) -> str:
        truth = super().reply(guess, rows)
        if is_win(truth):
            return truth
        fibs = [marks for marks in one_tile_off(truth) if not is_win(marks)]
        return _dice(self.seed, self.secret, rows).choice(fibs)


@dataclass(frozen=True)
class Dodger:
    """Has no secret: it keeps the largest group, and of equal ones the least revealing."""

    answers: Sequence[str]
    scoring: Scoring
    old_ties: bool = False
    retired: frozenset[str] = frozenset()  # it never lets itself be cornered among these
    # Only a short cut: a long game would otherwise check all its rows again at every turn.
    _kept: dict[tuple[Row, ...], list[str]] = field(default_factory=dict, init=False, compare=False)

    def reply(self, guess: str, rows: Sequence[Row]) -> str:
        groups = split(guess, self.secrets(rows), self.scoring)
        fair = [marks for marks, words in groups.items() if not self.retired.issuperset(words)]
        return min(
            fair or groups,
            key=lambda marks: dodging_order(marks, len(groups[marks]), self.old_ties),
        )

    def secrets(self, rows: Sequence[Row]) -> Sequence[str]:
        before = self._kept.get(tuple(rows[:-1]))
        words, new = (self.answers, rows) if before is None else (before, rows[-1:])
        kept = self._kept[tuple(rows)] = agreeing(words, new, self.scoring)
        # A resumed game may meet a changed list, with nothing left on it that agrees.
        return kept or self.answers


def hosts_for(
    mode: Mode,
    answers: tuple[str, ...],
    secrets: Sequence[str],
    seed: int,
    retired: frozenset[str] = frozenset(),
) -> list[Host]:
    """The host of each board."""
    match mode.host:
        case "honest":
            return [Honest(secret, mode.scoring) for secret in secrets]
        case "liar":
            return [Liar(secrets[0], mode.scoring, answers, seed)]
        case "fibber":
            return [Fibber(secrets[0], mode.scoring, seed)]
        case "dodger":
            return [Dodger(answers, mode.scoring, mode.old_ties, retired)]


def dodging_order(marks: str, words: int, old_ties: bool = False) -> tuple[int, ...]:
    """The dodger gives the reply that comes first in this order, which is the original game's."""
    from_the_left = map(ord if old_ties else MARKS.index, marks)
    return -words, marks.count(GREEN), marks.count(YELLOW), *from_the_left


def false_turns(rows: Sequence[Row], secret: str, scoring: Scoring) -> list[int]:
    """The turns, from 1, whose colours were not the secret's."""
    return [
        turn
        for turn, row in enumerate(rows, 1)
        if not row.won and row.marks != score(row.guess, secret, scoring)
    ]


@lru_cache(maxsize=256)  # an evaluation asks the same of a great many hosts
def _groups(
    guess: str, answers: tuple[str, ...], rows: tuple[Row, ...], scoring: Scoring
) -> dict[str, list[str]]:
    return split(guess, agreeing(answers, rows, scoring), scoring)


def _dice(seed: int, secret: str, rows: Sequence[Row]) -> Random:
    return Random(f"{seed} {secret} {len(rows)}")
