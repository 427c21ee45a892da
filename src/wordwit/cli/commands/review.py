"""`wordwit review`."""

from dataclasses import replace
from pathlib import Path

import click

from wordwit.app.reviewing import FinishedGame, ReviewGame, finished_game
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import (
    boards_option,
    common_options,
    require_tiles,
    rule_option,
    vocabulary_option,
)
from wordwit.cli.prompt.pasting import asking, follow, paste_option, pasted_at_prompt, pasted_text
from wordwit.cli.show_review import show_review
from wordwit.cli.solver_options import colours_option, hedge_option, odds_options
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.games.tiles.pasted import is_heading
from wordwit.present.i18n import _, later


@subcommand(
    "review",
    later("Review a finished game: the skill and the luck of each turn."),
    "review crane moist shame",
    "review --paste result.txt --secret shame",
    "review --boards 2 slate round shame crowd --secret shame,crowd",
)
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@option(
    "--secret",
    metavar="WORD",
    help=later("The secret, or one for each board with commas between. Default: the last guess."),
)
@boards_option
@rule_option
@paste_option
@colours_option
@hedge_option
@vocabulary_option
@odds_options
@common_options(ReviewGame)
def command(terminal: Terminal, request: ReviewGame, paste: Path | None) -> None:
    require_tiles(request)
    text = None if paste is None else pasted_text(paste, terminal)
    if terminal.interactive and text is None and not request.played:
        game = _asked_for(terminal, request)
    else:
        game = finished_game(replace(request, paste=text), asking(terminal))
    if game is None:
        return
    follow(terminal, request, game.puzzle.dictionary)
    with terminal.working():
        review = game.review()
    show_review(terminal, review)


def _asked_for(terminal: Terminal, request: ReviewGame) -> FinishedGame | None:
    """None if the player leaves instead."""
    terminal.show(_("Type your guesses with spaces between, or paste the shared result."))
    while line := (terminal.ask() or "").strip():
        if is_heading(line):
            told = replace(request, paste=pasted_at_prompt(terminal, line))
        else:
            told = replace(request, played=tuple(line.replace(",", " ").split()))
            if not told.secret:
                terminal.show(_("If you lost, type the secret. If you won, just press Enter."))
                told = replace(told, secret=(terminal.ask() or "").strip())
        try:
            return finished_game(told, asking(terminal))
        except BadInput as error:
            terminal.complain(error)
    return None
