"""Replacing a damaged file with what can be read of it. The caller holds the lock alone.

1. The games are copied to a draft. Until that is whole, the original has not been touched.
2. The draft is renamed as finished. From here on, any run that sees it completes the rest.
3. The original is moved aside, to a name that no file has.
4. The finished draft takes its place.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from wordwit.errors import Notice
from wordwit.play.saves import rows
from wordwit.play.saves.connections import connect
from wordwit.play.saves.record import SHELVED, Saved
from wordwit.play.saves.salvage import salvaged_rows
from wordwit.play.saves.schema import Damaged, migrate

# The file itself comes last: beside the new file, the others would be taken for its own.
_PARTS = ("-journal", "-wal", "-shm", "")


@contextmanager
def opened(path: Path) -> Iterator[Connection]:
    """The file, in today's format. Until a recovery is complete, it counts as damaged."""
    if is_incomplete(path):
        raise Damaged
    with closing(connect(path)) as connection:
        migrate(connection)
        yield connection


def recover(path: Path) -> Notice:
    draft = Path(f"{path}.draft")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft)) as new:
            shutil.copymode(path, draft)
            new.execute("PRAGMA journal_mode = MEMORY")  # a draft that is cut short is begun anew
            rescue(path, new)
        draft.rename(_finished(path))
    finally:
        draft.unlink(missing_ok=True)
    return complete(path)


def is_incomplete(path: Path) -> bool:
    return _finished(path).exists()


def latest(path: Path) -> Path:
    """The file that holds the games just now."""
    return _finished(path) if is_incomplete(path) else path


def complete(path: Path) -> Notice:
    with closing(connect(_finished(path))) as new:
        (rescued,) = new.execute("SELECT count(*) FROM games").fetchone()
    _sync(path.parent)
    aside = _set_aside(path)
    _sync(path.parent)
    _finished(path).rename(path)
    _sync(path.parent)
    return Notice("saves-damaged", path=aside, count=rescued)


def rescue(path: Path, new: Connection) -> None:
    """Copy all that can still be read. A game that cannot go on without a lost list is shelved."""
    migrate(new)
    games: list[tuple[str, Saved]] = []
    with new:
        new.execute("BEGIN")
        for row in salvaged_rows(path, width=len(rows.COLUMNS) + 1):
            # No page says which table it is of, but the shapes of the rows differ.
            with suppress(Damaged):
                match row:
                    case [str(), bytes(words), None, *_] if rows.unpacked(words):
                        new.execute("INSERT OR IGNORE INTO lists VALUES (?, ?)", row[:2])
                    case [str(), str(visitor), str(), str(), None, *_] if visitor != rows.OWNER:
                        new.execute("INSERT OR IGNORE INTO keys VALUES (?, ?, ?, ?)", row[:4])
                    case [*game, str() | None as whose]:  # format 1 has no visitors
                        games.append((whose or rows.OWNER, rows.game_of(game)))
        lists = {None, *(key for (key,) in new.execute("SELECT key FROM lists"))}
        # A page that is out of use may hold an earlier state of a game, which the later replaces.
        for visitor, saved in sorted(games, key=lambda each: each[1].changed):
            stuck = saved.state == "playing" and saved.lists not in lists
            rows.write(new, visitor, replace(saved, kind=SHELVED) if stuck else saved)


def _finished(path: Path) -> Path:
    return Path(f"{path}.recovered")


def _asides(path: Path) -> Iterator[Path]:
    return (Path(f"{path}.damaged-{number}") for number in count(1))


def _set_aside(path: Path) -> Path:
    parts = [part for part in _PARTS if Path(f"{path}{part}").exists()]
    if not parts:  # a run that was cut short got this far
        earlier = path.parent.glob(f"{path.name}.damaged-*[0-9]")
        return max(earlier, key=lambda each: each.stat().st_ctime_ns, default=path)
    aside = next(
        name for name in _asides(path) if not any(Path(f"{name}{part}").exists() for part in parts)
    )
    for part in parts:
        Path(f"{path}{part}").rename(f"{aside}{part}")
    return aside


def _sync(folder: Path) -> None:
    """So that a power cut keeps the renames in order. Not every system can do it for a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
