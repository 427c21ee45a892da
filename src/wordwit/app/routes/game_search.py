"""A search about a saved game, which leaves a note on it: a hint, a count or a review."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from wordwit.app.routes.replies import Search, Sequel
from wordwit.play.match import Match
from wordwit.play.saves import Saved, Saves
from wordwit.present.records import Record

Played = TypeVar("Played", bound=Match[Any])


def search_about(match: Played, work: Callable[[Played], Record]) -> Search:
    """`match` is apart from its saves, so the note is stored afterwards, before the reply."""
    return Search(partial(_search, match, work))


def _search(match: Played, work: Callable[[Played], Record]) -> Sequel:
    record = work(match)
    return Sequel(partial(_store, match.saved, record))


def _store(saved: Saved, record: Record, saves: Saves) -> Record:
    saves.note(saved.id, saved.notes)
    return record
