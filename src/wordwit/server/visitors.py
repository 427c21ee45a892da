"""The routes by which the visitor of a public server carries off or deletes their games."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordwit.app.routes.bodies import from_body
from wordwit.errors import BadInput
from wordwit.present.i18n import _
from wordwit.present.records import Record
from wordwit.server.addresses import Url
from wordwit.server.routing import read_body, shared_url
from wordwit.server.site import site_of
from wordwit.server.visits import Visit


@dataclass(frozen=True)
class Joining:
    key: str
    merge: bool = True


def link(visit: Visit, body: bytes, url: Url) -> Record:
    key = visit.saves.new_link()
    # After the #, the key reaches no log of a proxy, and no service that previews links.
    return {"key": key, "link": f"{url}#/visitor/{key}"}


def join(visit: Visit, body: bytes, url: Url) -> Record:
    joining = from_body(Joining, body)
    games = visit.join(joining.key, joining.merge)
    message = _("Your games are on this device now. Games in your statistics: {count}.")
    return {"games": games, "message": message.format(count=games)}


def delete(visit: Visit, body: bytes, url: Url) -> Record:
    games = visit.erase()
    return {"deleted": games, "message": _("Games deleted: {count}.").format(count=games)}


def _route(handler: Callable[[Visit, bytes, Url], Record]) -> Route:
    async def endpoint(request: Request) -> Response:
        site, body = site_of(request), await read_body(request)
        if (visit := site.visit) is None:
            raise BadInput("not-found")
        url = shared_url(site, request)
        return JSONResponse(await visit.run(lambda: handler(visit, body, url), site.workers))

    return Route(f"/api/visitor/{handler.__name__}", endpoint, methods=["POST"])


ROUTES = [_route(link), _route(join), _route(delete)]
