"""The application: the API's routes and the page's files, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordwit.server import visitors
from wordwit.server.draining import Draining
from wordwit.server.failures import HANDLERS
from wordwit.server.gate import Gate
from wordwit.server.guard import Guard
from wordwit.server.routing import api
from wordwit.server.site import Site

STATIC = Path(__file__).parent.parent / "page"


async def page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def health(request: Request) -> Response:
    return JSONResponse({"ready": True})


def create_app(site: Site, host: str = "127.0.0.1") -> Starlette:
    # Windows takes these from its registry, where they are often wrong, and modules then fail.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Starlette(
        routes=[
            Route("/", page),
            *visitors.ROUTES,
            Route("/api/health", health),
            Route("/api/{rest:path}", api, methods=["GET", "POST"]),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Draining), Middleware(Guard, name=host), Middleware(Gate)],
        exception_handlers=HANDLERS,
    )
    app.state.site = site
    return app
