"""The routes by which the visitor of a public server carries off or deletes their games."""

from collections.abc import Callable
from dataclasses import dataclass

from wordwit.app.routes import Reply
from wordwit.app.routes.bodies import from_body
from wordwit.errors import BadInput
from wordwit.present.i18n import _
from wordwit.present.records import Record
from wordwit.server.public import Visit

PATH = "/api/visitor"


@dataclass(frozen=True)
class Joining:
    key: str
    merge: bool = True


def answer(visit: Visit, method: str, path: str, body: bytes, url: str) -> Reply:
    if path not in ROUTES:
        raise BadInput("not-found")
    wanted, handler = ROUTES[path]
    if method != wanted:
        raise BadInput("bad-method")
    return Reply.of(handler(visit, body, url))


def _show(visit: Visit, body: bytes, url: str) -> Record:
    return {"left_behind": _left_behind(visit)}


def _link(visit: Visit, body: bytes, url: str) -> Record:
    visit.admit()
    key = visit.saves.new_link()
    # After the #, the key reaches no log of a proxy, and no service that previews links.
    return {"key": key, "link": f"{url}#/visitor/{key}"}


def _join(visit: Visit, body: bytes, url: str) -> Record:
    request = from_body(Joining, body)
    visitor = visit.public.visitors.holder(request.key, "link")
    if visitor is None:
        raise BadInput("not-found:link")
    visit.public.new_visitors.take(visit.asker)
    visit.cookie_to_set, games = visit.saves_of(visitor).add_device(visit.cookie, request.merge)
    message = _("Your games are on this device now. Games in your statistics: {count}.")
    return {"games": games, "message": message.format(count=games)}


def _back(visit: Visit, body: bytes, url: str) -> Record:
    visit.public.visitors.switch(visit.cookie)
    return {"message": _("This device shows its other games now.")}


def _delete(visit: Visit, body: bytes, url: str) -> Record:
    has_others = _left_behind(visit)
    games = visit.saves.erase() if visit.visitor else 0
    lines = [_("Games deleted: {count}.").format(count=games)]
    if has_others:
        lines.append(_("This device shows its other games now."))
    else:
        visit.cookie_to_set = ""
    return {"deleted": games, "message": " ".join(lines)}


def _left_behind(visit: Visit) -> int:
    """How many sets of games this device can go back to."""
    return len(visit.public.visitors.holders(visit.cookie)[1:])


ROUTES: dict[str, tuple[str, Callable[[Visit, bytes, str], Record]]] = {
    PATH: ("GET", _show),
    f"{PATH}/link": ("POST", _link),
    f"{PATH}/join": ("POST", _join),
    f"{PATH}/back": ("POST", _back),
    f"{PATH}/delete": ("POST", _delete),
}
