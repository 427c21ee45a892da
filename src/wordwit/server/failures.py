"""Every way for a request to fail, as the same JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from wordwit.errors import BadInput, WordwitError
from wordwit.present.i18n import speaking
from wordwit.present.sentences import say
from wordwit.present.settings import as_label, spelling
from wordwit.watch import Stopped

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


@contextmanager
def replying(lang: str) -> Iterator[None]:
    """Sentences are in the request's language, and name a setting as the page does."""
    with speaking(lang), spelling(as_label):
        yield


def failure(error: WordwitError, **more: Any) -> Response:
    status = STATUSES.get(error.code, 400 if isinstance(error, BadInput) else UNSOLVABLE)
    headers = {}
    if error.code == "too-many":
        more["retry_after"] = wait = error.details.get("retry_after")
        headers = {"Retry-After": str(wait)} if wait else {}
    record = {"code": error.code, "message": say(error), **more}
    return JSONResponse({"error": record}, status, headers)


async def handle(request: Request, error: Exception) -> Response:
    if isinstance(error, WordwitError):
        return failure(error)
    if isinstance(error, HTTPException):
        return failure(BadInput("bad-method" if error.status_code == 405 else "not-found"))
    return failure(BadInput("out-of-memory" if isinstance(error, MemoryError) else "busy"))


HANDLERS = dict.fromkeys(
    (WordwitError, HTTPException, MemoryError, Stopped, ClientDisconnect), handle
)
