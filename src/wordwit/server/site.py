"""What all requests share."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from starlette.requests import Request

from wordwit.app.routes import App
from wordwit.app.routes.router import LARGEST_IMPORT
from wordwit.errors import Notice
from wordwit.games.loading import Report
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.server.addresses import Url
from wordwit.server.visits import Public, Visit
from wordwit.server.workers import Workers


@dataclass(frozen=True)
class Site:
    """`chosen` holds the options that `serve` was given, which the page starts from.

    `own` has a user's lists, read at the start. They take the place of the bundled ones of their
    game, language and length, so that no request ever names a file.

    `url` is the address that visitors see, if the host gave it, and `nearby` the one on the local
    network. A `public` site is copied for each request, with its `visit`.
    """

    chosen: dict[str, Any] = field(default_factory=dict)
    own: WordChoice = field(default_factory=WordChoice)
    report: Report = lambda notice: None
    notices: list[Notice] = field(default_factory=list)
    workers: Workers = field(default_factory=Workers)
    url: Url | None = None
    nearby: Url | None = None
    public: Public | None = None
    visit: Visit | None = None

    @property
    def saves(self) -> Saves:
        """The games of whoever is asking."""
        if self.visit:
            return self.visit.saves
        return self.public.owners if self.public else self._owners

    @property
    def import_bytes(self) -> int:
        allowed = self.public.limits.import_bytes if self.public else LARGEST_IMPORT
        return int(min(allowed, LARGEST_IMPORT))

    @cached_property
    def _owners(self) -> Saves:
        return Saves(self._hear)

    def app(self, url: str = "", admit: bool = True) -> App:
        """Without `admit`, a stranger stays one, and sees no games."""
        saves = self.visit.seen_saves if self.visit and not admit else self.saves
        public = self.public is not None
        return App(saves, self.own, self.chosen, self.notices, url, public, self.import_bytes)

    def _hear(self, notice: Notice) -> None:
        self.notices.append(notice)
        self.report(notice)


def site_of(request: Request) -> Site:
    site: Site = request.scope.get("site") or request.app.state.site
    return site
