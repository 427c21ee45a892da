"""Every way for a request to fail, as the same JSON."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from wordwit.app.routes import Reply, replies
from wordwit.errors import BadInput, WordwitError


def response(reply: Reply) -> Response:
    return Response(reply.content, reply.status, reply.headers, "application/json")


def failure(error: WordwitError) -> Response:
    return response(replies.failure(error))


async def handle(request: Request, error: Exception) -> Response:
    if isinstance(error, WordwitError):
        return failure(error)
    if isinstance(error, HTTPException):
        return failure(BadInput("bad-method" if error.status_code == 405 else "not-found"))
    return failure(BadInput("out-of-memory" if isinstance(error, MemoryError) else "busy"))


HANDLERS = dict.fromkeys((WordwitError, HTTPException, MemoryError, ClientDisconnect), handle)
