"""Lists in JSON: an array of words or of records, perhaps inside an object, or one a line."""

import json
import re
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any

from wordwit.errors import BadInput
from wordwit.words.alphabets import normalize
from wordwit.words.reading import vocabulary
from wordwit.words.reading.columns import Row
from wordwit.words.reading.files import check_count
from wordwit.words.reading.lines import bare, uncommented
from wordwit.words.reading.source import SAMPLE_LINES, Source
from wordwit.words.reading.tables import find_table

_SPACE_AND_COMMENTS = r"(?:\s++|(?:#|//).*+)*+"
# A program's list of words is often pasted with its assignment: const WORDS = [
_START = re.compile(
    _SPACE_AND_COMMENTS
    + r"(?:[\w :\[\]]{1,80}=\s*)?(?=[\[{]"
    + _SPACE_AND_COMMENTS
    + r"""(?:["'“\[\]{}\d]|[^\W\d]++\s*,|\Z))"""
)
_SPACE = re.compile(_SPACE_AND_COMMENTS)
_FLAT_ARRAY = re.compile(r"\[([^\[\]{}]*+)\][;\s]*")


def json_cells(text: str, source: Source) -> Iterable[str] | None:
    """The cells of a text in JSON, or None if it is something else."""
    start = _START.match(text)
    if start is None or re.match(r"\[\d+\] ", text[start.end() : start.end() + 20]):
        return None
    records = text.count("{") + text.count("[")
    check_count(records if records > SAMPLE_LINES else text.count(","))
    try:
        return _cells(_values(text, start.end()), source)
    except json.JSONDecodeError as error:
        # Single quotes, comments or a last comma: not JSON, but there is no doubt of the words.
        if flat := _FLAT_ARRAY.fullmatch(text, start.end()):
            return _loose_cells(flat[1])
        raise BadInput("bad-list:json", line=error.lineno) from None
    except RecursionError:
        raise BadInput("bad-list:json", line=1) from None


def _values(text: str, place: int) -> Any:
    """The one value in the text, or a list of them if there is one on each line."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    values = []
    while place < len(text):
        value, place = decoder.raw_decode(text, place)
        values.append(value)
        place = _SPACE.match(text, place).end()  # type: ignore[union-attr]  # it always matches
    return values[0] if len(values) == 1 else values


def _loose_cells(inside: str) -> Iterable[str]:
    pieces = (piece for line in uncommented(inside) for piece in bare(line).split(","))
    return filter(str.strip, pieces)


def _cells(value: Any, source: Source) -> Iterable[str]:
    if isinstance(value, dict):
        return _object_cells(value, source)
    if value and all(isinstance(item, dict) for item in islice(value, SAMPLE_LINES)):
        names = list(dict.fromkeys(chain.from_iterable(value[:SAMPLE_LINES])))
        records = (item if isinstance(item, dict) else {} for item in value)
        rows = ([_text(record.get(name)) for name in names] for record in records)
        return _table_cells(rows, names, source)
    if value and all(isinstance(item, list) for item in value):
        return _table_cells(([_text(cell) for cell in row] for row in value), None, source)
    return filter(str.strip, map(_text, value))


def _object_cells(value: dict[str, Any], source: Source) -> Iterable[str]:
    nested = [name for name, item in value.items() if item and isinstance(item, list | dict)]
    if not nested:
        is_record = any(normalize(name) in vocabulary.WORD_COLUMNS[0] for name in value)
        is_record = is_record and len(value) < 10 and not all(map(_is_number, value.values()))
        return _cells([value], source) if is_record else value.keys()
    lists = [name for name in nested if isinstance(value[name], list)]
    if len(nested) > 3 and not lists:  # each word with its details
        return value.keys()
    named = [name for name in nested if normalize(name) in vocabulary.WORD_COLUMNS[0]]
    choices = named or lists or nested
    if len(choices) > 1:
        raise BadInput("bad-list:lists", names=choices[:10])
    return _cells(value[choices[0]], source)


def _is_number(value: Any) -> bool:
    return _text(value)[:1].isdigit()


def _table_cells(rows: Iterable[Row], names: Row | None, source: Source) -> Iterable[str]:
    rows = filter(any, rows)
    head = list(islice(rows, SAMPLE_LINES))
    table = find_table(head, source, names) if head else None
    rows = chain(head, rows)
    return table.cells(rows, source) if table else filter(None, chain.from_iterable(rows))


def _text(value: Any) -> str:
    """Anything but a string is shown in brackets, so that `true` never passes for a word."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | dict):
        return "[…]"
    return "" if value is None else f"[{json.dumps(value)}]"
