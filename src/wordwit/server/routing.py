"""Handing a request to the app, and its search to the solver's workers."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from wordwit.app.routes import Reply, Search
from wordwit.app.routes.bodies import MOST_BYTES
from wordwit.app.routes.router import route_for
from wordwit.errors import BadInput
from wordwit.present.i18n import language
from wordwit.server.addresses import Url, is_loopback, route_path
from wordwit.server.failures import response
from wordwit.server.site import Site, site_of


async def api(request: Request) -> Response:
    site, path = site_of(request), route_path(request.scope)
    visit, workers, url = site.visit, site.workers, str(shared_url(site, request))
    method = "GET" if request.method == "HEAD" else request.method
    route, _ = route_for(method, path)
    most = site.app(url, admit=False).most_bytes(route)
    size = int(request.headers.get("content-length", most))
    # Charged before it is read, so that many at once cannot fill the memory.
    if visit and route.request is bytes and size <= most:
        await workers.quick(partial(visit.take_import, size))
    body = await read_body(request, most)

    def answer() -> Reply | Search:
        app = site.app(url, admit=route.uses_saves)
        return app.answer(method, f"{path}?{request.url.query}", body, language())

    reply = await (visit.run(answer, workers) if visit else workers.quick(answer))
    if isinstance(reply, Search):
        work = partial(workers.apart.call, _run, reply) if workers.apart else reply
        left = partial(_left, request)
        reply = await (visit.solve(work, workers, left) if visit else workers.run(work, left))
    return response(reply)


async def read_body(request: Request, limit: int = MOST_BYTES) -> bytes:
    too_large = BadInput("too-large:request", limit=limit // 1000)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise too_large
    # Another site's form cannot send this type without the browser asking us first.
    declared = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if content and declared != "application/json":
        raise BadInput("bad-request:type")
    return bytes(content)


def shared_url(site: Site, request: Request) -> Url:
    """The address to put in links for others."""
    if site.url:
        return site.url
    if site.nearby and is_loopback(request.url.hostname or ""):
        return site.nearby
    return Url(f"http://{request.url.netloc}")


def _run(_: object, search: Search) -> Reply:
    return search()


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
