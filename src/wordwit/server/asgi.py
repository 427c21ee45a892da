"""The ASGI application: the API and the page's files, behind the guard."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordwit.app.routes.replies import failure
from wordwit.errors import BadInput, WordwitError
from wordwit.server.api import api, response
from wordwit.server.guard import Guard
from wordwit.server.page_files import page_routes
from wordwit.server.protocol import Draining
from wordwit.server.service import Service

_FAILURES = (WordwitError, HTTPException, MemoryError, ClientDisconnect)


async def failed(request: Request, error: Exception) -> Response:
    """Every way for a request to fail gives the same JSON."""
    if isinstance(error, HTTPException):
        error = BadInput("bad-method" if error.status_code == 405 else "not-found")
    elif not isinstance(error, WordwitError):
        error = BadInput("out-of-memory" if isinstance(error, MemoryError) else "busy")
    return response(failure(error))


async def health(request: Request) -> Response:
    return JSONResponse({"ready": True})


def create_app(service: Service, host: str = "127.0.0.1") -> Starlette:
    app = Starlette(
        routes=[
            Route("/api/health", health),
            Route("/api/{rest:path}", api, methods=["GET", "POST"]),
            *page_routes(),
        ],
        middleware=[Middleware(Draining), Middleware(Guard, name=host)],
        exception_handlers=dict.fromkeys(_FAILURES, failed),
    )
    app.state.service = service
    return app
