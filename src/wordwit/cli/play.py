"""`wordwit play`: choosing the game to play."""

from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.dealing import Dealer
from wordwit.cli.options import Common, boards_option, comma_separated, everywhere, variant_option
from wordwit.cli.playing import TileTable
from wordwit.cli.resuming import typed
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.games.variants import Variant
from wordwit.present.i18n import later
from wordwit.session.daily import date_in, read_date
from wordwit.session.saves import Saves
from wordwit.session.saves.deals import Deal
from wordwit.session.saves.tiles import slot_for
from wordwit.session.settings import LEVELS, Level, Settings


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
@option("--secret", metavar="WORD", help=later("Practise on this secret."))
@option("--seed", type=int, metavar="N", help=later("The same number gives the same game."))
@option(
    "--daily",
    is_flag=False,
    flag_value="today",
    metavar="[DATE]",
    help=later("Play today's puzzle, or that of a date such as 2026-03-08."),
)
@option("--challenge", metavar="CODE", help=later("Play the puzzle of a friend's code."))
@option("--resume", is_flag=True, help=later("Go on with the latest unfinished game."))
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
    daily: str | None,
    challenge: str | None,
    resume: bool,
) -> None:
    settings = Settings(level, common.scoring, common.tries, any_word, boards, variant, commutative)
    sources = [f"--{name}" for name in typed(daily=0, challenge=0, secret=0, seed=0)]
    if len(sources) > 1 and sources[0] != "--secret":
        raise BadInput("bad-combination", first=sources[0], second=sources[1])
    terminal, saves = common.terminal, Saves(common.terminal.note)
    dealer = Dealer(common, settings, saves, resume)
    if daily is not None:
        deal = dealer.daily(read_date(daily))
    elif challenge is not None:
        deal = dealer.challenge(challenge)
    else:
        deal = dealer.usual(comma_separated(secret), seed)
    while _play(deal, saves, terminal):
        deal = dealer.another(deal, seeded=seed is not None)


def _play(deal: Deal, saves: Saves, terminal: Terminal) -> bool:
    game, saved = deal
    return TileTable(game, terminal, slot_for(saves, saved, game).keep).play(date_in(saved.daily))
