"""One game of Hangman at the prompt."""

from typing import Any

from wordwit.cli.table import Table
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.hangman_records import view_record
from wordwit.present.i18n import _, later
from wordwit.present.sentences import say
from wordwit.session.hangman import Game, Result, hint

STYLES = {"hit": "green", "miss": "red", "repeat": "yellow", "invalid": "yellow"}


class HangmanTable(Table[Game]):
    commands = (
        ("/hint", later("Ask the solver for a letter.")),
        ("/board", later("Show the word again.")),
        ("/giveup", later("Give up, and see the word.")),
        ("/quit", later("Leave.")),
    )

    def play(self) -> bool:
        """True if the game was played to its end, and False if the player left."""
        view, show = self.game.view(), self.terminal.show
        self.terminal.check_letters(view.alphabet)
        show(hangman.theme_line(view.theme.name), *hangman.opening_lines(view), style="bold")
        show(_("Type a letter, or /help."))
        if not self._take_turns(resumed=bool(view.letters)):
            return False
        show(*hangman.closing_lines(self.game.view()), style="bold")
        return True

    def _move(self, line: str) -> None:
        move = self.game.play(line)
        if move.accepted:
            self.keep()
        self.terminal.show(say(move.notice), style=STYLES[move.result])
        self._show_board(drawing=move.accepted)
        self._emit(move.result, message=say(move.notice))

    def _hint(self) -> str | None:
        with self.terminal.working():
            advice = hint(self.game.view())
        self.terminal.show(*hangman.advice_lines(advice))
        return advice.guess

    def _emit_command(self, line: str, **extra: Any) -> None:
        self._emit("invalid", **extra)

    def _emit(self, result: Result, **extra: Any) -> None:
        self.terminal.emit(result=result, **view_record(self.game.view()), **extra)

    def _show_board(self, drawing: bool = True) -> None:
        view, show, out = self.game.view(), self.terminal.show, self.terminal.out
        if drawing:
            show("", gallows(len(view.misses)))
        masked = hangman.masked_lines(view, out.width) if out.is_terminal else [view.masked]
        show("", *masked, "", style="bold")
        if view.letters:
            show(hangman.tried_line(view.letters))
        if view.state == "playing":
            show(hangman.tries_line(view.tries_left))
