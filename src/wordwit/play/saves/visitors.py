"""The visitors of a public server: who holds which key, and the games that are theirs.

A key is a secret that stands for a visitor: the cookie of one of their devices, or their private
link. Only its hash is stored, so a copy of the file opens nobody's account.

A device that takes up a link and leaves its own games behind stands for both visitors. It plays as
the latest, and can switch to the other.
"""

import hashlib
import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from sqlite3 import Connection
from typing import Literal

from wordwit.errors import BadInput
from wordwit.play.saves import rows
from wordwit.play.saves.connections import Access, Result, Work
from wordwit.play.saves.record import new_id, timestamp
from wordwit.play.saves.store import COUNTS, Saves

Kind = Literal["cookie", "link"]

IDLE_DAYS = 30  # after which a visitor who has no games is forgotten

_UNTOUCHED = "state = 'playing' AND moves = '[]'"  # an empty board holds nothing of its player's


class Visitors:
    def __init__(self, owners: Saves) -> None:
        self._owners = owners

    def admit(self) -> tuple[str, str]:
        """A new visitor, and their cookie."""
        visitor = new_id()
        return visitor, _run(self._owners, lambda db: _new_key(db, visitor, "cookie"), "move")

    def holder(self, key: str, kind: Kind) -> str | None:
        return next(iter(self.holders(key, kind)), None)

    def holders(self, key: str, kind: Kind = "cookie") -> list[str]:
        """The visitor who plays by this key, and then those whom its device has left behind."""
        return _run(self._owners, lambda db: _holders(db, key, kind))

    def switch(self, cookie: str) -> None:
        """Go back to the games that the device left longest ago, so that each has its turn."""

        def work(connection: Connection) -> None:
            left = _holders(connection, cookie, "cookie")[1:]
            if not left:
                raise BadInput("not-found:left-behind")
            statement = "UPDATE keys SET made = ? WHERE hash = ? AND visitor = ?"
            connection.execute(statement, (timestamp(), _hash(cookie), left[-1]))

        _run(self._owners, work, "write")

    def forget_idle(self) -> None:
        """Most who never played were crawlers. The rest are admitted again without noticing."""
        long_ago = timestamp(datetime.now(UTC) - timedelta(days=IDLE_DAYS))
        statement = (
            "DELETE FROM keys WHERE visitor IN (SELECT visitor FROM keys"
            " GROUP BY visitor HAVING max(made) < ? EXCEPT SELECT visitor FROM games)"
        )
        _run(self._owners, lambda db: db.execute(statement, (long_ago,)), "move")


class VisitorSaves(Saves):
    """Sees one visitor's games and no others, and holds at most `most_games` of them.

    `on_deal` is called before a new game is first saved, and refuses it by raising.
    """

    def __init__(
        self, owners: Saves, visitor: str, most_games: float, on_deal: Callable[[], None]
    ) -> None:
        self.report, self.path, self._database = owners.report, owners.path, owners._database
        self._owners, self._visitor = owners, visitor
        self._most_games, self._on_deal = most_games, on_deal

    def new_link(self) -> str:
        """The key of a private link. The link before it stops working."""

        def work(connection: Connection) -> str:
            earlier = "DELETE FROM keys WHERE visitor = ? AND kind = 'link'"
            connection.execute(earlier, (self._visitor,))
            return _new_key(connection, self._visitor, "link")

        return self._run(work, "write")

    def add_device(self, old_cookie: str, merge: bool) -> tuple[str, int]:
        """A cookie in place of the device's old one, and how many games its statistics now hold.

        With `merge`, the games of the old cookie are added here. Without, they are left behind.
        """

        def work(connection: Connection) -> tuple[str, int]:
            before = next(iter(_holders(connection, old_cookie, "cookie")), self._visitor)
            if before != self._visitor:
                games = rows.select(connection, before, f"NOT ({_UNTOUCHED})")
                if merge or not games:
                    self._add(connection, games)
                    _leave(connection, before, old_cookie)
            _withdraw(connection, self._visitor, old_cookie)
            cookie = _new_key(connection, self._visitor, "cookie")
            left_behind = "UPDATE keys SET hash = ? WHERE hash = ? AND kind = 'cookie'"
            connection.execute(left_behind, (_hash(cookie), _hash(old_cookie)))
            return cookie, len(rows.select(connection, self._visitor, COUNTS))

        return self._run(work, "write")

    def erase(self) -> int:
        """Delete the visitor with every key and game, and tell how many games had a move."""

        def work(connection: Connection) -> int:
            self._drop_untouched(connection)
            whose = (self._visitor,)
            connection.execute("DELETE FROM keys WHERE visitor = ?", whose)
            games = connection.execute("DELETE FROM games WHERE visitor = ?", whose).rowcount
            connection.execute(
                "DELETE FROM lists WHERE key NOT IN (SELECT ifnull(lists, '') FROM games)"
            )
            return games

        return self._run(work, "erase")

    def _make_room(self, connection: Connection, games: int, dealt: bool = False) -> None:
        if games and rows.count(connection, self._visitor) + games > self._most_games:
            self._drop_untouched(connection)
            if rows.count(connection, self._visitor) + games > self._most_games:
                raise BadInput("too-many:games", limit=int(self._most_games))
        if dealt:
            self._on_deal()

    def _drop_untouched(self, connection: Connection) -> None:
        untouched = f"DELETE FROM games WHERE visitor = ? AND {_UNTOUCHED}"
        connection.execute(untouched, (self._visitor,))

    def _run(self, work: Work[Result], access: Access = "read", lasting: bool = False) -> Result:
        return _run(self._owners, work, access)


def _run(owners: Saves, work: Work[Result], access: Access = "read") -> Result:
    """Memory never stands in for the file here: it would fill up, and then lose everyone's games.

    The cause, which names the file, is for the host alone.
    """
    try:
        return owners._run(work, access, lasting=True)
    except BadInput as error:
        if error.code in ("too-many", "not-found"):
            raise
        owners.report(error)
        raise BadInput("saves-busy:server") from None


def _holders(connection: Connection, key: str, kind: Kind) -> list[str]:
    query = "SELECT visitor FROM keys WHERE hash = ? AND kind = ? ORDER BY made DESC, rowid DESC"
    return [visitor for (visitor,) in connection.execute(query, (_hash(key), kind))]


def _withdraw(connection: Connection, visitor: str, cookie: str) -> None:
    statement = "DELETE FROM keys WHERE hash = ? AND visitor = ? AND kind = 'cookie'"
    connection.execute(statement, (_hash(cookie), visitor))


def _leave(connection: Connection, visitor: str, cookie: str) -> None:
    """Once their games have been copied. The originals stay while any other key opens them."""
    _withdraw(connection, visitor, cookie)
    if not connection.execute("SELECT 1 FROM keys WHERE visitor = ?", (visitor,)).fetchone():
        connection.execute("DELETE FROM games WHERE visitor = ?", (visitor,))


def _new_key(connection: Connection, visitor: str, kind: Kind) -> str:
    key = secrets.token_hex(24)  # a chat would cut a final - or _ off a link
    row = (_hash(key), visitor, kind, timestamp())
    connection.execute("INSERT INTO keys VALUES (?, ?, ?, ?)", row)
    return key


def _hash(key: str) -> str:
    """A key has 192 random bits, so a quick hash without a salt is enough."""
    return hashlib.sha256(key.encode()).hexdigest()
