"""The door of a public server: the visitor's cookie, and the rate of their requests."""

from dataclasses import replace

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordwit.errors import BadInput
from wordwit.server.addresses import route_path
from wordwit.server.failures import failure
from wordwit.server.limits import DAY
from wordwit.server.site import Site
from wordwit.server.visits import Visit
from wordwit.server.workers import Workers

COOKIE_LIFE = 400 * DAY  # the most that browsers allow


class Gate:
    """Gives each request a site that shows only its visitor's games. A private site needs none."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        site: Site = scope["app"].state.site
        if site.public is None or scope["type"] != "http" or route_path(scope) == "/api/health":
            await self.app(scope, receive, send)
            return
        request, visit = Request(scope), None

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and visit:
                _set_cookie(MutableHeaders(scope=message), site, visit.cookie_to_set)
            await send(message)

        try:
            cookie = request.cookies.get(_cookie_name(site), "")
            host = request.client.host if request.client else ""
            visit = await site.public.visit(host, cookie, site.workers)
            await _count(visit, route_path(scope), site.workers)
        except BadInput as refusal:
            await failure(refusal)(scope, receive, send_with_cookie)
            return
        # The host's notices are of the host's files.
        scope["site"] = replace(site, visit=visit, notices=[])
        await self.app(scope, receive, send_with_cookie)


async def _count(visit: Visit, path: str, workers: Workers) -> None:
    """A newcomer's page opens even while a script without a cookie is being refused next door."""
    if path == "/api/setup":
        await workers.quick(visit.welcome)
    ration = visit.public.requests if path.startswith("/api/") else visit.public.files
    ration.take(visit.asker)


def _cookie_name(site: Site) -> str:
    """Browsers send the cookie of `/` to `/games` too, where there may be another server."""
    return "wordwit" + (site.url.prefix.replace("/", "-") if site.url else "")


def _set_cookie(headers: MutableHeaders, site: Site, cookie: str | None) -> None:
    if cookie is not None:
        path = f"{site.url.prefix}/" if site.url else "/"
        secure = "; Secure" if site.url and site.url.origin.startswith("https:") else ""
        life = COOKIE_LIFE if cookie else 0
        rules = f"Path={path}; Max-Age={life}; HttpOnly; SameSite=Lax{secure}"
        headers.append("Set-Cookie", f"{_cookie_name(site)}={cookie}; {rules}")
