"""The last weeks of a daily puzzle, on the terminal."""

from datetime import timedelta

from rich.text import Text

from wordwit.cli.terminal import Terminal
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW
from wordwit.play.streaks import Calendar
from wordwit.present.i18n import _

WEEKS = 5
_MARKS = {"won": GREEN, "late": YELLOW, "lost": GREY}
# The signs tell the days apart where colour cannot.
_SIGNS = {"won": "+", "late": "~", "lost": "x", None: " "}


def show_calendar(terminal: Terminal, calendar: Calendar) -> None:
    today, styles = calendar.today, terminal.tiles.styles

    def cell(text: str, result: str | None) -> Text:
        return Text(f"{text}{_SIGNS[result]}", styles[_MARKS[result]] if result else "")

    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    for week in range(WEEKS):
        days = [first + timedelta(days=each, weeks=week) for each in range(7)]
        cells = (cell(f"{day.day:3}", calendar.days.get(day)) for day in days if day <= today)
        terminal.show(Text.assemble((days[0].isoformat(), "dim"), " ", *cells))
    meanings = {"won": _("won"), "late": _("won on another day"), "lost": _("lost")}
    terminal.show(Text("  ").join(cell("", key) + f" {text}" for key, text in meanings.items()))
    terminal.show(_("An unmarked day is open: play it with --daily and its date."), style="dim")
