"""One game of Hangman at the prompt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordwit.cli.slash import show_commands, slash_command
from wordwit.cli.terminal import Terminal
from wordwit.errors import Notice
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.hangman_records import view_record
from wordwit.present.i18n import _, later
from wordwit.present.sentences import say
from wordwit.session.hangman import Game, Result, hint

COMMANDS = (
    ("/hint", later("Ask the solver for a letter.")),
    ("/board", later("Show the word again.")),
    ("/giveup", later("Give up, and see the word.")),
    ("/quit", later("Leave.")),
)
STYLES = {"hit": "green", "miss": "red", "repeat": "yellow", "invalid": "yellow"}


@dataclass(frozen=True)
class Table:
    """`on_change` hears of every move before it is shown."""

    game: Game
    terminal: Terminal
    on_change: Callable[[], None]

    def play(self) -> bool:
        """True if the game was played to its end, and False if the player left."""
        view, show = self.game.view(), self.terminal.show
        show(hangman.theme_line(view.theme.name), *hangman.opening_lines(view), style="bold")
        if view.letters:
            show(_("Going on with your unfinished game. Type /giveup to end it."))
        show(_("Type a letter, or /help."))
        self._show_board()
        while self.game.state == "playing":
            line = self.terminal.ask()
            command = slash_command(line or "")
            if line is None or (command and command[0] == "quit"):
                return False
            if command:
                self._obey(command[0], line)
            else:
                self._try(line)
        show(*hangman.closing_lines(self.game.view()), style="bold")
        return True

    def _try(self, line: str) -> None:
        move = self.game.play(line)
        if move.accepted:
            self.on_change()
        self.terminal.show(say(move.notice), style=STYLES[move.result])
        self._show_board(drawing=move.accepted)
        self._emit(move.result, message=say(move.notice))

    def _obey(self, name: str, line: str) -> None:
        extra: dict[str, Any] = {}
        if name == "help":
            show_commands(self.terminal, COMMANDS)
        elif name == "hint":
            with self.terminal.working():
                advice = hint(self.game.view())
            self.terminal.show(*hangman.advice_lines(advice))
            extra["hint"] = advice.guess
        elif name == "board":
            self._show_board()
        elif name == "giveup":
            self.game.give_up()
            self.on_change()
        else:
            extra["message"] = say(Notice("unknown-command", text=line.strip()))
            self.terminal.show(extra["message"], style="red")
        # A command is no letter, and a script counts on one object for each line.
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
