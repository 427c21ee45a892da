"""What a route gives back: JSON with a status, or a search that is yet to be run."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from wordwit.errors import BadInput, Notice, WordwitError, hearing
from wordwit.play.saves import Saves
from wordwit.present.i18n import language, speaking
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.present.settings import as_label, spelling

Outcome = TypeVar("Outcome")

STATUSES = {
    "forbidden": 403,
    "not-found": 404,
    "bad-method": 405,
    "game-over": 409,
    "too-large": 413,
    "too-many": 429,
    "busy": 503,
    "saves-busy": 503,
    "out-of-memory": 503,
}
# The request was sound, but the puzzle has no answer.
UNSOLVABLE = 422

_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


@dataclass(frozen=True)
class Reply:
    status: int
    content: bytes  # JSON
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, status: int = 200, **headers: str) -> Self:
        return cls(status, _JSON.encode(record).encode(), headers)

    def json(self) -> Any:
        return json.loads(self.content)


@dataclass(frozen=True)
class Sequel:
    """What a search leaves to be done with the saves."""

    work: Callable[[Saves], Record]


@dataclass(frozen=True)
class Search:
    """The part of a reply that needs the solver.

    It touches no saves and can be pickled, so a host may run it wherever it holds up no game.
    """

    work: Callable[[], Record | Reply | Sequel]
    lang: str = field(default_factory=language)

    def __call__(self) -> Reply | Sequel:
        return replied(self.work, self.lang)


def replied(work: Callable[[], Record | Outcome], lang: str) -> Reply | Outcome:
    with replying(lang):
        try:
            outcome = work()
        except WordwitError as error:
            return failure(error)
        except MemoryError:
            return failure(BadInput("out-of-memory"))
    return Reply.of(outcome) if isinstance(outcome, dict) else outcome


@contextmanager
def replying(lang: str) -> Iterator[None]:
    """Sentences are in the request's language, and name a setting as the page does."""
    with speaking(lang), spelling(as_label):
        yield


@contextmanager
def noting() -> Iterator[list[str]]:
    """Gathers the sentences of what is told meanwhile."""
    notices: list[str] = []

    def note(notice: Notice) -> None:
        notices.append(say(notice))

    with hearing(note):
        yield notices


def failure(error: WordwitError, **more: Any) -> Reply:
    status = STATUSES.get(error.code, 400 if isinstance(error, BadInput) else UNSOLVABLE)
    headers = {}
    if error.code == "too-many":
        more["retry_after"] = wait = error.details.get("retry_after")
        headers = {"Retry-After": str(wait)} if wait else {}
    return Reply.of(
        {"error": {"code": error.code, "message": say(error), **more}}, status, **headers
    )
