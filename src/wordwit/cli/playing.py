"""One tile game at the prompt."""

from typing import Any

from wordwit.cli.reports import show_contradiction, show_review
from wordwit.cli.table import NO, YES, Table
from wordwit.cli.terminal import can_show
from wordwit.errors import Contradiction
from wordwit.present import counsel, narration
from wordwit.present.i18n import _, later
from wordwit.present.sentences import say
from wordwit.present.share import share_grid
from wordwit.session.challenge import challenge_code
from wordwit.session.game import Game, Move
from wordwit.session.help import can_review, hint, review_of

REVIEW = ("r", "р", "/review")


class TileTable(Table[Game]):
    commands = (
        ("/hint", later("Ask the solver for a guess.")),
        ("/board", later("Show the board again.")),
        ("/giveup", later("Give up, and see the secret.")),
        ("/quit", later("Leave.")),
    )

    def play(self, day: str = "") -> bool:
        """True if the player then wants another game. `day` is the date of a daily puzzle."""
        show, rows = self.terminal.show, self.game.rows
        if day:
            show(_("The daily puzzle of {date}.").format(date=day))
        if self.game.state != "playing":
            show(_("You have already played it."))
            self._emit(Move(*rows[-1]) if rows else Move("", None))
        else:
            show(*narration.opening_lines(self.game.view()), style="bold")
            show(self.terminal.tiles.legend(), _("Type a guess, or /help."))
        if not self._take_turns(resumed=bool(rows)):
            return False
        self._show_ending(day)
        return not self.terminal.as_json and self._wants_another()

    def _move(self, line: str) -> None:
        move = self.game.play(line)
        if move.accepted:
            self.keep()
            self._show_board()
        else:
            if heading := narration.refusal_heading(self.game.view(), move):
                self.terminal.show(heading, style="bold")
            self.terminal.show_all(map(say, move.warnings), style="red")
            if move.may_insist:
                self.terminal.show(narration.insisting_line())
        self._emit(move)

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

    def _emit_command(self, line: str, **extra: Any) -> None:
        self._emit(Move(line, None), **extra)

    def _emit(self, move: Move, **extra: Any) -> None:
        view = self.game.view()
        several = view.settings.boards > 1
        fields: dict[str, Any] = {"guess": move.guess, "accepted": move.accepted}
        if move.marks is not None:
            fields["marks"] = move.marks.split("/") if several else move.marks
        fields["warnings"] = move.codes
        fields["messages"] = [say(warning) for warning in move.warnings]
        fields["state"] = view.state
        if view.secrets:
            fields["secret"] = view.secrets if several else view.secrets[0]
            fields["challenge"] = challenge_code(self.game)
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

    def _show_ending(self, day: str) -> None:
        view = self.game.view()
        self.terminal.show(*narration.closing_lines(view), style="bold")
        if view.rows:
            grid = share_grid(view, self.terminal.colour_blind, can_show("🟩"), day)
            self.terminal.show("", grid, "")
        if code := challenge_code(self.game):
            line = _("Challenge a friend: {command}")
            self.terminal.show(line.format(command=f"wordwit play --challenge {code}"), "")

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
