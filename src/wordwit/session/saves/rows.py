"""A saved game as a row of the games table."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from itertools import chain
from sqlite3 import Connection
from typing import Any, get_args

from wordwit.session.game import State
from wordwit.session.saves.record import Saved
from wordwit.session.saves.schema import Damaged

COLUMNS = tuple(field.name for field in fields(Saved))
# How many unreadable rows in a run end the search of a damaged file.
LONGEST_GAP = 2_000


def select(connection: Connection, condition: str, *values: object) -> list[Saved]:
    rows = connection.execute(f"SELECT {', '.join(COLUMNS)} FROM games WHERE {condition}", values)
    return [_saved(dict(zip(COLUMNS, row, strict=True))) for row in rows]


def write(connection: Connection, saved: Saved) -> None:
    row = vars(saved) | {"setup": json.dumps(saved.setup), "moves": json.dumps(saved.moves)}
    changes = ", ".join(f"{name} = :{name}" for name in COLUMNS if name != "id")
    connection.execute(
        f"INSERT INTO games ({', '.join(COLUMNS)}) VALUES (:{', :'.join(COLUMNS)})"
        f" ON CONFLICT (id) DO UPDATE SET {changes}",
        row,
    )


def rescue(damaged: Connection, new: Connection) -> int:
    """Copy the games that can still be read, but for those that cannot go on without a list."""
    games = [each for each in _readable(damaged) if each.state != "playing" or not each.lists]
    for saved in games:
        write(new, saved)
    return len(games)


def _readable(damaged: Connection) -> Iterator[Saved]:
    """Row by row, since a scan would end at the first bad page."""
    damaged.execute("PRAGMA writable_schema = ON")  # lets SQLite open a file that was cut short
    number = last_found = 0
    while (number := number + 1) - last_found < LONGEST_GAP:
        with suppress(Damaged, UnicodeDecodeError, sqlite3.Error):
            for saved in select(damaged, "rowid = ?", number):
                last_found = number
                yield saved


def _saved(row: dict[str, Any]) -> Saved:
    try:
        row["moves"] = tuple((guess, reply) for guess, reply in json.loads(row["moves"]))
        row["setup"] = dict(json.loads(row["setup"]))
    except (TypeError, ValueError):
        raise Damaged from None
    texts = [row[name] for name in ("id", "game", "lang", "level", "kind", "changed")]
    texts += [row["daily"] or "", row["lists"] or "", *chain.from_iterable(row["moves"])]
    typed = isinstance(row["length"], int) and all(isinstance(text, str) for text in texts)
    if not typed or row["state"] not in get_args(State):
        raise Damaged
    row["counted"] = bool(row["counted"])
    return Saved(**row)
