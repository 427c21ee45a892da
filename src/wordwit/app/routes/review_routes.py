"""The routes that review a game, whether it was played here or elsewhere."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from wordwit.app.playing import Deal
from wordwit.app.reviewing import ReviewGame, finished_game, for_review, review_match
from wordwit.app.routes.game_search import search_about
from wordwit.app.routes.replies import Search, noting
from wordwit.games.registry import is_tile_game
from wordwit.play.tiles.match import TileMatch
from wordwit.present import review as review_text
from wordwit.present.game_records import summary
from wordwit.present.records import Record, review_record

if TYPE_CHECKING:
    from wordwit.advice.review import Review
    from wordwit.app.routes.router import App

RECENT = 8


def of_typed(app: App, request: ReviewGame) -> Search:
    return Search(partial(_record, partial(_review, request)))


def of_saved(app: App, id: str) -> Search:
    return search_about(for_review(app.match(id)), _of_match)


def recent(app: App) -> Record:
    """The latest games that can be reviewed, those of the terminal too."""
    matches = (
        TileMatch.resume(app.saves, Deal(**vars(app.own)), saved)
        for saved in reversed(app.saves.finished())
        if is_tile_game(saved.game) and TileMatch.is_sound(saved)
    )
    games = (
        summary(match.saved)
        | {"secret": ",".join(match.game.secrets), "finished": match.saved.changed}
        for match in matches
        if match.reviewable
    )
    return {"games": list(islice(games, RECENT))}


def _of_match(match: TileMatch) -> Record:
    return _record(partial(review_match, match))


def _review(request: ReviewGame) -> Review:
    return finished_game(replace(request, paste=request.paste or None)).review()


def _record(work: Callable[[], Review]) -> Record:
    with noting() as notices:
        review = work()
    turns = review.turns
    messages = {
        "outcome": review_text.outcome_line(review),
        "rule": review_text.rule_line(review),
        "scores": review_text.score_meanings(review),
        "figures": review_text.figure_meanings(review),
        "verdicts": list(map(review_text.verdict_line, turns)),
        "comparisons": list(map(review_text.comparison, turns)),
        "lessons": list(map(review_text.remark_line, turns)),
        "words_left": list(map(review_text.words_left_line, turns)),
        "unproven": review_text.unproven_line(review),
        "solver": review_text.solver_line(review),
        "notices": notices,
    }
    return review_record(review) | {"messages": messages}
