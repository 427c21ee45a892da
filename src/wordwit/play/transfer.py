"""Statistics as JSON: every finished game, so that two histories can be merged."""

import json
import os
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from wordwit.errors import BadInput
from wordwit.games.registry import GAMES
from wordwit.play.dealing import is_sound
from wordwit.play.saves.record import Saved, are_notes, timestamp
from wordwit.words.languages import LANGUAGES

FORMAT = "wordwit-statistics"
VERSION = 1
MOST_BYTES = 50_000_000  # over 100,000 games


def exported(games: Iterable[Saved]) -> str:
    """A game to a line, and all in ASCII, which no editor's choice of encoding can spoil."""
    lines = ",\n".join(json.dumps(_record(saved)) for saved in games)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{lines}\n]}}\n'


def export_file(games: Iterable[Saved], path: Path) -> None:
    """An earlier export stays whole until the new one is, and hands on its permissions."""
    content = exported(games).encode()
    if path.exists() and not path.is_file():  # a pipe or a device
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".wordwit-{os.urandom(6).hex()}")
    earlier = target.stat() if target.exists() else None
    try:
        draft.touch(0o600 if earlier else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if earlier:
            draft.chmod(earlier.st_mode)
        draft.replace(target)
    except OSError as error:
        raise BadInput("file-error", path=path, reason=error.strerror) from None
    finally:
        draft.unlink(missing_ok=True)


def imported(source: bytes | IO[bytes]) -> list[Saved]:
    """Every game of an export, or an error that names the first fault."""
    export = _parsed(source if isinstance(source, bytes) else source.read(MOST_BYTES + 1))
    match export:
        case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
            raise BadInput("bad-import:newer")
        case {"format": name, "version": 1, "games": list(games)} if name == FORMAT:
            return [_saved(game, number) for number, game in enumerate(games, 1)]
    raise BadInput("bad-import")


def _parsed(content: bytes) -> Any:
    if len(content) > MOST_BYTES:
        raise BadInput("bad-import:large", megabytes=MOST_BYTES // 1_000_000)
    try:
        return json.loads(content)  # which knows all of Unicode's encodings, and their marks
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadInput("bad-import:empty") from None
        if error.doc.lstrip().startswith("{"):
            raise BadInput("bad-import:json", line=error.lineno) from None
    except (ValueError, RecursionError):
        pass
    raise BadInput("bad-import")


def _record(saved: Saved) -> dict[str, Any]:
    keys = (key for key in _CHECKS if key != "notes" or saved.notes)
    return {key: getattr(saved, _attribute(key)) for key in keys}


def _saved(game: Any, number: int) -> Saved:
    for key, check in _CHECKS.items():
        if not (isinstance(game, dict) and check(game.get(key))):
            raise BadInput("bad-import:field", number=number, field=key)
    facts = {_attribute(key): game.get(key) for key in _CHECKS}
    facts["moves"] = tuple(map(tuple, game["moves"]))
    facts["notes"] = game.get("notes") or {}
    facts["changed"] = _moment(game["finished"])
    saved = Saved(kind="", **facts)
    if not is_sound(saved):
        raise BadInput("bad-import:game", number=number)
    return saved


def _attribute(key: str) -> str:
    return "changed" if key == "finished" else key


def _moment(text: Any) -> str | None:
    try:
        moment = datetime.fromisoformat(text)
        return timestamp(moment) if moment.tzinfo else None
    except (TypeError, ValueError, OverflowError):
        return None


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[a-z0-9][a-z0-9 -]{0,79}", value))


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and value.isprintable()


def _are_moves(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(move, list) and len(move) == 2 and all(map(_is_text, move)) for move in value
    )


_CHECKS: dict[str, Callable[[Any], object]] = {
    "id": _is_name,
    "game": lambda value: value in tuple(GAMES),
    "lang": lambda value: value in tuple(LANGUAGES),
    "length": lambda value: type(value) is int and 0 < value < 2**31,
    "level": _is_name,
    "state": lambda value: value in ("won", "lost"),
    "finished": _moment,
    "daily": lambda value: value is None or _is_name(value),
    "lists": lambda value: value is None or _is_name(value),
    "setup": lambda value: isinstance(value, dict),
    "moves": _are_moves,
    "notes": lambda value: value is None or are_notes(value),
}
