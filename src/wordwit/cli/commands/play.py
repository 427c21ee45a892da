"""`wordwit play`: choosing the game to play."""

from dataclasses import replace
from typing import Any

from wordwit.advice.puzzle import Vocabulary
from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.game_options import game_options
from wordwit.cli.options import (
    Common,
    boards_option,
    comma_separated,
    common_options,
    variant_option,
    vocabulary_option,
)
from wordwit.cli.prompt.games import play_games
from wordwit.games.mode import LEVELS, Mode
from wordwit.play.match import Request
from wordwit.present.i18n import later


@subcommand(
    "play",
    later("Play Wordle or Nerdle. Type /help during the game to see its commands."),
    "play",
    "play --daily",
    "play --lang ru --length 6 --level easy",
    "play --game nerdle --boards 2",
)
@option(
    "--level",
    type=one_of(*LEVELS),
    default="normal",
    help=later("Easy warns, hard and ultra hold you to the clues, expert may lie once."),
)
@variant_option
@boards_option
@option("--any-word", is_flag=True, help=later("Accept any letters as a guess."))
@option(
    "--commutative/--no-commutative",
    default=True,
    help=later("Whether a rearranged equation wins. Default: it does."),
)
@vocabulary_option
@common_options
@game_options
def command(
    common: Common, request: Request, vocabulary: Vocabulary | None, **settings: Any
) -> None:
    mode = Mode.named(scoring=common.scoring, tries=common.tries, **settings)
    secrets = tuple(comma_separated(",".join(request.secrets)))
    play_games(
        common.terminal,
        replace(
            request, words=common.tile_choice, mode=mode, secrets=secrets, vocabulary=vocabulary
        ),
    )
