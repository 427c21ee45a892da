"""The application: the API's routes and the page's files, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordwit.server import advice, games, reviews, setup, stats, visitors
from wordwit.server.draining import Draining
from wordwit.server.failures import HANDLERS
from wordwit.server.gate import Gate
from wordwit.server.guard import Guard
from wordwit.server.site import Site, site_of

STATIC = Path(__file__).parent.parent / "page"


async def page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def health(request: Request) -> Response:
    ready = site_of(request).workers.ready
    return JSONResponse({"ready": ready}, 200 if ready else 503)


def create_app(site: Site, host: str = "127.0.0.1") -> Starlette:
    # Windows takes these from its registry, where they are often wrong, and modules then fail.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Starlette(
        routes=[
            Route("/", page),
            *setup.ROUTES,
            *games.ROUTES,
            *advice.ROUTES,
            *reviews.ROUTES,
            *stats.ROUTES,
            *visitors.ROUTES,
            Route("/api/health", health),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Draining), Middleware(Guard, name=host), Middleware(Gate)],
        exception_handlers=HANDLERS,
    )
    app.state.site = site
    return app
