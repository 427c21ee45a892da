"""`wordwit review`."""

from pathlib import Path

import click

from wordwit.advice.puzzle import Puzzle
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import Common, everywhere, rule_option
from wordwit.cli.pasting import ask_word, completed_rows, paste_option, take_paste
from wordwit.cli.reports import show_review
from wordwit.cli.solving import colours_option
from wordwit.errors import BadInput
from wordwit.games.clues import Rule
from wordwit.games.guesses import checked
from wordwit.games.marks import Colours
from wordwit.games.tiles import is_win
from wordwit.present.i18n import _, later


@subcommand(
    "review",
    later("Review a finished game: the skill and the luck of each turn."),
    "review crane moist shame",
    "review --paste result.txt --secret shame",
)
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@option("--secret", metavar="WORD", help=later("The secret. Default: the last guess."))
@rule_option
@paste_option
@colours_option
@everywhere
def command(
    common: Common,
    played: tuple[str, ...],
    secret: str | None,
    rule: Rule,
    paste: Path | None,
    colours: Colours,
) -> None:
    terminal, shown = common.terminal, []
    if paste is None:
        dictionary = common.dictionary()
        guesses = [checked(guess, dictionary) for guess in played]
    else:
        pasted, dictionary = take_paste(common, paste, colours)
        shown, won = pasted.marks, is_win(pasted.marks[-1])
        known = pasted.with_guesses(played, secret)
        guesses = [row.guess for row in completed_rows(terminal, pasted, dictionary, known)]
        if secret is None and not won:
            unanswered = BadInput("bad-paste:no-secret")
            secret = ask_word(terminal, dictionary, _("What was the secret?"), unanswered)
        rule = pasted.rule_for(rule)

    from wordwit.advice.review import review

    puzzle = Puzzle(dictionary, common.scoring, rule, common.tries)
    with terminal.working():
        result = review(puzzle, guesses, secret and checked(secret, dictionary), shown)
    show_review(terminal, result)
