"""The rows of a damaged file.

SQLite finds a row by way of the header, the schema and the table's tree, so one bad byte in any of
them hides many rows. So it is shown each page in turn, in a scratch copy, as the only page of the
only table. The rest of the copy stays in place, since a long row goes on in other pages.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordwit.play.saves.connections import connect
from wordwit.play.saves.schema import Damaged

# These two are from sqlite.org/fileformat.html.
_PAGE_COUNT = slice(28, 32)  # in the header; if it is 0, SQLite goes by the size of the file
_HOLDS_ROWS = b"\x0d"  # the first byte of such a page


def salvaged_rows(path: Path, width: int) -> Iterator[tuple[Any, ...]]:
    """The rows of every table, padded to `width` with None. The file itself is only read."""
    with TemporaryDirectory(prefix="wordwit-") as folder:
        content, scratch = _settled(path, Path(folder, "copy")), Path(folder, "scratch")
        first_page = _first_page(scratch, width)
        size = len(first_page)
        scratch.write_bytes(first_page + content[size:])
        for at in range(size, len(content), size):
            if content.startswith(_HOLDS_ROWS, at):
                with scratch.open("r+b") as file:
                    file.seek(size)
                    file.write(content[at : at + size])
                yield from _readable_rows(scratch)


def _settled(path: Path, copy: Path) -> bytes:
    """The file once SQLite has applied its log, or undone a write that was cut short."""
    for part in ("", "-wal", "-journal"):
        if not part or Path(f"{path}{part}").exists():
            shutil.copyfile(f"{path}{part}", f"{copy}{part}")
    with closing(connect(copy)) as connection, suppress(sqlite3.DatabaseError):
        connection.execute("PRAGMA user_version")
    return copy.read_bytes()


def _first_page(new: Path, width: int) -> bytes:
    """That of a sound file, whose one table is on the second page."""
    with closing(connect(new)) as connection:
        connection.execute(f"CREATE TABLE page ({', '.join(f'c{n}' for n in range(width))})")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    page = bytearray(new.read_bytes()[:size])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def _readable_rows(scratch: Path) -> Iterator[tuple[Any, ...]]:
    """Each is asked for by itself, so that a bad row hides no other."""
    with closing(connect(scratch)) as connection, suppress(sqlite3.DatabaseError):
        (count,) = connection.execute("SELECT count(*) FROM page").fetchone()
        for place in range(count):
            with suppress(sqlite3.DatabaseError, Damaged):
                yield from connection.execute("SELECT * FROM page LIMIT ?, 1", (place,)).fetchall()
