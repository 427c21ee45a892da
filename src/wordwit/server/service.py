"""What all requests share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordwit.app.routes import App
from wordwit.errors import Notice
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.play.transfer import MOST_BYTES
from wordwit.server.addresses import Url
from wordwit.server.public import Public, Visit
from wordwit.server.search_pool import SearchPool


@dataclass(frozen=True)
class Service:
    """The fields that an `App` has too mean the same as there."""

    chosen: dict[str, Any] = field(default_factory=dict)
    own: WordChoice = field(default_factory=WordChoice)
    report: Callable[[Notice], None] = lambda notice: None  # tells the host
    notices: list[Notice] = field(default_factory=list)
    url: Url | None = None  # the address that visitors see, if the host gave it
    nearby: Url | None = None  # that on the local network
    public: Public | None = None

    @cached_property
    def saves(self) -> Saves:
        """The host's games."""
        return self.public.owners if self.public else Saves(self._hear)

    @cached_property
    def searches(self) -> SearchPool:
        return SearchPool(in_processes=self.public is not None)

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
