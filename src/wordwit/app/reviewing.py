"""From a game that was played elsewhere, typed or pasted, to its review."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from wordwit.advice.puzzle import Puzzle
from wordwit.app.pasting import Ask, completed_rows, refuse, take_paste
from wordwit.app.solving import Solve
from wordwit.errors import BadInput, clash
from wordwit.games.mode import BOARDS
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.known import read_known
from wordwit.games.tiles.rows import Colours, on_boards
from wordwit.play.match import Match
from wordwit.play.saves.record import Notes
from wordwit.play.setup import comma_separated
from wordwit.play.tiles.match import TileMatch

if TYPE_CHECKING:
    from wordwit.advice.review import Review

# A review measures against the best play, so it takes no other way to play.
OWN_PLAY = ("strategy", "goal", "opener")


@dataclass(frozen=True, kw_only=True)
class ReviewGame(Solve):
    """The guesses or the grid tell the length, and the secrets or the grid the boards."""

    played: tuple[str, ...] = ()
    secret: str | None = None  # by default the last guess; with commas between boards
    paste: str | None = None  # a shared result
    colours: Colours = "standard"
    # What the player knew before the first guess:
    pattern: str = ""
    present: str = ""
    absent: str = ""


@dataclass(frozen=True)
class FinishedGame:
    """`shown` are the marks that the player saw, if they are known."""

    puzzle: Puzzle
    guesses: list[str]
    secret: str
    hedge: bool
    shown: tuple[str, ...] = ()

    def review(self) -> Review:
        from wordwit.advice.review import review

        return review(self.puzzle, self.guesses, self.secret, self.shown, self.hedge)


def finished_game(request: ReviewGame, ask: Ask = refuse) -> FinishedGame:
    """`ask` gets the guesses and the secret that a paste lacks."""
    request.refuse(*OWN_PLAY, beside="review")
    told = comma_separated(request.secret or "")
    if request.paste is None:
        if not request.played:
            raise BadInput("no-guesses")
        if request.boards == 1 and len(told) in BOARDS[1:]:
            request = replace(request, boards=len(told))
        puzzle = _puzzle(request, request.length_of(request.played[0]))
        guesses = [checked(guess, puzzle.dictionary) for guess in request.played]
        secrets = [checked(secret, puzzle.dictionary) for secret in told]
        return FinishedGame(puzzle, guesses, ",".join(secrets), request.hedge)
    shown, pasted = take_paste(request, request.paste, request.colours, request.played)
    puzzle = _puzzle(shown)
    words = puzzle.dictionary
    rows = completed_rows(pasted.with_secret(request.secret), pasted.marks, words, ask)
    secrets = [checked(secret, words) for secret in told]
    boards = on_boards(rows, pasted.boards)
    lost = sum(not board[-1].won for board in boards)
    if len(secrets) in (0, lost) and len(secrets) < len(boards):  # the rows tell the others
        asked = (ask(BadInput("bad-paste:no-secret"), words) for _ in range(lost))
        missing = iter(secrets or asked)
        secrets = [board[-1].guess if board[-1].won else next(missing) for board in boards]
    guesses = [row.guess for row in rows]
    return FinishedGame(puzzle, guesses, ",".join(secrets), request.hedge, tuple(pasted.marks))


def review_match(match: TileMatch) -> Review:
    """A game of ours. Its skill and luck are noted for the statistics."""
    review = match.review()
    match.note(Notes(skill=review.skill, luck=review.luck))
    return review


def for_review(match: Match[Any]) -> TileMatch:
    """A game of ours apart from its saves, so that its `review` can be worked out anywhere."""
    if not isinstance(match, TileMatch):
        raise BadInput("no-review")
    return replace(match, saves=None)


def _puzzle(request: ReviewGame, implied: int | None = None) -> Puzzle:
    if (twist := request.mode.twist) and request.mode.boards == 1:
        raise clash("review", twist)
    puzzle = request.puzzle(implied)
    known = read_known(puzzle.dictionary, request.pattern, request.present, request.absent)
    return replace(puzzle, known=known)
