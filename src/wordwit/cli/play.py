"""`wordwit play`: choosing the game to play."""

from typing import get_args

from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.options import Common, boards_option, comma_separated, everywhere
from wordwit.cli.playing import Table
from wordwit.games.guesses import clean
from wordwit.games.variants import Variant
from wordwit.present.i18n import later
from wordwit.session.game import new_game
from wordwit.session.settings import LEVELS, Level, Settings


@subcommand(
    "play",
    later("Play Wordle or Nerdle. Type /help during the game to see its commands."),
    "play",
    "play --lang ru --length 6 --level easy",
    "play --game nerdle --boards 2",
)
@option(
    "--level",
    type=one_of(*LEVELS),
    default="normal",
    help=later("Easy warns, hard and ultra hold you to the clues, expert may lie once."),
)
@option(
    "--variant",
    type=one_of(*get_args(Variant)),
    help=later("Absurd dodges your guesses; fib shows one false tile in each row."),
)
@boards_option
@option("--any-word", is_flag=True, help=later("Accept any letters as a guess."))
@option(
    "--commutative/--no-commutative",
    default=True,
    help=later("Whether a rearranged equation wins. Default: it does."),
)
@option("--secret", metavar="WORD", help=later("Practise on this secret."))
@option("--seed", type=int, metavar="N", help=later("The same number gives the same game."))
@everywhere
def command(
    common: Common,
    level: Level,
    variant: Variant | None,
    boards: int,
    any_word: bool,
    commutative: bool,
    secret: str | None,
    seed: int | None,
) -> None:
    settings = Settings(level, common.scoring, common.tries, any_word, boards, variant, commutative)
    secrets = comma_separated(secret)
    dictionary = common.dictionary(len(clean(secrets[0], common.tile_game)) if secrets else None)
    game = new_game(dictionary, settings, secrets, seed)
    while Table(game, common.terminal).play():
        game = new_game(dictionary, settings, seed=None if seed is None else game.seed + 1)
