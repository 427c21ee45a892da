"""The site as an ASGI application: the API and the page's files, behind the guard."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordwit.server.api import api
from wordwit.server.draining import Draining
from wordwit.server.failures import HANDLERS
from wordwit.server.guard import Guard
from wordwit.server.page_files import page_routes
from wordwit.server.site import Site


async def health(request: Request) -> Response:
    return JSONResponse({"ready": True})


def create_app(site: Site, host: str = "127.0.0.1") -> Starlette:
    app = Starlette(
        routes=[
            Route("/api/health", health),
            Route("/api/{rest:path}", api, methods=["GET", "POST"]),
            *page_routes(),
        ],
        middleware=[Middleware(Draining), Middleware(Guard, name=host)],
        exception_handlers=HANDLERS,
    )
    app.state.site = site
    return app
