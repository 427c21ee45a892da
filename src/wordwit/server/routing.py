"""Routes from plain functions, which take the site and a request's fields and return JSON."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_type_hints

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordwit.errors import BadInput, WordwitError
from wordwit.present.i18n import language
from wordwit.present.records import Record
from wordwit.server.addresses import Url, is_loopback
from wordwit.server.bodies import filled, read_body, read_bytes
from wordwit.server.failures import failure, replying
from wordwit.server.limits import Asker
from wordwit.server.site import Site, site_of
from wordwit.server.visits import Visit

Handler = Callable[..., Record | Response]


def route(method: str, path: str, handler: Handler, *, solves: bool = False) -> Route:
    """A handler's `body` or `query` parameter is filled by its annotation.

    `upload` is an imported file, and `url` the address of the site to put in links for others.
    One that `solves` waits its turn for the engine. The rest only wait for the disk.
    A public server runs it in another process, so it must be a function of a module.
    """
    shapes = get_type_hints(handler)

    async def endpoint(request: Request) -> Response:
        site, given = site_of(request), dict(request.path_params)
        if "query" in shapes:
            given["query"] = filled(shapes["query"], _query(request))
        if "url" in shapes:
            given["url"] = _shared_url(site, request)
        if "upload" in shapes:
            given["upload"] = await _upload(site, request)
        elif "body" in shapes:
            given["body"] = await read_body(request, shapes["body"])
        else:
            await read_bytes(request)

        visit, workers, work = site.visit, site.workers, partial(_respond, site, handler, given)
        if not solves:
            return await (visit.run(work, workers) if visit else workers.quick(work))
        if visit and workers.apart:
            call = (_respond_apart, visit.asker, language(), handler, given)
            work = partial(workers.apart.call, *call)
        left = partial(_left, request)
        return await (visit.solve(work, workers, left) if visit else workers.run(work, left))

    return Route(path, endpoint, methods=[method])


def _respond(site: Site, handler: Handler, given: dict[str, Any]) -> Response:
    result = handler(site, **given)
    return result if isinstance(result, Response) else JSONResponse(result)


def _respond_apart(
    site: Site, asker: Asker, lang: str, handler: Handler, given: dict[str, Any]
) -> Response:
    """In the solver's process, which admits nobody: a stranger sees no games there."""
    assert site.public
    visit = Visit(site.public, asker.address, asker.visitor, cookie="")
    with replying(lang):
        try:
            return _respond(replace(site, visit=visit), handler, given)
        except WordwitError as error:
            return failure(error)
        except MemoryError:
            return failure(BadInput("out-of-memory"))


def _query(request: Request) -> dict[str, Any]:
    pairs = ((name, text) for name, text in request.query_params.items() if name != "ui_lang")
    return {name: int(text) if text.isdecimal() and len(text) < 9 else text for name, text in pairs}


def _shared_url(site: Site, request: Request) -> Url:
    if site.url:
        return site.url
    if site.nearby and is_loopback(request.url.hostname or ""):
        return site.nearby
    return Url(f"http://{request.url.netloc}")


async def _upload(site: Site, request: Request) -> bytes:
    size = int(request.headers.get("content-length", site.import_bytes))
    # Charged before it is read, so that many at once cannot fill the memory.
    if site.visit and size <= site.import_bytes:
        await site.workers.quick(partial(site.visit.take_import, size))
    return await read_bytes(request, min(size, site.import_bytes))


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
