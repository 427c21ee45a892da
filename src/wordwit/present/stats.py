"""What every front end says about statistics."""

from dataclasses import asdict

from wordwit.present.i18n import _, later, ngettext
from wordwit.present.records import Record
from wordwit.session.stats import Statistics

GAME_NAMES = {"wordle": later("Words"), "nerdle": later("Equations"), "hangman": later("Hangman")}
LEVEL_NAMES = {
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
    "ultra": later("Ultra"),
    "expert": later("Expert"),
    "absurd": later("Absurd"),
    "fib": later("Fib"),
    "evil": later("Evil"),
}


def game_name(game: str) -> str:
    return _(GAME_NAMES.get(game, game))


def level_name(level: str) -> str:
    if level in ("boards-2", "boards-4", "boards-8"):
        count = int(level[-1])
        return ngettext("{count} board", "{count} boards", count).format(count=count)
    return _(LEVEL_NAMES.get(level, level))


def histogram_title(game: str) -> str:
    return _("Games won, by misses") if game == "hangman" else _("Games won, by guesses")


def imported_line(new: int, known: int) -> str:
    return _("Games imported: {new}. Already here: {known}.").format(new=new, known=known)


def statistics_record(statistics: Statistics) -> Record:
    rows = [
        {"game": game, "level": level, **asdict(tally)}
        for (game, level), tally in statistics.rows.items()
    ]
    return {**asdict(statistics.total), "rows": rows}
