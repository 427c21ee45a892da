"""Statistics as JSON: every finished game, so that two histories can be merged."""

import json
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from wordwit.errors import BadInput
from wordwit.session.saves import hangman, tiles
from wordwit.session.saves.record import Saved, timestamp
from wordwit.words.alphabets import LANGUAGES

FORMAT = "wordwit-statistics"
VERSION = 1
MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def exported(games: Iterable[Saved]) -> str:
    """A game to a line, and all in ASCII, which no editor's choice of encoding can spoil."""
    lines = ",\n".join(
        json.dumps({key: getattr(saved, _attribute(key)) for key in _CHECKS}) for saved in games
    )
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{lines}\n]}}\n'


def imported(content: bytes) -> list[Saved]:
    """Every game of an export, or an error that names the first fault."""
    if len(content) > MAX_BYTES:
        raise BadInput("bad-import:too-large", limit=MAX_MEGABYTES)
    if not content.strip():
        raise BadInput("bad-import:empty")
    try:
        export = json.loads(content)  # in any of Unicode's encodings, with or without a mark
    except json.JSONDecodeError as error:
        raise BadInput("bad-import:json", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise BadInput("bad-import") from None
    if not isinstance(export, dict) or export.get("format") != FORMAT:
        raise BadInput("bad-import")
    version, games = export.get("version"), export.get("games")
    if type(version) is int and version > VERSION:
        raise BadInput("bad-import:newer")
    if version != VERSION or not isinstance(games, list):
        raise BadInput("bad-import")
    return [_saved(game, number) for number, game in enumerate(games, 1)]


def _saved(game: Any, number: int) -> Saved:
    for key, check in _CHECKS.items():
        if not (isinstance(game, dict) and check(game.get(key))):
            raise BadInput("bad-import:field", number=number, field=key)
    facts = {_attribute(key): game.get(key) for key in _CHECKS}
    facts["moves"] = tuple(map(tuple, game["moves"]))
    facts["changed"] = _moment(game["finished"])
    saved = Saved(kind="", **facts)
    is_sound = hangman.is_sound if saved.game == "hangman" else tiles.is_sound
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
    "game": lambda value: value in ("wordle", "nerdle", "hangman"),
    "lang": lambda value: value in LANGUAGES,
    "length": lambda value: type(value) is int and 0 < value <= 10_000,
    "level": _is_name,
    "state": lambda value: value in ("won", "lost"),
    "finished": _moment,
    "daily": lambda value: value is None or _is_name(value),
    "lists": lambda value: value is None or _is_name(value),
    "setup": lambda value: isinstance(value, dict),
    "moves": _are_moves,
}
