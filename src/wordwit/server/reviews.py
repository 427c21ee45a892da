"""The routes that review a game, whether it was played here or elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING

from wordwit.advice.puzzle import Puzzle, Vocabulary
from wordwit.errors import BadInput, Notice
from wordwit.games.mode import Mode
from wordwit.games.registry import is_tile_game
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rows import Colours
from wordwit.play.advising import advised
from wordwit.play.match import Request
from wordwit.play.review import played_game
from wordwit.play.tiles.match import TileMatch
from wordwit.present import review as review_text
from wordwit.present.records import Record, review_record
from wordwit.present.sentences import say
from wordwit.server.bodies import Weights, Words, as_text
from wordwit.server.fields import CommonFields
from wordwit.server.game_records import summary
from wordwit.server.routing import route
from wordwit.server.site import Site

if TYPE_CHECKING:
    from wordwit.advice.review import Review

RECENT = 8


@dataclass(frozen=True)
class Played(CommonFields):
    rule: Rule = "any"
    guesses: list[str] = field(default_factory=list)
    secret: str | None = None
    paste: str | None = None
    colours: Colours = "standard"
    vocabulary: Vocabulary | None = None
    weights: Weights | None = None
    past: Words | None = None


def review_typed(site: Site, body: Played) -> Record:
    mode = Mode.named(rule=body.rule, scoring=body.scoring, tries=body.tries)
    told = body.guesses, body.secret or None, body.paste or None, body.colours
    notices: list[Notice] = []

    def advise(puzzle: Puzzle) -> Puzzle:
        return advised(puzzle, body.vocabulary, body.weights, as_text(body.past), notices.append)

    return _record(played_game(site.words(body), mode, *told, _refuse, advise).review(), notices)


def _refuse(missing: BadInput, dictionary: Dictionary) -> str:
    # This route has always had a code of its own for a missing secret.
    raise BadInput("no-secret") if missing.key == "bad-paste:no-secret" else missing


def review_saved(site: Site, id: str) -> Record:
    match = site.match(id)
    if not isinstance(match, TileMatch):
        raise BadInput("no-review")
    return _record(match.review())


def recent(site: Site) -> Record:
    """The latest games that can be reviewed, those of the terminal too."""
    matches = (
        TileMatch.resume(site.saves, Request(site.own), saved)
        for saved in reversed(site.saves.finished())
        if is_tile_game(saved.game) and TileMatch.is_sound(saved)
    )
    games = (
        summary(match.saved) | {"secret": match.game.secrets[0], "finished": match.saved.changed}
        for match in matches
        if match.reviewable
    )
    return {"games": list(islice(games, RECENT))}


def _record(review: "Review", notices: Sequence[Notice] = ()) -> Record:
    turns = review.turns
    messages = {
        "outcome": review_text.outcome_line(review),
        "rule": review_text.rule_line(review),
        "scores": review_text.score_meanings(review),
        "figures": review_text.figure_meanings(review),
        "verdicts": list(map(review_text.verdict_line, turns)),
        "comparisons": list(map(review_text.comparison, turns)),
        "lessons": list(map(review_text.lesson_line, turns)),
        "words_left": list(map(review_text.words_left_line, turns)),
        "unproven": review_text.unproven_line(review),
        "solver": review_text.solver_line(review),
        "notices": list(map(say, notices)),
    }
    return review_record(review) | {"messages": messages}


ROUTES = [
    route("GET", "/api/games", recent),
    route("GET", "/api/games/{id}/review", review_saved, solves=True),
    route("POST", "/api/review", review_typed, solves=True),
]
