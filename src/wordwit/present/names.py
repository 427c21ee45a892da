"""What the games and the ways to play them are called. A game that is not here goes by its name."""

from wordwit.games.mode import BOARDS
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW, Scoring
from wordwit.present.i18n import _, later, ngettext

_GAMES = {
    "wordle": (
        later("Words"),
        later("Find the secret word. After each guess, its tiles show how close you came."),
    ),
    "nerdle": (
        later("Equations"),
        later(
            "Find the secret equation. Each guess must be true, "
            "with one number after the equals sign."
        ),
    ),
    "hangman": (
        later("Hangman"),
        later("Find the word a letter at a time, before the drawing is complete."),
    ),
}
_LEVELS = {
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
    "ultra": later("Ultra"),
    "expert": later("Expert"),
    "absurd": later("Absurd"),
    "fib": later("Fib"),
    "evil": later("Evil"),
}
# Those that a player is offered, each with its title and what it does.
STRATEGIES = {
    "optimal": (later("Optimal"), later("The fewest guesses on average.")),
    "eliminate": (later("Eliminate"), later("Only guesses that could win at once.")),
    "probe": (later("Probe"), later("The guess that splits what is left into the most groups.")),
    "cover": (later("Cover"), later("Fixed first guesses that try many different letters.")),
}


def game_name(game: str) -> str:
    return _(_GAMES[game][0]) if game in _GAMES else game.capitalize()


def how_to_play(game: str) -> str:
    if game in _GAMES:
        return _(_GAMES[game][1])
    return _("Find the secret. After each guess, its tiles show how close you came.")


def task_line(game: str, length: int) -> str:
    """What the player of a tile game is to do."""
    tasks = {
        "wordle": ngettext(
            "Guess the word of {length} letter.", "Guess the word of {length} letters.", length
        ),
        "nerdle": ngettext(
            "Guess the equation of {length} symbol.",
            "Guess the equation of {length} symbols.",
            length,
        ),
    }
    other = ngettext(
        "Guess the secret of {length} symbol.", "Guess the secret of {length} symbols.", length
    )
    return tasks.get(game, other).format(length=length)


def level_name(level: str) -> str:
    """A variant takes the place of a level."""
    if count := {f"boards-{boards}": boards for boards in BOARDS}.get(level):
        return ngettext("{count} board", "{count} boards", count).format(count=count)
    return _(_LEVELS.get(level, level))


def mark_meanings(scoring: Scoring) -> dict[str, str]:
    """For a legend."""
    grey = _("absent") if scoring == "simple" else _("absent, or one copy too many")
    return {GREEN: _("right place"), YELLOW: _("elsewhere"), GREY: grey}
