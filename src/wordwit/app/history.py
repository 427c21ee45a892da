"""The games that a player has finished: their statistics, and moving them to another device."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from wordwit.errors import BadInput, require_choice
from wordwit.games.registry import GAMES
from wordwit.play import transfer
from wordwit.play.daily import read_date, series_in
from wordwit.play.saves import Saved, Saves
from wordwit.play.stats import Statistics, statistics
from wordwit.play.streaks import Calendar
from wordwit.words.languages import LANGUAGES


@dataclass(frozen=True)
class CountGames:
    """The game, the language and the length narrow the statistics."""

    game: str | None = None
    lang: str | None = None
    length: int | None = None
    today: str = "today"  # the player's date, which a streak of days must reach

    def __post_init__(self) -> None:
        for name, choices in (("game", GAMES), ("lang", LANGUAGES)):
            if (value := getattr(self, name)) is not None:
                require_choice(name, value, choices)


class Imported(NamedTuple):
    new: int
    known: int


def count_games(saves: Saves, request: CountGames) -> Statistics:
    return statistics(
        saves.finished(), request.game, request.lang, request.length, read_date(request.today)
    )


def calendar_of(saves: Saves, daily: str, today: str = "today") -> Calendar:
    """All the days of the puzzle of this name."""
    return Calendar.of(saves.dailies(series_in(daily)), read_date(today))


def read_export(export: bytes | IO[bytes]) -> list[Saved]:
    return transfer.imported(export)


def import_games(saves: Saves, games: list[Saved]) -> Imported:
    new = saves.add_finished(games)
    return Imported(new, len(games) - new)


def export_games(saves: Saves) -> str:
    return transfer.exported(saves.finished(lasting=True))


def export_to_file(saves: Saves, path: Path) -> int:
    """Tells how many games were written."""
    games = saves.finished(lasting=True)
    if path.exists() and saves.path.exists() and path.samefile(saves.path):
        raise BadInput("bad-export", path=path)
    transfer.export_file(games, path)
    return len(games)
