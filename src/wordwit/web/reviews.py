"""The routes that review a game, whether it was played here or elsewhere."""

from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput
from wordwit.games.clues import Rule
from wordwit.games.guesses import checked, clean
from wordwit.games.marks import Colours
from wordwit.games.pasted import read_pasted
from wordwit.games.tiles import Scoring, is_win
from wordwit.present import verdicts
from wordwit.present.records import Record, review_record
from wordwit.session.game import View
from wordwit.session.help import can_review, review_of
from wordwit.session.saves import Saved
from wordwit.session.saves.tiles import is_sound, restore
from wordwit.web.routing import route
from wordwit.web.site import Site
from wordwit.web.tables import Lang, summary
from wordwit.words.dictionary import GameName

if TYPE_CHECKING:
    from wordwit.advice.review import Review

RECENT = 8


@dataclass(frozen=True)
class Played:
    game: GameName = "wordle"
    lang: Lang = "en"
    scoring: Scoring = "standard"
    rule: Rule = "any"
    tries: int | None = None
    guesses: list[str] = field(default_factory=list)
    secret: str | None = None
    paste: str | None = None
    colours: Colours = "standard"


def review_typed(site: Site, body: Played) -> Record:
    from wordwit.advice.review import review

    game, rule, shown = body.game, body.rule, []
    known: list[str | None] = [*body.guesses]
    if body.paste:
        pasted = read_pasted(body.paste, body.colours)
        game, rule = pasted.game_for(game), pasted.rule_for(rule)
        known, shown = pasted.with_guesses(body.guesses, body.secret), pasted.marks
        if not (body.secret or is_win(shown[-1])):
            raise BadInput("no-secret")
    if not known:
        raise BadInput("no-guesses:page")
    if None in known:
        raise BadInput("bad-paste:no-guess", row=known.index(None) + 1)
    length = len(shown[0] if shown else clean(known[0] or "", game))
    dictionary = site.dictionary(game, body.lang, length)
    guesses = [checked(guess or "", dictionary) for guess in known]
    secret = checked(body.secret, dictionary) if body.secret else None
    puzzle = Puzzle(dictionary, body.scoring, rule, body.tries)
    return _record(review(puzzle, guesses, secret, shown))


def review_saved(site: Site, id: str) -> Record:
    view = _reviewable(site, site.saved(id))
    if view is None:
        raise BadInput("no-review")
    return _record(review_of(view))


def recent(site: Site) -> Record:
    """The latest games that can be reviewed, those of the terminal too."""
    games = (
        summary(saved) | {"secret": view.secrets[0], "finished": saved.changed}
        for saved in reversed(site.saves.finished())
        if (view := _reviewable(site, saved))
    )
    return {"games": list(islice(games, RECENT))}


def _reviewable(site: Site, saved: Saved) -> View | None:
    """Not on a list that may be gone: the moves would be judged against the wrong words."""
    if saved.game == "hangman" or saved.lists not in (None, site.own and site.own.fingerprint):
        return None
    view = restore(site.saves, saved, site.own).view() if is_sound(saved) else None
    return view if view and can_review(view) else None


def _record(review: "Review") -> Record:
    messages = {
        "verdicts": [verdicts.verdict_line(turn) for turn in review.turns],
        "unproven": verdicts.unproven_line(review),
        "solver": verdicts.solver_line(review),
    }
    return review_record(review) | {"messages": messages}


ROUTES = [
    route("GET", "/api/games", recent),
    route("GET", "/api/games/{id}/review", review_saved, solves=True),
    route("POST", "/api/review", review_typed, solves=True),
]
