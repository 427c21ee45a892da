"""Answering a request of the API: the app does so, and any search goes to the solver."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from wordwit.app.routes import Reply, Search, replies
from wordwit.app.routes.bodies import MOST_BYTES
from wordwit.app.routes.router import route_for
from wordwit.errors import BadInput, WordwitError
from wordwit.present.i18n import language
from wordwit.server import visitor_routes
from wordwit.server.addresses import Url, host_name, is_loopback, route_path
from wordwit.server.limits import DAY, MEGABYTE
from wordwit.server.public import Visit
from wordwit.server.service import Service

COOKIE_LIFE = 400 * DAY  # the most that browsers allow


def response(reply: Reply) -> Response:
    return Response(reply.content, reply.status, reply.headers, "application/json")


async def api(request: Request) -> Response:
    service: Service = request.app.state.service
    if service.public is None:
        return response(await _answer(request, service, None))
    host = request.client.host if request.client else ""
    visit = service.public.visit(host, request.cookies.get(_cookie_name(service.url), ""))
    try:
        reply = await _answer_visitor(request, service, visit)
    except WordwitError as refusal:
        reply = replies.failure(refusal)
    answer = response(reply)
    if visit.cookie_to_set is not None:
        _set_cookie(answer, service.url, visit.cookie_to_set)
    return answer


async def _answer_visitor(request: Request, service: Service, visit: Visit) -> Reply:
    path = route_path(request.scope)
    # A newcomer's page opens even while a script without a cookie is being refused next door.
    if path == "/api/setup":
        await asyncio.to_thread(visit.welcome)
    visit.public.requests.take(visit.asker)
    if not path.startswith(visitor_routes.PATH):
        return await _answer(request, service, visit)
    body, url = await _body(request, MOST_BYTES), _shared_url(service, request)
    return await visit.run(partial(visitor_routes.answer, visit, request.method, path, body, url))


async def _answer(request: Request, service: Service, visit: Visit | None) -> Reply:
    path, method = route_path(request.scope), request.method.replace("HEAD", "GET")
    route, _ = route_for(method, path)
    most = service.app().most_bytes(route)
    size = int(request.headers.get("content-length", most))
    # Charged before it is read, so that many at once cannot fill the memory.
    if visit and route.request is bytes and size <= most:
        visit.public.imports.take(visit.asker, size / MEGABYTE)
    body, query = await _body(request, most), request.scope["query_string"].decode("latin-1")

    def answer() -> Reply | Search:
        if visit and route.uses_saves:
            visit.admit()
        app = service.app(visit, _shared_url(service, request))
        return app.answer(method, f"{path}?{query}", body, language())

    run = visit.run if visit else asyncio.to_thread
    if method == "POST" and path.startswith("/api/games"):
        # A deal or a move is too short to be worth handing to a thread.
        reply = visit.do(answer) if visit else answer()
    else:
        reply = await run(answer)
    if isinstance(reply, Reply):
        return reply
    search = partial(service.searches.run, reply, partial(_left, request))
    searched = await (visit.solve(search) if visit else search())
    if searched.result is None:
        raise BadInput("busy")
    if isinstance(searched.result, Reply):
        return searched.result
    return await run(partial(service.app(visit).finish, searched.result, language()))


async def _body(request: Request, limit: int) -> bytes:
    too_large = partial(BadInput, "too-large:request", limit=limit // 1000)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large()
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise too_large()
    # Another site's form cannot send this type without the browser asking us first.
    declared = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if content and declared != "application/json":
        raise BadInput("bad-request:type")
    return bytes(content)


def _shared_url(service: Service, request: Request) -> str:
    """The address to put in links for others."""
    if service.url:
        return str(service.url)
    host = request.headers["host"]  # the guard has checked it
    if service.nearby and is_loopback(host_name(host)):
        return str(service.nearby)
    return f"http://{host}/"


def _set_cookie(answer: Response, url: Url | None, cookie: str) -> None:
    answer.set_cookie(
        _cookie_name(url),
        cookie,
        max_age=COOKIE_LIFE if cookie else 0,
        path=f"{url.prefix}/" if url else "/",
        secure=url is not None and url.origin.startswith("https:"),
        httponly=True,
        samesite="lax",
    )


def _cookie_name(url: Url | None) -> str:
    """Browsers send the cookie of `/` to `/games` too, where there may be another server."""
    return "wordwit" + (url.prefix.replace("/", "-") if url else "")


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
