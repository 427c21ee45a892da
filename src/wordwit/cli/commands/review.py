"""`wordwit review`."""

from functools import partial
from pathlib import Path

import click

from wordwit.advice.puzzle import Vocabulary
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import Common, common_options, rule_option, vocabulary_option
from wordwit.cli.prompt.pasting import asking, paste_option, pasted_text
from wordwit.cli.review import show_review
from wordwit.cli.solver_options import colours_option, odds_options
from wordwit.games.mode import Mode
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.rows import Colours
from wordwit.play.advising import advised
from wordwit.play.review import played_game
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
@common_options
def command(
    common: Common,
    played: tuple[str, ...],
    secret: str | None,
    rule: Rule,
    paste: Path | None,
    colours: Colours,
    vocabulary: Vocabulary | None,
    weights: Path | None,
    past: Path | None,
) -> None:
    terminal = common.terminal
    mode = Mode.named(rule=rule, scoring=common.scoring, tries=common.tries)
    text = None if paste is None else pasted_text(paste, terminal)
    advise = partial(
        advised, vocabulary=vocabulary, weights=weights, past=past, report=terminal.note
    )
    told = played, secret, text, colours
    game = played_game(common.tile_choice, mode, *told, asking(terminal), advise)
    if text is not None:
        common.follow(game.puzzle.dictionary)
    terminal.expect_advice(game.puzzle.dictionary.length, game.puzzle.mode)
    with terminal.working():
        review = game.review()
    show_review(terminal, review)
