"""What all requests share."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordwit.app.routes import App
from wordwit.errors import Notice
from wordwit.games.loading import Report
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.play.transfer import MOST_BYTES
from wordwit.server.addresses import Url
from wordwit.server.solver import Solver
from wordwit.server.visits import Public, Visit


@dataclass(frozen=True)
class Site:
    """`chosen` holds the options that `serve` was given, which the page starts from.

    `own` has a user's lists, read at the start. They take the place of the bundled ones of their
    game, language and length, so that no request ever names a file.

    `url` is the address that visitors see, if the host gave it, and `nearby` the one on the local
    network.
    """

    chosen: dict[str, Any] = field(default_factory=dict)
    own: WordChoice = field(default_factory=WordChoice)
    report: Report = lambda notice: None
    notices: list[Notice] = field(default_factory=list)
    url: Url | None = None
    nearby: Url | None = None
    public: Public | None = None

    @cached_property
    def saves(self) -> Saves:
        """The host's games."""
        return self.public.owners if self.public else Saves(self._hear)

    @cached_property
    def solver(self) -> Solver:
        return Solver(apart=self.public is not None)

    @cached_property
    def import_bytes(self) -> int:
        allowed = self.public.limits.import_bytes if self.public else MOST_BYTES
        return int(min(allowed, MOST_BYTES))

    def app(self, visit: Visit | None = None, url: str = "") -> App:
        """As the visitor sees it, or else the host, whose notices are of the host's files."""
        saves, notices = (visit.saves, []) if visit else (self.saves, self.notices)
        public = self.public is not None
        return App(saves, self.own, self.chosen, notices, url, public, self.import_bytes)

    def _hear(self, notice: Notice) -> None:
        self.notices.append(notice)
        self.report(notice)
