"""Statistics. They are always counted afresh from the finished games, so they cannot drift."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import fmean
from typing import Self

from wordwit.games.mode import LEVELS
from wordwit.games.registry import GAMES, is_hangman
from wordwit.play.saves import Saved
from wordwit.play.streaks import Calendar, calendars

LATEST = 10  # reviewed games, which show how skill and luck move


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
    hinted: int = 0  # of the games played
    # The longest streaks of days among the daily puzzles.
    day_streak: int = 0
    best_day_streak: int = 0

    @classmethod
    def of(cls, games: Sequence[Saved], today: date) -> Self:
        results = groupby(saved.state == "won" for saved in games)
        runs = [len(list(run)) if won else 0 for won, run in results] or [0]
        alike = [saved for saved in games if not is_hangman(saved.game)] or games
        scores = Counter(score_of(saved) for saved in alike if saved.state == "won")
        dailies = calendars(games, today).values()
        return cls(
            played=len(games),
            won=sum(runs),
            streak=runs[-1],
            best_streak=max(runs),
            histogram=dict(sorted(scores.items())),
            hinted=sum("hinted" in saved.notes for saved in games),
            day_streak=max((each.streak for each in dailies), default=0),
            best_day_streak=max((each.best_streak for each in dailies), default=0),
        )


@dataclass(frozen=True)
class Trend:
    """A score of the games that were reviewed, oldest first."""

    scores: list[int]

    @property
    def mean(self) -> int:
        return round(fmean(self.scores))

    @property
    def change(self) -> int | None:
        """From the games before the latest few to those. None until both have some."""
        count = min(LATEST, len(self.scores) // 2)
        return round(fmean(self.scores[-count:]) - fmean(self.scores[:-count])) if count else None


@dataclass(frozen=True)
class Statistics:
    total: Tally
    rows: dict[tuple[str, str], Tally]  # by game and level
    dailies: list[Calendar]  # the one played last comes last
    skill: Trend
    luck: Trend


def statistics(
    finished: Iterable[Saved],
    game: str | None = None,
    lang: str | None = None,
    length: int | None = None,
    today: date | None = None,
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
    today = today or date.today()
    dailies = calendars(games, today).values()
    return Statistics(
        Tally.of(games, today),
        {row: Tally.of(rows[row], today) for row in ordered},
        sorted(dailies, key=lambda each: max(each.days, default=date.min)),
        Trend([saved.notes["skill"] for saved in games if "skill" in saved.notes]),
        Trend([saved.notes["luck"] for saved in games if "luck" in saved.notes]),
    )


def score_of(saved: Saved) -> int:
    if is_hangman(saved.game):
        return sum(reply == "miss" for _, reply in saved.moves)
    return len(saved.moves)


def _place(name: str, order: Sequence[str]) -> int:
    return order.index(name) if name in order else len(order)
