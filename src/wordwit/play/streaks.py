"""The days of a daily puzzle, and the streak of those that were won on the day."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, Self

from wordwit.play.daily import date_in, series_in
from wordwit.play.saves import Saved

# A day that is "late" was won on another day, which mends no streak.
Result = Literal["won", "late", "lost"]

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    """One daily puzzle. A day that it lacks is open."""

    days: dict[date, Result]
    today: date
    latest: Saved | None = None  # one of its games, which tells what is played

    @classmethod
    def of(cls, finished: Iterable[Saved], today: date) -> Self:
        """`finished` is oldest first. The first result of a day stands."""
        days: dict[date, Result] = {}
        saved = None
        for saved in finished:
            with suppress(ValueError, OverflowError):  # an import may name any puzzle and time
                day = date.fromisoformat(date_in(saved.daily))
                on_the_day = _day_won(saved) == day.isoformat()
                result: Result = (
                    "lost" if saved.state == "lost" else "won" if on_the_day else "late"
                )
                days.setdefault(day, result)
        return cls(days, today, saved)

    @property
    def streak(self) -> int:
        """It stands until today is lost, or over."""
        return self._runs().get(self.today if self.today in self.days else self.today - DAY, 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[date, int]:
        """For each day that was won, the length of the streak that ends with it."""
        runs: dict[date, int] = {}
        for day in sorted(day for day, result in self.days.items() if result == "won"):
            runs[day] = 1 + (runs.get(day - DAY, 0) if runs else 0)
        return runs


def calendars(finished: Iterable[Saved], today: date) -> dict[str, Calendar]:
    """One for each daily puzzle that was played, by its series."""
    games = defaultdict(list)
    for saved in finished:
        if saved.daily:
            games[series_in(saved.daily)].append(saved)
    return {series: Calendar.of(each, today) for series, each in games.items()}


def _day_won(saved: Saved) -> str:
    """By the player's own calendar if that was noted, and otherwise by this computer's."""
    noted = saved.notes.get("won_on")
    return noted or datetime.fromisoformat(saved.changed).astimezone().date().isoformat()
