"""The routes by which the visitor of a public server carries off or deletes their games."""

from dataclasses import dataclass

from wordwit.errors import BadInput
from wordwit.present.i18n import _
from wordwit.present.records import Record
from wordwit.server.addresses import Url
from wordwit.server.routing import route
from wordwit.server.site import Site
from wordwit.server.visits import Visit


@dataclass(frozen=True)
class Joining:
    key: str
    merge: bool = True


def link(site: Site, url: Url) -> Record:
    key = _visit(site).saves.new_link()
    # After the #, the key reaches no log of a proxy, and no service that previews links.
    return {"key": key, "link": f"{url}#/visitor/{key}"}


def join(site: Site, body: Joining) -> Record:
    games = _visit(site).join(body.key, body.merge)
    message = _("Your games are on this device now. Games in your statistics: {count}.")
    return {"games": games, "message": message.format(count=games)}


def delete(site: Site) -> Record:
    games = _visit(site).erase()
    return {"deleted": games, "message": _("Games deleted: {count}.").format(count=games)}


def _visit(site: Site) -> Visit:
    if site.visit is None:
        raise BadInput("not-found")
    return site.visit


ROUTES = [
    route("POST", "/api/visitor/link", link),
    route("POST", "/api/visitor/join", join),
    route("POST", "/api/visitor/delete", delete),
]
