"""The routes that play games. Each loads its game and saves it again: the server holds none."""

from dataclasses import dataclass
from threading import Lock

from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.web.hangman_table import HangmanTable
from wordwit.web.routing import route
from wordwit.web.site import Site
from wordwit.web.tables import NewGame, Table
from wordwit.web.tile_table import TileTable

# Moves in one game take turns. Games share a few locks, so that none need be made or freed.
_LOCKS = [Lock() for _ in range(64)]


@dataclass(frozen=True)
class Guess:
    guess: str
    insist: bool = False


def begin(site: Site, body: NewGame) -> Record:
    hangman = body.game == "hangman" and body.challenge is None
    table: Table = HangmanTable.deal(site, body) if hangman else TileTable.deal(site, body)
    if not table.slot.saved.moves:
        table.slot.save()
    return _record(site, table)


def show(site: Site, id: str) -> Record:
    return _record(site, _table(site, id))


def guess(site: Site, id: str, body: Guess) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        table = _table(site, id)
        move = table.play(body.guess, body.insist)
        if move["accepted"]:
            table.slot.save()
    return _record(site, table) | {"move": move}


def give_up(site: Site, id: str) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        table = _table(site, id)
        table.give_up()
        table.slot.save()
    return _record(site, table)


def hint(site: Site, id: str) -> Record:
    return _table(site, id).hint()


def _table(site: Site, id: str) -> Table:
    saved = site.saved(id)
    return HangmanTable.of(site, saved) if saved.game == "hangman" else TileTable.of(site, saved)


def _record(site: Site, table: Table) -> Record:
    return table.record() | {"notices": [say(notice) for notice in site.notices]}


ROUTES = [
    route("POST", "/api/games", begin),
    route("GET", "/api/games/{id}", show),
    route("POST", "/api/games/{id}/guesses", guess),
    route("POST", "/api/games/{id}/give-up", give_up),
    route("GET", "/api/games/{id}/hint", hint, solves=True),
]
