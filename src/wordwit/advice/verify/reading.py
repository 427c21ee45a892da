"""The games of a strategy, from text in either format that `trees` writes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordwit.errors import BadInput, BadTree
from wordwit.words.reading import read_text, tidied

# A spreadsheet puts commas, semicolons and quotation marks where the tree had spaces.
_FIELD = re.compile(r'[^\s,;|"]+')
_REPLY = re.compile(r"([BYG]+)([1-9][0-9]{0,3})", re.IGNORECASE)


class WrittenGame(NamedTuple):
    """The guesses that find one secret. Only Selby's format has their `marks`."""

    line: int
    guesses: list[str]
    marks: list[str]


def games_in_file(path: Path) -> Iterator[WrittenGame]:
    try:
        text = read_text(path)
    except BadInput as error:
        error.details["file"] = str(path)
        raise
    return games_in_text(text)


def games_in_text(text: str) -> Iterator[WrittenGame]:
    """Lazy, so that a line that cannot be read does not hide a fault above it."""
    has_replies: bool | None = None
    above: list[str] = []
    for line, written in enumerate(tidied(text).split("\n"), 1):
        fields = _FIELD.findall(written.partition("#")[0])
        if not fields:
            continue
        if has_replies is None:
            has_replies = any(map(_REPLY.fullmatch, fields))
        if has_replies:
            above = _filled_in(fields, above)
            yield WrittenGame(line, above[::2], _marks(above, line))
        else:
            yield WrittenGame(line, fields, [])


def _filled_in(fields: list[str], above: list[str]) -> list[str]:
    """Selby's format leaves out what the line above has said.

    The number on the first reply tells how much that is. Editors and chats spoil the indent.
    """
    for place, field in enumerate(fields[:2]):
        if reply := _REPLY.fullmatch(field):
            return above[: 2 * int(reply[2]) - 1 - place] + fields
    return fields


def _marks(fields: list[str], line: int) -> list[str]:
    marks = []
    for turn, guess in enumerate(fields[::2], 1):
        reply = _REPLY.fullmatch(fields[2 * turn - 1]) if 2 * turn <= len(fields) else None
        if not reply or int(reply[2]) != turn:
            raise BadTree("bad-tree:no-reply", line=line, text=guess, turn=turn)
        marks.append(reply[1].upper())
    return marks
