"""Answering a request of the API: the app does so, and any search goes to the solver."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from wordwit.app.routes import Reply, Search, replies
from wordwit.app.routes.bodies import MOST_BYTES
from wordwit.app.routes.router import route_for
from wordwit.errors import BadInput, WordwitError
from wordwit.present.i18n import language
from wordwit.server import visitor_routes
from wordwit.server.addresses import host_name, is_loopback, route_path
from wordwit.server.cookies import read_cookie, set_cookie
from wordwit.server.failures import response
from wordwit.server.site import Site
from wordwit.server.threads import off_loop
from wordwit.server.visits import Visit


async def api(request: Request) -> Response:
    site: Site = request.app.state.site
    if site.public is None:
        return response(await _answer(request, site, None))
    host = request.client.host if request.client else ""
    visit = await site.public.visit(host, read_cookie(request, site.url))
    try:
        reply = await _answer_visitor(request, site, visit)
    except WordwitError as refusal:
        reply = replies.failure(refusal)
    answer = response(reply)
    if visit.cookie_to_set is not None:
        set_cookie(answer, site.url, visit.cookie_to_set)
    return answer


async def _answer_visitor(request: Request, site: Site, visit: Visit) -> Reply:
    path = route_path(request.scope)
    # A newcomer's page opens even while a script without a cookie is being refused next door.
    if path == "/api/setup":
        await off_loop(visit.welcome)
    visit.public.requests.take(visit.asker)
    if not path.startswith(visitor_routes.PATH):
        return await _answer(request, site, visit)
    body, url = await _body(request, MOST_BYTES), _shared_url(site, request)
    return await visit.run(partial(visitor_routes.answer, visit, request.method, path, body, url))


async def _answer(request: Request, site: Site, visit: Visit | None) -> Reply:
    path, method = route_path(request.scope), request.method.replace("HEAD", "GET")
    route, _ = route_for(method, path)
    most = site.app().most_bytes(route)
    size = int(request.headers.get("content-length", most))
    # Charged before it is read, so that many at once cannot fill the memory.
    if visit and route.request is bytes and size <= most:
        visit.take_import(size)
    body, query = await _body(request, most), request.scope["query_string"].decode("latin-1")

    def answer() -> Reply | Search:
        if visit and route.uses_saves:
            visit.admit()
        app = site.app(visit, _shared_url(site, request))
        return app.answer(method, f"{path}?{query}", body, language())

    run = visit.run if visit else off_loop
    if method == "POST" and path.startswith("/api/games"):
        # A deal or a move is too short to be worth handing to a thread.
        reply = visit.do(answer) if visit else answer()
    else:
        reply = await run(answer)
    if isinstance(reply, Reply):
        return reply
    search = partial(site.solver.run, reply, partial(_left, request))
    searched = await (visit.solve(search) if visit else search())
    if searched.result is None:
        raise BadInput("busy")
    if isinstance(searched.result, Reply):
        return searched.result
    return await run(partial(site.app(visit).finish, searched.result, language()))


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


def _shared_url(site: Site, request: Request) -> str:
    """The address to put in links for others."""
    if site.url:
        return str(site.url)
    host = request.headers["host"]  # the guard has checked it
    if site.nearby and is_loopback(host_name(host)):
        return str(site.nearby)
    return f"http://{host}/"


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
