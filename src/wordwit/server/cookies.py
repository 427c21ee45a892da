"""The cookie by which a public server knows a device."""

from starlette.requests import Request
from starlette.responses import Response

from wordwit.server.addresses import Url
from wordwit.server.limits import DAY

LIFE = 400 * DAY  # the most that browsers allow


def read_cookie(request: Request, url: Url | None) -> str:
    return request.cookies.get(_name(url), "")


def set_cookie(response: Response, url: Url | None, cookie: str) -> None:
    """An empty one is taken away."""
    path = f"{url.prefix}/" if url else "/"
    secure = "; Secure" if url and url.origin.startswith("https:") else ""
    rules = f"Path={path}; Max-Age={LIFE if cookie else 0}; HttpOnly; SameSite=Lax{secure}"
    response.headers.append("Set-Cookie", f"{_name(url)}={cookie}; {rules}")


def _name(url: Url | None) -> str:
    """Browsers send the cookie of `/` to `/games` too, where there may be another server."""
    return "wordwit" + (url.prefix.replace("/", "-") if url else "")
