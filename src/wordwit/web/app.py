"""The application: the API's routes and the page's files, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordwit.web import advice, games, reviews, setup, stats
from wordwit.web.failures import HANDLERS
from wordwit.web.guard import Guard
from wordwit.web.site import Site

STATIC = Path(__file__).parent / "static"


async def page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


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
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, name=host)],
        exception_handlers=HANDLERS,
    )
    app.state.site = site
    return app
