"""Lists in JSON or in a program's source: arrays of words or of records. Nothing is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordwit.errors import BadInput
from wordwit.words.reading.entries import Kind, Request, check_count
from wordwit.words.reading.literals import literals
from wordwit.words.reading.names import ENTRIES, SECRETS, is_named
from wordwit.words.reading.tables import SAMPLE_ROWS, Column, Table

_SUFFIXES = re.compile(
    "c|cc|cpp|cs|dart|go|h|java|m?jsx?|kt|lua|php|pl|py|r[bs]?|sh|sql|swift|tsx?"
)
_GAP = r"(?:\s++|(?:#|//).*+)*+"
_DATA = re.compile(rf"""{_GAP}[\[{{]{_GAP}(?:["'\[\]{{}}(]|\d++(?!\] )|\w++\s*[,:]|\Z)""")
_ASSIGNMENT = re.compile(
    r"(?:=|<-|\bdefault|^ *+\w++:(?= \[))"
    rf"""(?:[\s\w.<>!\[\]]|\(\)){{0,60}}?[\[{{(]{_GAP}(?:["'`\[{{(]|\w+:)"""
    r"""|= *+(?:`|"{3}|'{3})|["'`]\s*+\.split""",
    re.MULTILINE,
)


def tables(text: str, request: Request) -> list[Table]:
    """A table for each array, or none if the text is neither JSON nor a program."""
    is_data, is_program = bool(_DATA.match(text)), bool(_SUFFIXES.fullmatch(request.suffix))
    if not (is_data or is_program or _ASSIGNMENT.search(text[:100_000])):
        return []
    value = None
    with suppress(ValueError, RecursionError):
        value = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    if value is None:
        check_count(text.count(","))
        value = literals(text, request.suffix if is_program else None, is_data)
    found = list(_tables(value, (), request.kind))
    # Drawings, keyboards and messages are arrays too, and settings look like words with details.
    wordy = [table for table in found if _is_wordy(table, request.kind)]
    wordy = [table for table in wordy if is_data or table.name or not table.is_object]
    arrays = [each for each in wordy if not each.is_object or is_named(each.name, ENTRIES)]
    if is_program and not wordy and re.search("[=(]", text):  # or keywords would pass for words
        raise BadInput("bad-list:program")
    return arrays or wordy or (found[:1] if is_data else [])


def _tables(value: Any, path: tuple[str, ...], kind: Kind) -> Iterator[Table]:
    name = ".".join(path)
    if not isinstance(value, list | dict) or len(path) > 20:
        return
    check_count(len(value))
    if isinstance(value, dict) and _is_record(value):
        yield _records([value], name)
    elif isinstance(value, dict):
        if len(value) > SAMPLE_ROWS or _is_flat(value) or _are_records(list(value.values())):
            key = "word" if Column(list(value)[:SAMPLE_ROWS], kind).holds_entries() else "key"
            details = (item if isinstance(item, dict) else {"": item} for item in value.values())
            records = [each | {key: word} for word, each in zip(value, details, strict=True)]
            yield _records(records, name)._replace(is_object=True)
        else:
            for key, item in value.items():
                yield from _tables(item, (*path, key), kind)
    elif not value or not all(isinstance(item, list | dict) for item in value):
        yield Table([[_text(item)] for item in value], name, headings=0)
    elif _are_records(value) or all(map(_is_record, value)):
        yield _records(value, name)
    elif all(isinstance(item, list) and _is_flat(item) for item in value):
        yield Table([list(map(_text, row)) for row in value], name)
    else:
        for item in value:
            yield from _tables(item, path, kind)


def _is_flat(value: list[Any] | dict[str, Any]) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return not any(isinstance(item, list | dict) for item in items)


def _are_records(items: list[Any]) -> bool:
    return all(isinstance(item, dict) and _is_flat(item) for item in items) and len(items) > 1


def _is_record(value: Any) -> bool:
    """An object with an entry in a field such as `word`, unlike a count of the word `word`."""
    fields = value.items() if isinstance(value, dict) and len(value) < 20 else ()
    texts = [item for name, item in fields if name.lower() in ENTRIES | SECRETS]
    return any(isinstance(text, str) and not re.fullmatch(r"[-+.\deE]*", text) for text in texts)


def _records(records: list[dict[str, Any]], name: str) -> Table:
    return Table.of_records([{key: _text(each[key]) for key in each} for each in records], name)


def _is_wordy(table: Table, kind: Kind) -> bool:
    rows = [["?" if len(cell) == 1 else cell for cell in row] for row in table.rows[:20]]
    return any(column.holds_entries() for column in Column.all_of(rows, kind))


def _text(value: Any) -> str:
    """Anything but a string is shown in brackets, so that `true` never passes for a word."""
    return value if isinstance(value, str) else "" if value is None else "[…]"
