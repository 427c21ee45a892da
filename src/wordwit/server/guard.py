"""Keeping other sites out: any page in the user's browser can send requests to this port."""

import ipaddress
from functools import lru_cache
from urllib.parse import parse_qs

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordwit.app.routes.replies import failure
from wordwit.errors import BadInput
from wordwit.present.i18n import speaking
from wordwit.server.addresses import Url, host_name, own_names, route_path
from wordwit.server.api import response
from wordwit.server.page_files import FOR_EVER, LASTING
from wordwit.words.languages import LANGUAGES

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_RAW_HEADERS = Headers(HEADERS).raw


class Guard:
    """Checks Host and Origin, adds the headers, and sets the language of the reply.

    `name` is the host that the server was told to listen on.
    """

    def __init__(self, app: ASGIApp, name: str) -> None:
        self.app, self.names = app, {name.lower(), *own_names()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        url: Url | None = scope["app"].state.service.url
        if url:
            _put_under(url.prefix, scope)
        path = route_path(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", _caching(path, message["status"]).encode())
                message["headers"] = [*message["headers"], *_RAW_HEADERS, caching]
            await send(message)

        asked = parse_qs(scope["query_string"].decode("latin-1")).get("ui_lang", [""])[0]
        with speaking(asked if asked in LANGUAGES else "en"):
            app = self.app
            if refusal := self._refusal(Headers(scope=scope), path, url):
                app = response(failure(refusal))
            elif url and not path:  # the page's links are relative, so it needs its last slash
                app = RedirectResponse(f"{url.prefix}/")
            await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, path: str, url: Url | None) -> BadInput | None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host, url):
            return BadInput("forbidden:host", host=host)
        origins = (f"http://{host}", url and url.origin)
        foreign = headers.get("origin", f"http://{host}").lower() not in origins
        # A GET has no Origin. Other sites may link to the page, but not to the API.
        linked = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return BadInput("forbidden") if foreign or (linked and path.startswith("/api/")) else None

    def _is_ours(self, host: str, url: Url | None) -> bool:
        """Rebinding needs a name of the attacker's, so a bare address is always safe."""
        name = host_name(host)
        return name in self.names or (url is not None and name == url.name) or _is_address(name)


@lru_cache
def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _caching(path: str, status: int) -> str:
    if path.startswith("/api/"):
        return "no-store"  # a proxy must never keep one visitor's reply for another
    return FOR_EVER if path.startswith(LASTING) and status < 400 else "no-cache"


def _put_under(prefix: str, scope: Scope) -> None:
    """A proxy may have taken the prefix off the path, or left it on."""
    if not f"{scope['path']}/".startswith(f"{prefix}/"):
        scope["path"] = prefix + scope["path"]
    scope["root_path"] = prefix
