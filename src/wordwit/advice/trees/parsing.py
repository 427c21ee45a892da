"""The games of a strategy, from text in any format that `writing` has."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordwit.errors import BadInput, BadTree, Notice
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import GREEN, MARKS, Row, is_win
from wordwit.words.reading import read_text, tidied

# A spreadsheet puts commas, semicolons and quotation marks where the tree had spaces.
_FIELD = re.compile(r'[^\s,;|"]+')
_REPLY = re.compile(r"([BYG]+)([1-9][0-9]{0,3})", re.IGNORECASE)
# JSON, perhaps under comments and as the value of a script: `export default {`, `tree = {`.
_BEFORE_JSON = re.compile(r"(?:\s*+(?://|#).*+)*+\s*+(?:export default|[\w .]++=)?\s*+(?=[{\[])")
_FROM_DIGITS = str.maketrans("012", MARKS)


class WrittenGame(NamedTuple):
    """The guesses that find one secret. A plain tree has no `marks`, and a nested one no `line`."""

    line: int | None
    guesses: list[str]
    marks: list[str]

    def fault(self, key: str, **details: Any) -> BadTree:
        where = Notice("bad-tree:line", line=self.line)
        if self.line is None:
            rows = " ".join(map(str, map(Row, self.guesses, self.marks)))
            where = Notice("bad-tree:branch", rows=rows)
        return BadTree(f"bad-tree:{key}", line=self.line, where=where, **details)


def games_of(games: Iterable[Sequence[str]]) -> Iterator[WrittenGame]:
    """Each game counts as a line."""
    return (WrittenGame(line, list(each), []) for line, each in enumerate(games, 1) if each)


def games_in_file(path: Path, dictionary: Dictionary) -> Iterator[WrittenGame]:
    try:
        return games_in_text(read_text(path), dictionary)
    except BadInput as error:
        error.details["file"] = str(path)
        raise


def games_in_text(text: str, dictionary: Dictionary) -> Iterator[WrittenGame]:
    """What is no tree is BadInput at once. A line that cannot be read is a fault in its turn."""
    text = re.sub(r"(?m)^```.*", "", tidied(text))
    if before := _BEFORE_JSON.match(text):
        return iter(_nested_games(text, before.end()))
    fields = (_FIELD.findall(written.partition("#")[0]) for written in text.split("\n"))
    lines = {line: each for line, each in enumerate(fields, 1) if each}
    _require_games([*lines.values()], dictionary)
    return _listed_games(lines)


def _require_games(lines: list[list[str]], dictionary: Dictionary) -> None:
    """Most lines of a tree are guesses of the right length, and unlike a word list it has turns."""

    def fits(field: str) -> bool:
        reply = _REPLY.fullmatch(field)
        return len(reply[1] if reply else dictionary.clean(field)) == dictionary.length

    games = sum(all(map(fits, fields)) for fields in lines)
    is_word_list = len(lines) > 1 and all(len(fields) == 1 for fields in lines)
    if not games or 2 * games < len(lines) or is_word_list:
        raise BadInput("not-a-tree", length=dictionary.length)


def _nested_games(text: str, start: int) -> list[WrittenGame]:
    try:
        root, end = json.JSONDecoder().raw_decode(text, start)
        if text[end:].strip("; \t\n"):
            raise json.JSONDecodeError("Extra data", text, end)
        if not (isinstance(root, dict) and "guess" in root):
            raise BadInput("not-a-tree:shape")
        return list(_branches(root, [], []))
    except json.JSONDecodeError as error:
        raise BadInput("not-a-tree:json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):  # nested too deeply, or a number without end
        raise BadInput("not-a-tree:shape") from None


def _branches(node: Any, guesses: list[str], marks: list[str]) -> Iterator[WrittenGame]:
    """The games that go through a node, which these guesses and marks lead to."""
    guess, branches = (
        (node.get("guess"), node.get("map", {})) if isinstance(node, dict) else (node, {})
    )
    if not (isinstance(guess, str) and isinstance(branches, dict)):
        raise BadInput("not-a-tree:shape")
    if not branches:
        named_again = marks and is_win(marks[-1]) and guess == guesses[-1]
        last = [] if named_again else [guess]
        yield WrittenGame(None, guesses + last, marks + [GREEN * len(word) for word in last])
    for key, branch in branches.items():
        if re.fullmatch("[012]+", key):
            yield from _branches(branch, [*guesses, guess], [*marks, key.translate(_FROM_DIGITS)])


def _listed_games(lines: dict[int, list[str]]) -> Iterator[WrittenGame]:
    has_replies = any(map(_REPLY.fullmatch, next(iter(lines.values()))))
    above: list[str] = []
    for line, fields in lines.items():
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
