"""Games and word lists as rows of their tables."""

import json
import zlib
from collections.abc import Sequence
from itertools import chain
from sqlite3 import Connection
from typing import Any, get_args

from wordwit.play.game import State
from wordwit.play.saves.record import Lists, Saved, are_notes
from wordwit.play.saves.schema import Damaged

OWNER = ""  # in place of a visitor: whoever has the file

# In the table's order, by which a damaged file is read. The visitor comes after them.
COLUMNS = (
    *("id", "game", "lang", "length", "level", "kind", "setup"),
    *("moves", "state", "counted", "daily", "lists", "changed"),
)
_NAMES = ", ".join(COLUMNS)
_WRITE = (
    f"INSERT INTO games ({_NAMES}, visitor) VALUES (:{', :'.join(COLUMNS)}, :visitor)"
    " ON CONFLICT (visitor, id) DO UPDATE SET "
    + ", ".join(f"{name} = :{name}" for name in COLUMNS if name != "id")
)


def select(connection: Connection, visitor: str, condition: str, *values: object) -> list[Saved]:
    query = f"SELECT {_NAMES} FROM games WHERE visitor = ? AND {condition}"
    return [game_of(row) for row in connection.execute(query, (visitor, *values))]


def write(connection: Connection, visitor: str, saved: Saved) -> None:
    row = vars(saved) | {"setup": _setup(saved), "moves": json.dumps(saved.moves)}
    connection.execute(_WRITE, row | {"visitor": visitor})


def advance(connection: Connection, visitor: str, saved: Saved) -> bool:
    """Write a game, if it is stored as it stood just before its last move or its giving up."""
    moves, before = json.dumps(saved.moves), json.dumps(saved.moves[:-1])
    statement = (
        "UPDATE games SET moves = ?, state = ?, changed = ?"
        " WHERE visitor = ? AND id = ? AND state = 'playing' AND setup = ? AND moves IN (?, ?)"
    )
    values = moves, saved.state, saved.changed, visitor, saved.id, _setup(saved), before, moves
    return connection.execute(statement, values).rowcount > 0


def _setup(saved: Saved) -> str:
    return json.dumps(saved.setup | ({"notes": saved.notes} if saved.notes else {}))


def count(connection: Connection, visitor: str) -> int:
    query = "SELECT count(*) FROM games WHERE visitor = ?"
    return int(connection.execute(query, (visitor,)).fetchone()[0])


def game_of(values: Sequence[Any]) -> Saved:
    row = dict(zip(COLUMNS, values, strict=True))
    try:
        row["moves"] = tuple((guess, reply) for guess, reply in json.loads(row["moves"]))
        row["setup"] = dict(json.loads(row["setup"]))
        row["notes"] = row["setup"].pop("notes", {})
    except (TypeError, ValueError, RecursionError):
        raise Damaged from None
    texts = [row[name] for name in ("id", "game", "lang", "level", "kind", "changed")]
    texts += [row["daily"] or "", row["lists"] or "", *chain.from_iterable(row["moves"])]
    typed = isinstance(row["length"], int) and all(isinstance(text, str) for text in texts)
    if not (typed and row["state"] in get_args(State) and are_notes(row["notes"])):
        raise Damaged
    row["counted"] = bool(row["counted"])
    return Saved(**row)


def packed(lists: Lists) -> bytes:
    return zlib.compress(json.dumps(lists, ensure_ascii=False).encode(), level=1)


def unpacked(words: Any) -> list[list[str]]:
    try:
        return list(json.loads(zlib.decompress(words)))
    except (zlib.error, TypeError, ValueError):
        raise Damaged from None
