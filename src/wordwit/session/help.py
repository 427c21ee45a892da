"""The solver's help with a game that is played here. It is shown only what the player sees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.session.game import View

if TYPE_CHECKING:
    from wordwit.advice.results import Suggestion
    from wordwit.advice.review import Review


def puzzle_of(view: View) -> Puzzle:
    settings = view.settings
    return Puzzle(
        view.dictionary,
        settings.scoring,
        settings.rule,
        settings.limit,
        settings.lies,
        settings.boards,
        absurd=settings.variant == "absurd",
    )


def hint(view: View) -> Suggestion:
    from wordwit.advice.assistant import suggest

    # Our own secrets are answers, so there is nothing to hedge against.
    return suggest(puzzle_of(view), Plan(hedge=False), view.rows)


def can_review(view: View) -> bool:
    """A review judges a finished game on one board, against an honest host with a secret."""
    return view.state != "playing" and bool(view.rows) and not puzzle_of(view).variants


def review_of(view: View) -> Review:
    from wordwit.advice.review import review

    guesses, shown = zip(*view.rows, strict=True)
    return review(puzzle_of(view), guesses, view.secrets[0], shown)
