"""The table of routes, and the application that answers them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from wordwit.app.advising import Advise
from wordwit.app.history import CountGames
from wordwit.app.lessons import PlayLesson
from wordwit.app.playing import Deal, Guess, Hint, open_match
from wordwit.app.reviewing import ReviewGame
from wordwit.app.routes import advice_routes as advice
from wordwit.app.routes import bodies
from wordwit.app.routes import game_routes as games
from wordwit.app.routes import lesson_routes as lessons
from wordwit.app.routes import review_routes as reviews
from wordwit.app.routes import setup_route as setup
from wordwit.app.routes import stats_routes as stats
from wordwit.app.routes.replies import Reply, Search, Sequel, replied
from wordwit.errors import BadInput, Notice
from wordwit.games.registry import is_tile_game
from wordwit.play.match import Match
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.play.transfer import MOST_BYTES
from wordwit.present.records import Record

Request = TypeVar("Request")


@dataclass(frozen=True)
class Route:
    """The handler gets the app, any `{id}`, and the request: a GET's query, or else the body."""

    method: str
    path: str
    handler: Callable[..., Record | Reply | Search]
    request: type | None = None  # `bytes` is an uploaded file
    uses_saves: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{\w+\}", "([^/]+)", self.path))


ROUTES = (
    Route("POST", "/api/games/{id}/guesses", games.guess, Guess),
    Route("POST", "/api/games", games.begin, Deal),
    Route("GET", "/api/games/{id}", games.show),
    Route("POST", "/api/games/{id}/give-up", games.give_up),
    Route("GET", "/api/games/{id}/hint", games.hint, Hint),
    Route("GET", "/api/games/{id}/count", games.count),
    Route("POST", "/api/games/{id}/check", games.check, Guess),
    Route("POST", "/api/calendar", games.calendar, Deal),
    Route("GET", "/api/unfinished", games.unfinished),
    Route("POST", "/api/challenges", games.challenge, Deal, uses_saves=False),
    Route("POST", "/api/lessons", lessons.make, lessons.SendLesson, uses_saves=False),
    Route("POST", "/api/lessons/play", lessons.play, PlayLesson),
    Route("POST", "/api/suggest", advice.suggest, Advise, uses_saves=False),
    Route("POST", "/api/row", advice.row, advice.ReadText, uses_saves=False),
    Route("POST", "/api/paste", advice.paste, advice.ReadText, uses_saves=False),
    Route("POST", "/api/past", advice.past, advice.ReadPast, uses_saves=False),
    Route("GET", "/api/games", reviews.recent),
    Route("GET", "/api/games/{id}/review", reviews.of_saved),
    Route("POST", "/api/review", reviews.of_typed, ReviewGame, uses_saves=False),
    Route("GET", "/api/stats", stats.count, CountGames),
    Route("GET", "/api/stats/export", stats.export),
    Route("POST", "/api/stats/import", stats.take_import, bytes),
    Route("GET", "/api/setup", setup.setup, uses_saves=False),
    Route("GET", "/api/status", setup.status, uses_saves=False),
)


def route_for(method: str, path: str) -> tuple[Route, tuple[str, ...]]:
    """With the values that stand in the path."""
    known = False
    for route in ROUTES:
        if found := route.pattern.fullmatch(path):
            if route.method == method:
                return route, found.groups()
            known = True
    raise BadInput("bad-method" if known else "not-found")


@dataclass(frozen=True)
class App:
    """One player's view of a site: their games, and what its host has set up."""

    saves: Saves
    # The host's lists, read at the start. They take the place of the bundled ones of their game,
    # language and length, so that no request ever names a file.
    own: WordChoice = field(default_factory=WordChoice)
    chosen: dict[str, Any] = field(default_factory=dict)  # the options that the page starts with
    notices: list[Notice] = field(default_factory=list)  # any trouble with the saves
    url: str = ""  # the address to build links on
    public: bool = False  # whether strangers play here, each with games of their own
    import_bytes: int = MOST_BYTES

    def call(self, method: str, path: str, body: bytes = b"", lang: str = "en") -> Reply:
        """`path` may have a query. `lang` is that of the sentences."""
        answer = self.answer(method, path, body, lang)
        outcome = answer() if isinstance(answer, Search) else answer
        return self.finish(outcome, lang) if isinstance(outcome, Sequel) else outcome

    def answer(self, method: str, path: str, body: bytes = b"", lang: str = "en") -> Reply | Search:
        """As `call`, but any search is left for the caller to run."""
        return replied(partial(self._handle, method, path, body), lang)

    def finish(self, sequel: Sequel, lang: str = "en") -> Reply:
        return replied(partial(sequel.work, self.saves), lang)

    def most_bytes(self, route: Route) -> int:
        return self.import_bytes if route.request is bytes else bodies.most_bytes(route.request)

    def match(self, id: str) -> Match[Any]:
        return open_match(self.saves, id, self.own)

    def _handle(self, method: str, address: str, body: bytes) -> Record | Reply | Search:
        path, _, query = address.partition("?")
        route, values = route_for(method, path)
        if len(body) > (most := self.most_bytes(route)):
            raise BadInput("too-large:request", limit=most // 1000)
        if route.request is None:
            return route.handler(self, *values)
        if route.request is bytes:
            return route.handler(self, *values, body)
        if method == "GET":
            return route.handler(self, *values, bodies.from_query(route.request, query))
        return route.handler(
            self, *values, self._on_own_lists(bodies.from_body(route.request, body))
        )

    def _on_own_lists(self, request: Request) -> Request:
        if not (isinstance(request, WordChoice) and self.own.loaded and is_tile_game(request.game)):
            return request
        lists = ("words", "answers", "guesses", "column", "loaded")
        return replace(request, **{name: getattr(self.own, name) for name in lists})
