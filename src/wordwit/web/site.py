"""What all requests share."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from starlette.requests import Request

from wordwit.errors import BadInput, Notice
from wordwit.games.dictionaries import USUAL_LENGTH, Report, bundled_dictionary
from wordwit.session.saves import Saved, Saves
from wordwit.web.workers import Workers
from wordwit.words.dictionary import Dictionary, GameName


@dataclass(frozen=True)
class Site:
    """`chosen` holds the options that `serve` was given, which the page starts from.

    `own` is a user's dictionary, read from `own_paths`. It takes the place of the bundled one of
    its game, language and length, so that no request ever names a file.
    """

    chosen: dict[str, Any] = field(default_factory=dict)
    own: Dictionary | None = None
    own_paths: tuple[str | None, ...] = ()
    report: Report = lambda notice: None
    notices: list[Notice] = field(default_factory=list)
    workers: Workers = field(default_factory=Workers)

    @cached_property
    def saves(self) -> Saves:
        return Saves(self._hear)

    def dictionary(self, game: GameName, lang: str, length: int | None) -> Dictionary:
        length = USUAL_LENGTH[game] if length is None else length
        own = self.own
        same_words = own and (game == "nerdle" or own.lang == lang)
        if own and same_words and (own.game, own.length) == (game, length):
            return own
        return bundled_dictionary(game, lang, length)

    def saved(self, id: str) -> Saved:
        if saved := self.saves.get(id):
            return saved
        raise BadInput("not-found:game")

    def _hear(self, notice: Notice) -> None:
        self.notices.append(notice)
        self.report(notice)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
