"""`wordwit stats`."""

from pathlib import Path

import click
from rich.table import Table

from wordwit.app.history import (
    CountGames,
    count_games,
    export_games,
    export_to_file,
    import_games,
    read_export,
)
from wordwit.cli.base import option, subcommand
from wordwit.cli.histogram import histogram
from wordwit.cli.options import FILE, common_options
from wordwit.cli.show_calendar import show_calendar
from wordwit.cli.terminal import Terminal
from wordwit.play.dealing import is_sound
from wordwit.play.saves import Saves
from wordwit.play.stats import Statistics, Tally
from wordwit.present.daily import puzzle_title, streak_line
from wordwit.present.i18n import _, later
from wordwit.present.names import game_name, level_name
from wordwit.present.stats import histogram_title, imported_line, statistics_record, trend_lines

NARROW = 60  # columns: in a narrower window, the table gives way to sentences


@subcommand(
    "stats",
    later("Show your statistics. --game, --lang and --length narrow them."),
    "stats",
    "stats --game wordle --lang ru",
    "stats --export games.json",
)
@option(
    "--export",
    "export_to",
    type=FILE,
    metavar="FILE",
    help=later("Write every finished game to a file, or to standard output with -."),
)
@option(
    "--import",
    "import_from",
    type=FILE,
    metavar="FILE",
    help=later("Add the games of an exported file. Those already here are skipped."),
)
@common_options(CountGames)
def command(
    terminal: Terminal, request: CountGames, export_to: Path | None, import_from: Path | None
) -> None:
    saves = Saves(terminal.note)
    if import_from:
        with click.open_file(import_from, "rb") as file:
            terminal.note(imported_line(*import_games(saves, read_export(file))))
    if str(export_to) == "-":
        text = export_games(saves)
        print(text.replace("\n", "") if terminal.as_json else text.rstrip())
        return
    if export_to:
        terminal.note(_("Games exported: {count}.").format(count=export_to_file(saves, export_to)))
    _show(terminal, count_games(saves, request))


def _show(terminal: Terminal, found: Statistics) -> None:
    terminal.emit(**statistics_record(found))
    if not found.total.played:
        terminal.show(_("No games have been finished yet."))
        return
    rows = {_name(*row): tally for row, tally in found.rows.items()}
    totalled = rows | ({_("All games"): found.total} if len(rows) > 1 else {})
    if terminal.out.width < NARROW:
        line = _("{name}: played {played}, won {won}, streak {streak}, best streak {best_streak}.")
        terminal.show_all(line.format(name=name, **vars(each)) for name, each in totalled.items())
    else:
        terminal.show(_table(totalled))
    if found.total.hinted:
        terminal.show(_("Played with hints: {count}.").format(count=found.total.hinted))
    terminal.show_all(trend_lines(found))
    _show_dailies(terminal, found)
    for (game, level), tally in found.rows.items():
        if tally.won:
            terminal.show("", f"{_name(game, level)}. {histogram_title(game)}:", style="bold")
            terminal.show_all(histogram(tally.histogram, terminal.out.width))


def _show_dailies(terminal: Terminal, found: Statistics) -> None:
    """Each one's streak, and the calendar of the one that was played last."""
    if not found.dailies:
        return
    terminal.show("", _("Daily puzzles"), style="bold")
    for calendar in found.dailies:
        if calendar.latest and is_sound(calendar.latest):
            terminal.show(f"{puzzle_title(calendar.latest)}. {streak_line(calendar)}")
    show_calendar(terminal, found.dailies[-1])


def _name(game: str, level: str) -> str:
    return f"{game_name(game)}, {level_name(level).lower()}"


def _table(rows: dict[str, Tally]) -> Table:
    table = Table("", box=None, pad_edge=False)
    for heading in (_("Played"), _("Won"), "%", _("Streak"), _("Best streak")):
        table.add_column(heading, justify="right")
    for name, tally in rows.items():
        share = round(100 * tally.won / tally.played)
        figures = (tally.played, tally.won, share, tally.streak, tally.best_streak)
        table.add_row(name, *map(str, figures))
    return table
