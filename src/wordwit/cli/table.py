"""What playing at the prompt is like in every game: moves, and the commands between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from wordwit.cli.slash import show_commands, slash_command
from wordwit.cli.terminal import Terminal
from wordwit.errors import Notice
from wordwit.present.i18n import _
from wordwit.present.sentences import say

YES = ("y", "yes", "д", "да", "/again", "/new")
NO = ("", "n", "no", "н", "не", "нет", "q", "/quit", "/q", "/exit")


class Playable(Protocol):
    @property
    def state(self) -> str: ...

    def give_up(self) -> None: ...


Game = TypeVar("Game", bound=Playable)


class Table(ABC, Generic[Game]):
    """`keep` saves the game. It is called after every move, before the reply is shown."""

    commands: ClassVar[tuple[tuple[str, str], ...]]

    def __init__(self, game: Game, terminal: Terminal, keep: Callable[[], None]) -> None:
        self.game, self.terminal, self.keep = game, terminal, keep

    def _take_turns(self, resumed: bool) -> bool:
        """True if the game was played to its end, and False if the player left."""
        if resumed and self.game.state == "playing":
            self.terminal.show(_("Going on with your unfinished game. Type /giveup to end it."))
        self._show_board()
        while self.game.state == "playing":
            line = self.terminal.ask()
            command = slash_command(line or "")
            if line is None or (command and command[0] == "quit"):
                return False
            if command:
                self._obey(command[0], line.strip())
            else:
                self._move(line)
        return True

    def _obey(self, name: str, line: str) -> None:
        extra: dict[str, Any] = {}
        if name == "help":
            show_commands(self.terminal, self.commands)
        elif name == "hint":
            extra["hint"] = self._hint()
        elif name == "board":
            self._show_board()
        elif name == "giveup":
            self.game.give_up()
            self.keep()
        else:
            self.terminal.show(say(Notice("unknown-command", text=line)), style="red")
        self._emit_command(line, **extra)

    @abstractmethod
    def _move(self, line: str) -> None: ...

    @abstractmethod
    def _hint(self) -> str | None:
        """Show the solver's move, and return it."""

    @abstractmethod
    def _show_board(self) -> None: ...

    @abstractmethod
    def _emit_command(self, line: str, **extra: Any) -> None:
        """A command is no move, but a script counts on one object for each line."""
