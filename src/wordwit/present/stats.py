"""What every front end says about statistics."""

from dataclasses import asdict

from wordwit.games.registry import is_hangman
from wordwit.play.stats import Statistics
from wordwit.present.i18n import _
from wordwit.present.records import Record


def histogram_title(game: str) -> str:
    return _("Games won, by misses") if is_hangman(game) else _("Games won, by guesses")


def imported_line(new: int, known: int) -> str:
    return _("Games imported: {new}. Already here: {known}.").format(new=new, known=known)


def statistics_record(statistics: Statistics) -> Record:
    rows = [
        {"game": game, "level": level, **asdict(tally)}
        for (game, level), tally in statistics.rows.items()
    ]
    return {**asdict(statistics.total), "rows": rows}
