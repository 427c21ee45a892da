"""Hangman at the prompt, and its menu of themes."""

from dataclasses import replace
from os.path import lexists
from pathlib import Path
from random import Random
from typing import Any

from wordwit.app.playing import Deal, deal, hint, unfinished
from wordwit.cli.prompt.slash import slash_command
from wordwit.cli.prompt.turns import YES, GamePrompt
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.play.game import Move
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.match import Match
from wordwit.play.saves import Saves
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.i18n import _, later
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.words.themes import DICTIONARY, THEMES

STYLES = {"hit": "green", "miss": "red", None: "yellow"}
OTHER_THEME = ("t", "т", "/theme")
# Each of these settings makes do with the dictionary: a short theme has too few words for them.
_NEED_NO_THEME = {"words", "answers", "length", "evil", "secret", "daily", "challenge"}


class HangmanPrompt(GamePrompt[HangmanMatch]):
    command = "hangman"
    commands = (
        ("/word TEXT", later("Guess the whole word. A wrong one costs a try.")),
        ("/hint", later("Ask the solver for a letter.")),
        ("/count", later("Count the possible secrets. It marks the game, as a hint does.")),
        ("/board", later("Show the word again.")),
        ("/giveup", later("Give up, and see the word.")),
        ("/quit", later("Leave.")),
    )

    def _show_opening(self) -> None:
        view, show = self.match.game.view(), self.terminal.show
        self.terminal.check_letters(view.alphabet)
        theme = [] if self.match.in_lesson else [hangman.theme_line(view.theme.name)]
        show(*theme, *hangman.opening_lines(view), style="bold")
        show(_("Type a letter, or /help."))

    def _show_board(self, drawing: bool = True) -> None:
        view, show, out = self.match.game.view(), self.terminal.show, self.terminal.out
        if drawing:
            show("", gallows(view.drawn))
        masked = hangman.masked_lines(view, out.width) if out.is_terminal else [view.masked]
        show("", *masked, "", style="bold")
        if view.letters:
            show(hangman.tried_line(view.letters))
        self.terminal.show_all(filter(None, [hangman.wrong_words_line(view)]))
        if view.state == "playing":
            show(hangman.tries_line(view.tries_left))

    def _show_move(self, move: Move) -> None:
        self.terminal.show(*map(say, move.notices), style=STYLES[move.reply])
        if any(notice.key == "not-one-letter:several" for notice in move.notices):
            self.terminal.show(_("To guess the whole word, type /word before it."))
        self._show_board(drawing=move.accepted)

    def _show_ending(self) -> None:
        view, terminal = self.match.game.view(), self.terminal
        terminal.show(*hangman.closing_lines(view), style="bold")

    def _hint(self) -> Record:
        with self.terminal.working():
            advice = hint(self.match)
        self.terminal.show(*hangman.advice_lines(advice))
        return {"hint": advice.guess} | ({"clue": advice.clue} if advice.clue else {})

    def next_game(self) -> Match[Any] | None:
        match = self.match
        if match.game.theme.name not in THEMES or match.request.length is not None:
            return match.again() if self._ask_again() in YES else None
        answer = self._ask_again(_("Play again? Type y or n, or t for another theme."), OTHER_THEME)
        if answer in OTHER_THEME and (theme := _ask_theme(self.terminal)):
            request = replace(match.again().request, theme=theme, resume=True)
            return deal(match.saves, request)
        return match.again() if answer in YES else None


def theme_option(context: object, parameter: object, text: str | None) -> str | Path | None:
    """A bundled theme by any of its names, or a file."""
    if text is None:
        return None
    name, path = hangman.theme_named(text), Path(text)
    if not (name or path.suffix or len(path.parts) > 1 or lexists(text)):
        raise BadInput("bad-theme", text=text, themes=(*THEMES, DICTIONARY))
    return name or path


def with_theme(terminal: Terminal, saves: Saves, request: Deal) -> Deal | None:
    """The request, with a theme if it needs one. None if the player leaves instead."""
    HangmanMatch.check(saves, request)
    resuming = request.latest and unfinished(saves, request)
    if request.theme or request.given & _NEED_NO_THEME or resuming:
        return request
    theme = Random(request.seed).choice(THEMES) if terminal.as_json else _ask_theme(terminal)
    return None if theme is None else replace(request, theme=theme)


def _ask_theme(terminal: Terminal) -> str | None:
    terminal.show(_("Choose a theme:"), style="bold")
    titles = map(hangman.theme_title, THEMES)
    terminal.show_all(f" {number}. {title}" for number, title in enumerate(titles, 1))
    while (line := terminal.ask()) is not None and slash_command(line) != ("quit", ""):
        if name := hangman.theme_named(line):
            return name
        terminal.complain(BadInput("bad-theme:menu"))
    return None
