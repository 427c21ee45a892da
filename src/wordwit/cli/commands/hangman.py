"""`wordwit hangman`."""

from dataclasses import replace

from wordwit.cli.base import option, subcommand
from wordwit.cli.game_options import game_options
from wordwit.cli.options import Common, common_options, given, refuse_in_hangman
from wordwit.cli.prompt.games import play_games
from wordwit.cli.prompt.hangman import named_theme
from wordwit.errors import BadInput, Setting
from wordwit.games.hangman.rules import TRIES, HangmanRules
from wordwit.games.registry import is_hangman
from wordwit.play.match import Request
from wordwit.present.i18n import later


@subcommand(
    "hangman",
    later("Play Hangman. Type /help during the game to see its commands."),
    "hangman",
    "hangman --lang ru --theme animals",
    "hangman --theme my-words.txt",
    "hangman --evil --length 7",
)
@option(
    "--theme",
    metavar="NAME|FILE",
    help=later("One of animals, professions, food and dictionary, or a file with a word a line."),
)
@option("--evil", is_flag=True, help=later("The host changes its word whenever it can."))
@common_options
@game_options
def command(common: Common, request: Request, theme: str | None, evil: bool) -> None:
    if "game" in given() and not is_hangman(common.game):
        raise BadInput("bad-option:hangman", option=Setting("game", common.game))
    refuse_in_hangman(scoring=common.scoring, guesses=common.guesses)
    if common.tries not in (None, TRIES):
        raise BadInput("bad-tries:hangman")
    words = replace(request.words, game=HangmanRules.name)
    named = None if theme is None else named_theme(theme)
    play_games(common.terminal, replace(request, words=words, theme=named, evil=evil))
