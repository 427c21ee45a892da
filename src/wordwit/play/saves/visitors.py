"""The visitors of a public server: who holds which key, and the games that are theirs.

A key is a secret that stands for a visitor: the cookie of one of their devices, or their private
link. Only its hash is stored, so a copy of the file opens nobody's account.
"""

import hashlib
import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from sqlite3 import Connection
from typing import Literal

from wordwit.errors import BadInput
from wordwit.play.saves import rows
from wordwit.play.saves.database import Access, Result, Work
from wordwit.play.saves.record import new_id, timestamp
from wordwit.play.saves.store import Saves

Kind = Literal["cookie", "link"]

IDLE_DAYS = 30  # after which a visitor who has no games is forgotten


class Visitors:
    def __init__(self, owners: Saves) -> None:
        self._owners = owners

    def admit(self) -> tuple[str, str]:
        """A new visitor, and their cookie."""
        visitor = new_id()
        return visitor, _run(self._owners, lambda db: _new_key(db, visitor, "cookie"), "move")

    def holder(self, key: str, kind: Kind) -> str | None:
        query = "SELECT visitor FROM keys WHERE hash = ? AND kind = ?"
        found = _run(self._owners, lambda db: db.execute(query, (_hash(key), kind)).fetchone())
        return str(found[0]) if found else None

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
        """A cookie in place of the device's old one, and how many games it now sees.

        With `merge`, the games of the old cookie are copied here. They are not moved, as other
        devices may still be using them.
        """

        def work(connection: Connection) -> tuple[str, int]:
            old = (_hash(old_cookie),)
            query = "SELECT visitor FROM keys WHERE hash = ? AND kind = 'cookie'"
            for (before,) in connection.execute(query, old).fetchall():
                connection.execute("DELETE FROM keys WHERE hash = ?", old)
                if before != self._visitor:
                    self._take_over(connection, before, merge)
            finished = "SELECT count(*) FROM games WHERE visitor = ? AND state != 'playing'"
            (games,) = connection.execute(finished + " AND counted", (self._visitor,)).fetchone()
            return _new_key(connection, self._visitor, "cookie"), games

        return self._run(work, "write")

    def erase(self) -> int:
        """Delete the visitor with every key and game, and tell how many games had a move."""

        def work(connection: Connection) -> int:
            self._drop_untouched(connection)
            whose = (self._visitor,)
            connection.execute("DELETE FROM keys WHERE visitor = ?", whose)
            return connection.execute("DELETE FROM games WHERE visitor = ?", whose).rowcount

        return self._run(work, "write")

    def _take_over(self, connection: Connection, other: str, merge: bool) -> None:
        if merge:
            ours = "id NOT IN (SELECT id FROM games WHERE visitor = ?)"
            games = rows.select(connection, other, ours, self._visitor)
            self._make_room(connection, len(games))
            for saved in games:
                rows.write(connection, self._visitor, saved)
        if not connection.execute("SELECT 1 FROM keys WHERE visitor = ?", (other,)).fetchone():
            connection.execute("DELETE FROM games WHERE visitor = ?", (other,))

    def _make_room(self, connection: Connection, games: int, dealt: bool = False) -> None:
        if games and rows.count(connection, self._visitor) + games > self._most_games:
            self._drop_untouched(connection)
            if rows.count(connection, self._visitor) + games > self._most_games:
                raise BadInput("too-many:games", limit=int(self._most_games))
        if dealt:
            self._on_deal()

    def _drop_untouched(self, connection: Connection) -> None:
        untouched = "DELETE FROM games WHERE visitor = ? AND state = 'playing' AND moves = '[]'"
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
        if error.code == "too-many":
            raise
        owners.report(error)
        raise BadInput("saves-busy:server") from None


def _new_key(connection: Connection, visitor: str, kind: Kind) -> str:
    key = secrets.token_hex(24)  # a chat would cut a final - or _ off a link
    row = (_hash(key), visitor, kind, timestamp())
    connection.execute("INSERT INTO keys VALUES (?, ?, ?, ?)", row)
    return key


def _hash(key: str) -> str:
    """A key has 192 random bits, so a quick hash without a salt is enough."""
    return hashlib.sha256(key.encode()).hexdigest()
