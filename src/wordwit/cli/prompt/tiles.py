"""A tile game at the prompt."""

from wordwit.app.playing import hint
from wordwit.cli.prompt.turns import YES, GamePrompt
from wordwit.errors import Contradiction
from wordwit.play.game import Move
from wordwit.play.tiles.match import TileMatch
from wordwit.present import tile_game
from wordwit.present.i18n import _, later
from wordwit.present.records import Record

REVIEW = ("r", "review", "/review", "р", "разбор", "а", "анализ")


class TilePrompt(GamePrompt[TileMatch]):
    command = "play"
    commands = (
        ("/hint", later("Ask the solver for a guess.")),
        ("/count", later("Count the possible secrets. It marks the game, as a hint does.")),
        ("/board", later("Show the board again.")),
        ("/giveup", later("Give up, and see the secret.")),
        ("/quit", later("Leave.")),
    )

    def _show_opening(self) -> None:
        view, terminal = self.match.game.view(), self.terminal
        terminal.check_letters(view.dictionary.alphabet)
        terminal.show(*tile_game.opening_lines(view), style="bold")
        terminal.show(terminal.tiles.legend(view.mode.scoring), _("Type a guess, or /help."))

    def _show_board(self) -> None:
        view, tiles = self.match.game.view(), self.terminal.tiles
        if view.rows:
            self.terminal.show("", *tiles.boards(view.boards), "")
        if view.state == "playing":
            unsolved = [
                row for board in view.boards if not (board and board[-1].won) for row in board
            ]
            if unsolved:
                self.terminal.show_all(tiles.keyboard(view.dictionary.alphabet, unsolved))
            self.terminal.show(tile_game.tries_line(view))

    def _show_move(self, move: Move) -> None:
        if move.accepted:
            self._show_board()
            return
        if heading := tile_game.refusal_heading(self.match.game.view(), move):
            self.terminal.show(heading, style="bold")
        self.terminal.show_all(tile_game.refusal_lines(move), style="red")
        if move.may_insist:
            self.terminal.show(tile_game.insisting_line())

    def _show_ending(self) -> None:
        view, terminal = self.match.game.view(), self.terminal
        terminal.show(*tile_game.closing_lines(view), style="bold")
        if view.mode.host == "liar" and view.truths:
            terminal.show(_("The true colours:"), *map(terminal.tiles.row, view.truths.values()))

    def _hint(self) -> Record:
        from wordwit.cli.show_advice import show_contradiction
        from wordwit.present.advice import hint_lines

        try:
            with self.terminal.working("guesses"):
                advice = hint(self.match)
        except Contradiction as error:  # a practice secret need not be a word
            if not self.terminal.as_json:
                show_contradiction(self.terminal, error, self.match.saved.length, repairs=False)
            return {"hint": None}
        self.terminal.show(*hint_lines(advice))
        return {"hint": advice.guess}

    def next_game(self) -> TileMatch | None:
        if self.match.reviewable:
            question = _("Play again? Type y or n, or r for a review of this game.")
            answer = self._ask_again(question, REVIEW)
            if answer not in REVIEW:
                return self.match.again() if answer in YES else None
            from wordwit.app.reviewing import review_match
            from wordwit.cli.show_review import show_review

            with self.terminal.working():
                show_review(self.terminal, review_match(self.match))
        return self.match.again() if self._ask_again() in YES else None
