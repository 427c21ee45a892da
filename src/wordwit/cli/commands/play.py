"""`wordwit play`: choosing the game to play."""

from wordwit.app.playing import Deal
from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.game_options import game_options
from wordwit.cli.options import (
    boards_option,
    common_options,
    preset_option,
    require_tiles,
    variant_option,
    vocabulary_option,
)
from wordwit.cli.prompt.games import play_games
from wordwit.cli.terminal import Terminal
from wordwit.errors import Setting
from wordwit.games.mode import LEVELS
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
    help=later("Easy warns, hard and ultra hold you to the clues, expert may lie once."),
)
@preset_option
@variant_option
@boards_option
@option("--any-word", is_flag=True, help=later("Accept any letters as a guess."))
@option(
    "--commutative/--no-commutative",
    default=True,
    help=later("Whether a rearranged equation wins. Default: it does."),
)
@vocabulary_option
@option("--lesson", metavar="CODE|LINK", help=later("Play the words of a teacher's lesson."))
@game_options
@common_options(Deal)
def command(terminal: Terminal, request: Deal, lesson: str | None) -> None:
    if lesson is not None:
        from wordwit.cli.prompt.lesson import play_words

        # The link fixes the whole game, and it always goes on where it was left.
        request.refuse(*request.changed - {"lang", "given", "latest"}, beside=Setting("lesson"))
        play_words(terminal, lesson)
        return
    require_tiles(request)
    play_games(terminal, request)
