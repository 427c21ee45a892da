"""`wordwit suggest`."""

import click

from wordwit.cli.base import option, subcommand
from wordwit.cli.options import Common, everywhere
from wordwit.cli.reports import show_contradiction, show_suggestion
from wordwit.cli.solving import Solving, colours_option, solving_options
from wordwit.errors import BadInput, Contradiction
from wordwit.games.marks import Colours, read_rows
from wordwit.present.i18n import later


@subcommand(
    "suggest",
    later("Suggest the next guess. A row is a guess and its colours: G green, Y yellow, B grey."),
    "suggest crane:BYGBB",
    "suggest --strategy eliminate query:BBYBB mango:YYBBB",
    "suggest --game hangman _a__a_ --misses xyz",
)
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@solving_options
@colours_option
@option(
    "--misses", metavar="LETTERS", default="", help=later("In Hangman, the wrong letters so far.")
)
@everywhere
def command(
    common: Common, solving: Solving, rows: tuple[str, ...], colours: Colours, misses: str
) -> int:
    if common.game == "hangman":
        from wordwit.cli.hangman_solving import suggest_letter

        return suggest_letter(common, solving, rows, misses)
    if misses:
        raise BadInput("bad-combination", first="--misses", second=f"--game {common.game}")
    dictionary, terminal = common.dictionary(), common.terminal
    puzzle, plan = solving.puzzle(common, dictionary), solving.plan(dictionary)
    played = read_rows(rows, dictionary, puzzle.boards, colours)

    from wordwit.advice.assistant import suggest

    try:
        with terminal.working("guesses", "openings"):
            suggestion = suggest(puzzle, plan, played)
    except Contradiction as error:
        show_contradiction(terminal, error, dictionary.length)
        return error.exit_status
    show_suggestion(terminal, suggestion)
    return 0
