"""`wordwit suggest`."""

from dataclasses import replace

import click

from wordwit.app.advising import Advise, advise_letter, assist
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import common_options
from wordwit.cli.show_advice import show_advice
from wordwit.cli.solver_options import (
    clue_options,
    colours_option,
    guess_option,
    solving_options,
    top_option,
)
from wordwit.cli.terminal import Terminal
from wordwit.errors import Contradiction, Setting, clash
from wordwit.games.registry import is_hangman
from wordwit.present.i18n import later


@subcommand(
    "suggest",
    later("Suggest the next guess. A row is a guess and its colours: G green, Y yellow, B grey."),
    "suggest crane:BYGBB",
    "suggest --strategy eliminate query:BBYBB mango:YYBBB",
    "suggest --pattern _o__a --present l --absent ste",
    "suggest --game hangman _a__a_ --misses xyz",
)
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@solving_options
@top_option
@guess_option
@clue_options
@colours_option
@option("--misses", metavar="LETTERS", help=later("In Hangman, the wrong letters so far."))
@common_options(Advise)
def command(terminal: Terminal, request: Advise) -> int:
    if is_hangman(request.game):
        from wordwit.cli.show_letters import show_letter

        if request.pattern and request.rows:
            raise clash(Setting("pattern"), request.rows[0])
        pattern = request.pattern or " ".join(request.rows)
        with terminal.working():
            advice = advise_letter(replace(request, pattern=pattern, rows=()))
        show_letter(terminal, advice.suggestion)
        return 0
    assistant = assist(request)
    terminal.check_letters(assistant.puzzle.dictionary.alphabet)
    return 0 if show_advice(terminal, assistant, request.guess) else Contradiction.exit_status
