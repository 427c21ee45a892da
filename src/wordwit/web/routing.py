"""Routes from plain functions, which take the site and a request's fields and return JSON."""

from collections.abc import Callable
from typing import Any, get_type_hints

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordwit.present.records import Record
from wordwit.web.bodies import filled, read_body, read_bytes
from wordwit.web.site import site_of

Handler = Callable[..., Record | Response]


def route(method: str, path: str, handler: Handler, *, solves: bool = False) -> Route:
    """A handler's `body` or `query` parameter is filled by its annotation.

    One that `solves` waits its turn for the engine. The rest only wait for the disk.
    """
    shapes = get_type_hints(handler)

    async def endpoint(request: Request) -> Response:
        site, given = site_of(request), dict(request.path_params)
        if "query" in shapes:
            given["query"] = filled(shapes["query"], _query(request))
        if "body" in shapes:
            given["body"] = await read_body(request, shapes["body"])
        else:
            await read_bytes(request)

        def work() -> Response:
            result = handler(site, **given)
            return result if isinstance(result, Response) else JSONResponse(result)

        return await (site.workers.run(work, _left(request)) if solves else run_in_threadpool(work))

    return Route(path, endpoint, methods=[method])


def _query(request: Request) -> dict[str, Any]:
    pairs = ((name, text) for name, text in request.query_params.items() if name != "ui_lang")
    return {name: int(text) if text.isdecimal() and len(text) < 9 else text for name, text in pairs}


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
