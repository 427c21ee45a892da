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
from wordwit.play.saves.database import Access, Database, Result, Work
from wordwit.play.saves.record import Lists, Saved, new_id, timestamp

FILE_NAME = "games.sqlite3"


class Saves:
    """`report` hears when the file is set aside, or games cannot be kept. Safe across threads."""

    def __init__(self, report: Callable[[Notice], None], path: Path | None = None) -> None:
        self.report = report
        self.path = path or data_folder() / FILE_NAME
        self._database = Database(self.path, report)
        self._visitor = rows.OWNER

    def busy(self) -> AbstractContextManager[None]:
        """Around a server's life: trades a tidy single file for many commits a second."""
        return self._database.busy()

    def save(self, saved: Saved, lists: Lists = ()) -> Saved:
        """Returns what was stored. `lists` are the user's own words that `saved.lists` names.

        If the game has meanwhile gone another way in another window, both are kept: this one
        gets a new id.
        """

        def work(connection: Connection) -> Saved:
            stored = rows.select(connection, self._visitor, "id = ?", saved.id)
            latest = replace(saved, changed=timestamp())
            if stored and not saved.continues(stored[0]):
                latest = replace(latest, id=new_id())
            elif stored and stored[0].state != "playing":
                return stored[0]
            if not stored or latest.id != saved.id:
                self._make_room(connection, 1, dealt=True)
            if saved.lists and lists:
                _keep_lists(connection, saved.lists, lists)
            rows.write(connection, self._visitor, latest)
            return latest

        return self._run(work, "move" if saved.state == "playing" else "write")

    def get(self, id: str) -> Saved | None:
        return next(iter(self._select("id = ?", id)), None)

    def unfinished(self, kind: str | None = None) -> list[Saved]:
        """Those that were begun first, and of them the latest first."""
        order = "ORDER BY moves = '[]', changed DESC"
        if kind is None:
            return self._select(f"state = 'playing' {order}")
        return self._select(f"state = 'playing' AND kind = ? {order}", kind)

    def daily(self, name: str) -> Saved | None:
        """The game of this puzzle that counted, or else the one that got furthest."""
        games = self._select("daily = ? ORDER BY changed, id", name)
        finished = (saved for saved in games if saved.state != "playing")
        return next(finished, None) or max(games, key=lambda each: len(each.moves), default=None)

    def finished(self, kind: str | None = None, *, lasting: bool = False) -> list[Saved]:
        """Oldest first, without practice. With `lasting`, an unreadable file is an error."""
        condition = "state != 'playing' AND counted AND kind = ifnull(?, kind) ORDER BY changed, id"
        return self._select(condition, kind, lasting=lasting)

    def add_finished(self, games: Iterable[Saved]) -> int:
        """Add all these games or none, and tell how many were new."""
        wanted = {saved.id: saved for saved in games}

        def work(connection: Connection) -> int:
            known = "SELECT id FROM games WHERE visitor = ? AND state != 'playing'"
            new = wanted.keys() - {id for (id,) in connection.execute(known, (self._visitor,))}
            self._make_room(connection, len(new))
            for id in sorted(new):
                rows.write(connection, self._visitor, wanted[id])
            return len(new)

        return self._run(work, "write", lasting=True)

    def shelve(self, saved: Saved) -> NoReturn:
        """For a game that is readable but makes no sense: it is kept, but not offered again."""
        counted = saved.counted and saved.state != "playing"
        state = "lost" if saved.state == "playing" else saved.state
        shelved = replace(saved, kind="", daily=None, counted=counted, state=state)
        self._run(lambda connection: rows.write(connection, self._visitor, shelved), "write")
        raise BadInput("not-found:damaged")

    def lists(self, key: str) -> list[list[str]]:
        """A user's own words as they were when a game began. Empty if they have been dropped."""

        def work(connection: Connection) -> list[list[str]]:
            found = connection.execute("SELECT words FROM lists WHERE key = ?", (key,)).fetchone()
            return rows.unpacked(found[0]) if found else []

        return self._run(work)

    def _select(self, condition: str, *values: object, lasting: bool = False) -> list[Saved]:
        def work(connection: Connection) -> list[Saved]:
            return rows.select(connection, self._visitor, condition, *values)

        return self._run(work, lasting=lasting)

    def _run(self, work: Work[Result], access: Access = "read", lasting: bool = False) -> Result:
        return self._database.run(work, access, lasting)

    def _make_room(self, connection: Connection, games: int, dealt: bool = False) -> None:
        """Before games are dealt or imported. The owner may have any number."""


def _keep_lists(connection: Connection, key: str, lists: Lists) -> None:
    if connection.execute("SELECT 1 FROM lists WHERE key = ?", (key,)).fetchone():
        return
    # A list can be huge, so each new one drops those that no game needs any more.
    connection.execute(
        "DELETE FROM lists WHERE key NOT IN"
        " (SELECT lists FROM games WHERE state = 'playing' AND lists IS NOT NULL)"
    )
    connection.execute("INSERT INTO lists VALUES (?, ?)", (key, rows.packed(lists)))
