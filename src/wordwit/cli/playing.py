"""One tile game at the prompt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordwit.cli.reports import show_contradiction, show_review
from wordwit.cli.slash import show_commands, slash_command
from wordwit.cli.terminal import Terminal, can_show
from wordwit.errors import BadInput, Contradiction
from wordwit.present import counsel, narration
from wordwit.present.i18n import _, later
from wordwit.present.sentences import say
from wordwit.present.share import share_grid
from wordwit.session.game import Game, Move
from wordwit.session.help import can_review, hint, review_of

COMMANDS = (
    ("/hint", later("Ask the solver for a guess.")),
    ("/board", later("Show the board again.")),
    ("/giveup", later("Give up, and see the secret.")),
    ("/quit", later("Leave.")),
)
YES = ("y", "yes", "д", "да", "/again", "/new")
NO = ("", "n", "no", "н", "не", "нет", "q", "/quit", "/q", "/exit")
REVIEW = ("r", "р", "/review")


@dataclass(frozen=True)
class Table:
    """`on_change` hears of every move before it is shown. `label` names the puzzle when shared."""

    game: Game
    terminal: Terminal
    on_change: Callable[[], None] = lambda: None
    label: str = ""

    def play(self) -> bool:
        """Play to the end of the game or of the input. True if the player wants another."""
        show = self.terminal.show
        show(*narration.opening_lines(self.game.view()), style="bold")
        show(self.terminal.tiles.legend(), _("Type a guess, or /help."))
        self._show_board()
        while self.game.state == "playing":
            line = self.terminal.ask()
            command = slash_command(line or "")
            if line is None or (command and command[0] == "quit"):
                return False
            if command:
                self._obey(command[0], line)
            else:
                self._guess(line)
        self._show_ending()
        return not self.terminal.as_json and self._wants_another()

    def _guess(self, line: str) -> None:
        move = self.game.play(line)
        if move.accepted:
            self.on_change()
            self._show_board()
        else:
            if heading := narration.refusal_heading(self.game.view(), move):
                self.terminal.show(heading, style="bold")
            self.terminal.show_all(map(say, move.warnings), style="red")
            if move.may_insist:
                self.terminal.show(narration.insisting_line())
        self._emit(move)

    def _obey(self, name: str, line: str) -> None:
        extra: dict[str, Any] = {}
        if name == "help":
            show_commands(self.terminal, COMMANDS)
        elif name == "hint":
            extra["hint"] = self._hint()
        elif name == "board":
            self._show_board()
        elif name == "giveup":
            self.game.give_up()
            self.on_change()
        else:
            self.terminal.show(say(BadInput("unknown-command", text=line.strip())), style="red")
        self._emit(Move(line.strip(), None), **extra)

    def _hint(self) -> str | None:
        try:
            with self.terminal.working("guesses"):
                advice = hint(self.game.view())
        except Contradiction as error:  # a practice secret need not be a word
            if not self.terminal.as_json:
                show_contradiction(self.terminal, error, self.game.dictionary.length, repairs=False)
            return None
        self.terminal.show(counsel.remaining_line(advice.remaining), counsel.move_line(advice))
        return advice.guess

    def _emit(self, move: Move, **extra: Any) -> None:
        view = self.game.view()
        several = view.settings.boards > 1
        fields: dict[str, Any] = {"guess": move.guess, "accepted": move.accepted}
        if move.marks is not None:
            fields["marks"] = move.marks.split("/") if several else move.marks
        fields["warnings"] = list(dict.fromkeys(warning.code for warning in move.warnings))
        fields["messages"] = [say(warning) for warning in move.warnings]
        fields["state"] = view.state
        if view.secrets:
            fields["secret"] = view.secrets if several else view.secrets[0]
            if view.settings.level == "expert":
                fields["lie_turn"] = next(iter(view.false_turns), None)
        self.terminal.emit(**fields, **extra)

    def _show_board(self) -> None:
        view, tiles = self.game.view(), self.terminal.tiles
        if view.rows:
            self.terminal.show("", *tiles.boards(view.boards), "")
        if view.state == "playing":
            unsolved = [
                row for board in view.boards if not (board and board[-1].won) for row in board
            ]
            if unsolved:
                self.terminal.show_all(tiles.keyboard(view.dictionary.alphabet, unsolved))
            self.terminal.show(narration.tries_line(view))

    def _show_ending(self) -> None:
        view = self.game.view()
        self.terminal.show(*narration.closing_lines(view), style="bold")
        if view.rows:
            grid = share_grid(view, self.terminal.colour_blind, can_show("🟩"), self.label)
            self.terminal.show("", grid, "")

    def _wants_another(self) -> bool:
        view = self.game.view()
        reviewable = can_review(view)
        while True:
            if reviewable:
                self.terminal.show(_("Play again? Type y or n, or r for a review of this game."))
            else:
                self.terminal.show(_("Play again? Type y or n."))
            answer = (self.terminal.ask() or "").strip().lower()
            if reviewable and answer in REVIEW:
                with self.terminal.working():
                    show_review(self.terminal, review_of(view))
                reviewable = False
            elif answer in YES + NO or not self.terminal.interactive:
                return answer in YES
