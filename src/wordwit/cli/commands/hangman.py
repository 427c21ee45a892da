"""`wordwit hangman`."""

from dataclasses import replace

from wordwit.app.playing import Deal
from wordwit.cli.base import option, subcommand
from wordwit.cli.game_options import game_options
from wordwit.cli.options import common_options
from wordwit.cli.prompt.games import play_games
from wordwit.cli.prompt.hangman import theme_option
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput, Setting
from wordwit.games.hangman.rules import HangmanRules
from wordwit.games.registry import is_hangman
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
    callback=theme_option,
    help=later("One of animals, professions, food and dictionary, or a file with a word a line."),
)
@option("--evil", is_flag=True, help=later("The host changes its word whenever it can."))
@game_options
@common_options(Deal)
def command(terminal: Terminal, request: Deal) -> None:
    if "game" in request.given and not is_hangman(request.game):
        raise BadInput("bad-option:hangman", option=Setting("game", request.game))
    play_games(terminal, replace(request, game=HangmanRules.name))
