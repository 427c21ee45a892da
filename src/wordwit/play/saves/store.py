"""Saving games and finding them again."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NoReturn

from wordwit.errors import BadInput, Notice
from wordwit.home import data_folder
from wordwit.play.saves import rows
from wordwit.play.saves.connections import Access, Result, Work
from wordwit.play.saves.database import Database
from wordwit.play.saves.record import SHELVED, Lists, Notes, Saved, kind_of, new_id, timestamp

FILE_NAME = "games.sqlite3"

COUNTS = "state != 'playing' AND counted"  # the games of the statistics


class Saves:
    """`report` hears when the file is set aside, or games cannot be kept. Safe across threads."""

    def __init__(self, report: Callable[[Notice], None], path: Path | None = None) -> None:
        self.report = report
        self.path = path or data_folder() / FILE_NAME
        self._database = Database(self.path, report)
        self._visitor = rows.OWNER

    def kept_open(self, log: bool = True) -> AbstractContextManager[None]:
        """Around a server's life: keeps the file open, and with `log` takes many commits a second.

        A log needs memory that all its users share, so it is not for a folder on a network.
        """
        return self._database.kept_open(log)

    def save(self, saved: Saved, lists: Lists = ()) -> Saved:
        """Returns what was stored. `lists` are the user's own words that `saved.lists` names.

        If the game has meanwhile gone another way in another window, both are kept: this one
        gets a new id. A second go at a daily puzzle ends as practice.
        """

        def work(connection: Connection) -> Saved:
            latest = replace(saved, changed=timestamp())
            ends_daily = saved.daily and saved.state != "playing"
            if not ends_daily and rows.advance(connection, self._visitor, latest):  # the usual case
                return latest
            stored = rows.select(connection, self._visitor, "id = ?", saved.id)
            if stored:
                latest = replace(latest, notes=stored[0].notes | saved.notes)
            if stored and not saved.continues(stored[0]):
                latest = replace(latest, id=new_id())
            elif stored and stored[0].state != "playing":
                return stored[0]
            if not stored or latest.id != saved.id:
                self._make_room(connection, 1, dealt=True)
            if ends_daily:
                results = f"daily = ? AND {COUNTS}"
                over = rows.select(connection, self._visitor, results, saved.daily)
                latest = replace(latest, counted=saved.counted and not over)
            if saved.lists and lists:
                _keep_lists(connection, saved.lists, lists)
            rows.write(connection, self._visitor, latest)
            return latest

        return self._run(work, "move" if saved.state == "playing" else "write")

    def note(self, id: str, notes: Notes) -> bool:
        """Add to a game's notes, whatever moves it has had meanwhile. False if it is not here."""

        def work(connection: Connection) -> bool:
            stored = rows.select(connection, self._visitor, "id = ?", id)
            for saved in stored:
                rows.write(connection, self._visitor, replace(saved, notes=saved.notes | notes))
            return bool(stored)

        return self._run(work, "move")

    def get(self, id: str) -> Saved | None:
        return next(iter(self._select("id = ?", id)), None)

    def unfinished(self, kind: str | None = None) -> list[Saved]:
        """Those that were begun first, and of them the latest first."""
        order = "ORDER BY moves = '[]', changed DESC"
        if kind is None:
            return self._select(f"state = 'playing' AND kind != ? {order}", SHELVED)
        return self._select(f"state = 'playing' AND kind = ? {order}", kind)

    def daily(self, name: str) -> Saved | None:
        """The first result of this puzzle that was stored here, or else the furthest game."""
        games = self._select("daily = ? AND kind != ? ORDER BY NOT counted, rowid", name, SHELVED)
        finished = (saved for saved in games if saved.state != "playing")
        return next(finished, None) or max(games, key=lambda each: len(each.moves), default=None)

    def results(self, kind: str) -> list[Saved]:
        """The games of this kind that have ended, oldest first, whether or not they count."""
        return self._select("state != 'playing' AND kind = ? ORDER BY changed", kind)

    def finished(self, kind: str | None = None, *, lasting: bool = False) -> list[Saved]:
        """Oldest first, without practice. With `lasting`, an unreadable file is an error."""
        condition = f"{COUNTS} AND kind = ifnull(?, kind) ORDER BY changed, id"
        return self._select(condition, kind, lasting=lasting)

    def dailies(self, series: str) -> list[Saved]:
        """The finished games of every day of one daily puzzle, oldest first."""
        return self._select(f"{COUNTS} AND substr(daily, 12) = ? ORDER BY changed, id", series)

    def add_finished(self, games: Iterable[Saved]) -> int:
        """Add all these games or none, and tell how many were new."""
        wanted = list(games)
        return self._run(lambda connection: self._add(connection, wanted), "write", lasting=True)

    def shelve(self, saved: Saved) -> NoReturn:
        """For a game that is readable but makes no sense: it is kept, but not offered again."""
        shelved = replace(saved, kind=SHELVED)
        self._run(lambda connection: rows.write(connection, self._visitor, shelved), "write")
        raise BadInput("not-found:damaged")

    def lists(self, key: str) -> list[list[str]]:
        """A user's own words as they were when a game began. Empty if they are not here."""

        def work(connection: Connection) -> list[list[str]]:
            found = connection.execute("SELECT words FROM lists WHERE key = ?", (key,)).fetchone()
            return rows.unpacked(found[0]) if found else []

        return self._run(work)

    def _add(self, connection: Connection, games: Iterable[Saved]) -> int:
        """Games from elsewhere. Each takes the place of nothing but an earlier state of itself."""
        stored = rows.select(connection, self._visitor, "1")
        known = {id: saved for saved in stored for id in (saved.id, _branch_id(saved))}
        new = {}
        for saved in games:
            here = known.get(saved.id)
            if here and not (here.continues(saved) or saved.continues(here)):
                saved = replace(saved, id=_branch_id(saved))
                here = known.get(saved.id)
            if not (here and here.continues(saved)):
                known[saved.id] = new[saved.id] = saved
        self._make_room(connection, len(new))
        for saved in new.values():
            rows.write(connection, self._visitor, saved)
        return len(new)

    def _select(self, condition: str, *values: object, lasting: bool = False) -> list[Saved]:
        def work(connection: Connection) -> list[Saved]:
            return rows.select(connection, self._visitor, condition, *values)

        return self._run(work, lasting=lasting)

    def _run(self, work: Work[Result], access: Access = "read", lasting: bool = False) -> Result:
        return self._database.run(work, access, lasting)

    def _make_room(self, connection: Connection, games: int, dealt: bool = False) -> None:
        """Before games are dealt or imported. The owner may have any number."""


def _branch_id(saved: Saved) -> str:
    """For a game that went another way elsewhere. It is the same each time that the two meet."""
    return kind_of(saved.id, saved.moves, saved.state)


def _keep_lists(connection: Connection, key: str, lists: Lists) -> None:
    # Asked first, since packing a long list takes a while.
    if not connection.execute("SELECT 1 FROM lists WHERE key = ?", (key,)).fetchone():
        connection.execute("INSERT INTO lists VALUES (?, ?)", (key, rows.packed(lists)))
