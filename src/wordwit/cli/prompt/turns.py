"""What playing at the prompt is like in every game: moves, commands, and the end."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from wordwit.app.playing import Guess, hint, move, words_left
from wordwit.cli.prompt.slash import show_commands, slash_command
from wordwit.cli.terminal import Terminal, can_show
from wordwit.errors import BadInput, Notice
from wordwit.play.daily import until_tomorrow
from wordwit.play.game import Move
from wordwit.play.match import Match
from wordwit.present.game_records import move_record, share_text, words_left_line
from wordwit.present.i18n import _
from wordwit.present.records import Record
from wordwit.present.sentences import say

YES = ("y", "yes", "д", "да", "/again", "/new")
NO = ("", "n", "no", "н", "не", "нет", "q", "/quit", "/q", "/exit")

Played = TypeVar("Played", bound=Match[Any])


class GamePrompt(ABC, Generic[Played]):
    command: ClassVar[str]  # the one that plays it
    commands: ClassVar[tuple[tuple[str, str], ...]]

    def __init__(self, match: Played, terminal: Terminal) -> None:
        self.match, self.terminal = match, terminal

    def play(self) -> bool:
        """True if the game was played to its end, and False if the player left."""
        match, show = self.match, self.terminal.show
        if match.day:
            show(_("The daily puzzle of {date}.").format(date=match.day), *map(say, match.remarks))
        else:
            for remark in match.remarks:
                self.terminal.note(remark)
        moves = match.game.moves
        if match.game.state != "playing":
            self._emit(Move(*moves[-1]) if moves else Move("", None))
        else:
            self._show_opening()
            if moves:
                show(_("Going on with your unfinished game. Type /giveup to end it."))
        self._show_board()
        if not self._take_turns():
            return False
        self._show_ending()
        if match.game.moves and not match.in_lesson:
            show("", share_text(match, self.terminal.colour_blind, can_show("🟩")), "")
        if match.day:
            self._show_days()
        if code := match.challenge:
            line = _("Challenge a friend: {command}")
            show(line.format(command=f"wordwit {self.command} --challenge {code}"), "")
        return True

    def _show_days(self) -> None:
        from wordwit.app.history import calendar_of
        from wordwit.present.daily import next_puzzle_line, streak_line

        if (saves := self.match.saves) and (daily := self.match.saved.daily):
            calendar = calendar_of(saves, daily)
            self.terminal.show(streak_line(calendar))
            if calendar.today in calendar.days:
                self.terminal.show(next_puzzle_line(until_tomorrow()))

    def _take_turns(self) -> bool:
        while self.match.game.state == "playing":
            line = self.terminal.ask()
            command = slash_command(line or "")
            if line is None or (command and command[0] == "quit"):
                return False
            if command and command[0] != "word":
                self._obey(command[0], line.strip())
            else:
                made = move(self.match, Guess(command[1], word=True) if command else Guess(line))
                self._show_move(made)
                self._emit(made)
        return True

    def _obey(self, name: str, line: str) -> None:
        extra: dict[str, Any] = {}
        if name == "help":
            show_commands(self.terminal, self.commands)
        elif name in ("hint", "count"):
            extra = self._help(name)
        elif name == "board":
            self._show_board()
        elif name == "giveup":
            self.match.give_up()
        else:
            self.terminal.show(say(Notice("unknown-command", text=line)), style="red")
        # A command is no move, but a script counts on one object for each line.
        self._emit(Move(line, None), **extra)

    def _help(self, name: str) -> Record:
        try:
            if name == "count":
                counts = words_left(self.match)
                self.terminal.show(words_left_line(counts))
                return {"remaining": counts}
            if not self.match.in_lesson:
                return self._hint()
            said = say(hint(self.match))
        except BadInput as refusal:
            said = say(refusal)
        self.terminal.show(said)
        return {"clue": said}

    def _emit(self, move: Move, **extra: Any) -> None:
        self.terminal.emit(**move_record(self.match, move), **extra)

    def _ask_again(self, question: str | None = None, others: tuple[str, ...] = ()) -> str:
        """One of YES, NO or the other answers that the question offers."""
        while True:
            self.terminal.show(question or _("Play again? Type y or n."))
            answer = (self.terminal.ask() or "").strip().lower()
            if answer in YES + NO + others or not self.terminal.interactive:
                return answer

    @abstractmethod
    def _show_opening(self) -> None: ...

    @abstractmethod
    def _show_board(self) -> None: ...

    @abstractmethod
    def _show_move(self, move: Move) -> None: ...

    @abstractmethod
    def _show_ending(self) -> None: ...

    @abstractmethod
    def _hint(self) -> Record:
        """Show the solver's move, and return it as JSON."""

    @abstractmethod
    def next_game(self) -> Match[Any] | None:
        """The next game, if the player wants another."""
