"""`wordwit hangman`: its options, the menu of themes, and one game after another."""

from os.path import lexists
from pathlib import Path
from random import Random

from wordwit.cli.base import option, subcommand
from wordwit.cli.hangman_dealing import Deal, Dealer, Source
from wordwit.cli.hangman_options import answer_list, refuse
from wordwit.cli.hangman_playing import HangmanTable
from wordwit.cli.options import Common, everywhere
from wordwit.cli.resuming import typed
from wordwit.cli.slash import slash_command
from wordwit.cli.table import NO, YES
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput, Notice
from wordwit.games.hangman import TRIES
from wordwit.present.hangman import theme_named, theme_title
from wordwit.present.i18n import _, later
from wordwit.session.hangman import spelled_secret
from wordwit.session.saves import Saves
from wordwit.session.saves.hangman import slot_for
from wordwit.words.themes import DICTIONARY, THEMES, count_letters

OTHER_THEME = ("t", "т", "/theme")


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
@option("--secret", metavar="WORD", help=later("Practise on this secret."))
@option("--seed", type=int, metavar="N", help=later("The same number gives the same game."))
@option("--resume", is_flag=True, help=later("Go on with the latest unfinished game."))
@everywhere
def command(
    common: Common,
    theme: str | None,
    evil: bool,
    secret: str | None,
    seed: int | None,
    resume: bool,
) -> None:
    _check_options(common)
    terminal, source = common.terminal, _named_source(common, theme)
    secret = None if secret is None else _checked_secret(secret, common.length)
    dealer = Dealer(common, Saves(terminal.note), evil, seed)
    deal = dealer.latest(source, secret) if resume else None
    if deal is None:
        if resume:
            terminal.note(Notice("nothing-to-resume"))
        deal = _first_deal(dealer, source, secret)
    while deal is not None and _play(deal, dealer.saves, terminal) and not terminal.as_json:
        deal = _next_deal(dealer, deal)


def _check_options(common: Common) -> None:
    if common.game != "hangman" and typed(game=common.game):
        raise BadInput("bad-option:hangman", option=f"--game {common.game}")
    refuse(scoring=common.scoring, guesses=common.guesses)
    if common.tries not in (None, TRIES):
        raise BadInput("bad-tries:hangman")


def _named_source(common: Common, theme: str | None) -> Source | None:
    """A user's list of answers takes the place of the dictionary."""
    own_answers = answer_list(common)
    if theme is None:
        return DICTIONARY if own_answers else None
    name, path = theme_named(theme), Path(theme)
    if own_answers and name != DICTIONARY:
        other = "--words" if common.words else "--answers"
        raise BadInput("bad-combination", first="--theme", second=other)
    if not (name or path.suffix or len(path.parts) > 1 or lexists(theme)):
        raise BadInput("bad-theme", text=theme, themes=(*THEMES, DICTIONARY))
    return name or path


def _checked_secret(text: str, length: int | None) -> str:
    secret = spelled_secret(text)
    if length not in (None, count_letters(secret)):
        raise BadInput("bad-secret:length", text=text, found=count_letters(secret), length=length)
    return secret


def _first_deal(dealer: Dealer, source: Source | None, secret: str | None) -> Deal | None:
    if secret is not None:
        return dealer.practice(source or DICTIONARY, secret)
    if source is None:
        # A short theme has too few words of one length for either of these.
        if dealer.evil or dealer.common.length is not None:
            source = DICTIONARY
        elif dealer.common.as_json:
            source = Random(dealer.seed).choice(THEMES)
        else:
            source = _ask_theme(dealer.common.terminal)
    return None if source is None else dealer.usual(source)


def _next_deal(dealer: Dealer, last: Deal) -> Deal | None:
    terminal = dealer.common.terminal
    themed = last.game.theme.name in THEMES and dealer.common.length is None
    while True:
        if themed:
            terminal.show("", _("Play again? Type y or n, or t for another theme."))
        else:
            terminal.show("", _("Play again? Type y or n."))
        answer = (terminal.ask() or "").strip().lower()
        if answer in YES:
            return dealer.another(last)
        if themed and answer in OTHER_THEME:
            source = _ask_theme(terminal)
            return None if source is None else dealer.usual(source)
        if answer in NO or not terminal.interactive:
            return None


def _ask_theme(terminal: Terminal) -> str | None:
    terminal.show(_("Choose a theme:"), style="bold")
    terminal.show_all(f" {number}. {theme_title(name)}" for number, name in enumerate(THEMES, 1))
    while (line := terminal.ask()) is not None and slash_command(line) != ("quit", ""):
        if name := theme_named(line):
            return name
        terminal.complain(BadInput("bad-theme:menu"))
    return None


def _play(deal: Deal, saves: Saves, terminal: Terminal) -> bool:
    game, saved = deal
    return HangmanTable(game, terminal, slot_for(saves, saved, game).keep).play()
