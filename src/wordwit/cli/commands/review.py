"""`wordwit review`."""

from dataclasses import replace
from pathlib import Path

import click

from wordwit.app.reviewing import ReviewGame, finished_game
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import common_options, require_tiles, rule_option, vocabulary_option
from wordwit.cli.prompt.pasting import asking, follow, paste_option, pasted_text
from wordwit.cli.show_review import show_review
from wordwit.cli.solver_options import colours_option, odds_options
from wordwit.cli.terminal import Terminal
from wordwit.present.i18n import later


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
@vocabulary_option
@odds_options
@common_options(ReviewGame)
def command(terminal: Terminal, request: ReviewGame, paste: Path | None) -> None:
    require_tiles(request)
    text = None if paste is None else pasted_text(paste, terminal)
    game = finished_game(replace(request, paste=text), asking(terminal))
    follow(terminal, request, game.puzzle.dictionary)
    with terminal.working():
        review = game.review()
    show_review(terminal, review)
