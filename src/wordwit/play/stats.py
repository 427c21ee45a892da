"""Statistics. They are always counted afresh from the finished games, so they cannot drift."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from wordwit.games.mode import LEVELS
from wordwit.games.registry import GAMES, is_hangman
from wordwit.play.saves import Saved


@dataclass(frozen=True)
class Tally:
    """A streak is a run of won games. `histogram` maps guesses to the games won in that many.

    Hangman is measured in misses instead, so it is left out of a histogram of mixed games.
    """

    played: int
    won: int
    streak: int
    best_streak: int
    histogram: dict[int, int]

    @classmethod
    def of(cls, games: Sequence[Saved]) -> Self:
        results = groupby(saved.state == "won" for saved in games)
        runs = [len(list(run)) if won else 0 for won, run in results] or [0]
        alike = [saved for saved in games if not is_hangman(saved.game)] or games
        scores = Counter(_score(saved) for saved in alike if saved.state == "won")
        return cls(len(games), sum(runs), runs[-1], max(runs), dict(sorted(scores.items())))


@dataclass(frozen=True)
class Statistics:
    total: Tally
    rows: dict[tuple[str, str], Tally]  # by game and level


def statistics(
    finished: Iterable[Saved],
    game: str | None = None,
    lang: str | None = None,
    length: int | None = None,
) -> Statistics:
    """`finished` is oldest first. The other arguments narrow it."""
    if game in GAMES and not GAMES[game].has_language:
        lang = None
    games = [
        saved
        for saved in finished
        if game in (None, saved.game)
        and lang in (None, saved.lang)
        and length in (None, saved.length)
    ]
    rows = defaultdict(list)
    for saved in games:
        rows[saved.game, saved.level].append(saved)
    ordered = sorted(rows, key=lambda row: (_place(row[0], [*GAMES]), _place(row[1], LEVELS), row))
    return Statistics(Tally.of(games), {row: Tally.of(rows[row]) for row in ordered})


def _score(saved: Saved) -> int:
    if is_hangman(saved.game):
        return sum(reply == "miss" for _, reply in saved.moves)
    return len(saved.moves)


def _place(name: str, order: Sequence[str]) -> int:
    return order.index(name) if name in order else len(order)
