"""Choosing the column of a table that holds the entries, and that of their hints or weights."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from wordwit.errors import BadInput, Setting
from wordwit.words.alphabets import normalize
from wordwit.words.reading import names
from wordwit.words.reading.entries import Item, Request
from wordwit.words.reading.headings import header_and_body
from wordwit.words.reading.lines import line_items
from wordwit.words.reading.names import is_named
from wordwit.words.reading.tables import SAMPLE_ROWS, Column, Row, Table, bare, filled

_DATE_OR_LABEL = re.compile(r"#|\d[-/:]\d|^\d\d?\.\d\d?\.\d\d(\d\d)?$")


def items_of(table: Table, request: Request) -> Iterable[Item]:
    header, body = header_and_body(table, request)
    sample = body[:SAMPLE_ROWS]
    columns = [each for each in Column.all_of(sample, request.kind, header) if each.cells or header]
    asked = _asked_columns(columns, request)
    if len(columns) < 2 or (not header and not asked and _is_wrapped(sample, columns, request)):
        if table.is_typed:
            return line_items([bare(", ".join(filled(row))) for row in body], request.kind)
        return ((bare(cell), "") for row in body for cell in filled(row))

    words = [each for each in asked if not each.is_numbers()] or [_entry_column(columns, request)]
    others = [column for column in columns if column.cells and column not in words]
    if request.kind.has_spaces:
        beside = _hint_column(others, request) if len(words) == 1 else None
    else:
        beside = _weight_column([c for c in asked if c.is_numbers()], others, words[0], request)
    return (
        (bare(cell), _cell(row, beside))
        for column in words
        for row in body
        if (cell := _cell(row, column))
    )


def _cell(row: Row, column: Column | None) -> str:
    return row[column.place] if column and column.place < len(row) else ""


def _asked_columns(columns: list[Column], request: Request) -> list[Column]:
    asked = [each for each in columns if request.asks_for(each.name, str(each.place + 1))]
    if request.columns and not (asked or request.is_answered):
        if len(columns) > 1:
            raise _doubt("bad-list:no-column", columns, asked=request.columns)
        request.tell("list-read:one-column", option=Setting("column"))
    return asked


def _doubt(key: str, columns: list[Column], **details: object) -> BadInput:
    shown = [f"{each.name or [*each.cells, '…'][0]} ({each.place + 1})" for each in columns]
    return BadInput(key, columns=shown, option=Setting("column"), **details)


def _is_wrapped(rows: list[Row], columns: list[Column], request: Request) -> bool:
    """Whether rows without a header are only a list of entries, several to a row."""
    wordy = [column for column in columns if column.holds_entries()]
    has_numbers = any(column.is_numbers() for column in columns)
    words = [word for row in rows for word in " ".join(row).split()]
    if not wordy or Column(words, request.kind).is_even():
        return True
    if len(rows) == 1 or len(wordy) == 1:
        return len(rows) == 1 and (len(wordy) > 1 or not has_numbers)
    if any(column.is_category() for column in wordy) or _has_hints(wordy):
        return False
    if Column([cell for column in wordy for cell in column.cells], request.kind).is_even():
        return True
    is_ragged = len(set(map(len, rows))) > 1
    is_lower_case = not any(cell[:1].isupper() for cell in rows[0])
    is_wide = len(wordy) > (5 if request.is_sheet else 2)
    return not has_numbers and (is_ragged or (is_wide and is_lower_case))


def _has_hints(wordy: list[Column]) -> bool:
    first, second = (len(" ".join(each.cells).split()) / len(each.cells) for each in wordy[:2])
    return second >= 1.5 * first and 2 * len(wordy[1].cells) > len(wordy[0].cells)


def _narrowed(columns: list[Column], test: Callable[[Column], bool]) -> list[Column]:
    return list(filter(test, columns)) or columns


def _entry_column(columns: list[Column], request: Request) -> Column:
    """One called `word` holds the entries, whatever is in it."""
    named = [column for column in columns if normalize(column.name) in names.ENTRIES]
    wordy = [column for column in columns if column.holds_entries()]
    choices = _narrowed(named, Column.holds_entries) or wordy or columns[:1]
    choices = _narrowed(choices, lambda column: not is_named(column.name, names.OTHERS))
    for known in (names.ENTRIES, names.TERMS, names.VALUES):
        if named := [column for column in choices if is_named(column.name, known)]:
            choices = [column for column in named if normalize(column.name) in known] or named
            break
    else:
        choices = _narrowed(choices, lambda column: not column.is_category())
        if len(choices) > 1 and _has_hints(choices):
            choices = choices[:1]
        if not request.kind.has_spaces:
            choices = _narrowed(choices, lambda column: len(column.cells) > 2 and column.is_even())
        if len(wordy) > 1:
            request.tell("list-read:column", example=choices[0].name or choices[0].cells[:1])
    if len(choices) > 1:
        raise _doubt("bad-list:columns", choices)
    return choices[0]


def _hint_column(others: list[Column], request: Request) -> Column | None:
    named = [column for column in others if is_named(column.name, names.HINTS)]
    texts = [each for each in others if not (each.name or each.is_numbers() or each.is_category())]
    if texts and not named:
        request.tell("list-read:hints", example=texts[0].cells[0])
    return next(iter(named + texts), None)


def _weight_column(
    asked: list[Column], others: list[Column], words: Column, request: Request
) -> Column | None:
    """The first numbers beside the words. Dates, and the numbers of rows or puzzles, are none."""
    numbers = [each for each in others if not is_named(each.name, names.OTHERS)]
    numbers = [n for n in numbers if n.is_numbers() and not _DATE_OR_LABEL.search(n.cells[0])]
    named = [column for column in others if normalize(column.name) in names.WEIGHTS]
    likely = named or [column for column in numbers if not _counts_rows(column.cells)]
    if not request.weighted:
        if likely and not request.columns:
            request.tell("list-read:frequencies")
        return None
    choices = asked or _narrowed(likely or numbers, lambda each: each.place > words.place) or others
    if len(choices) > 1 and (asked or not choices[0].name):
        raise _doubt("bad-list:weight-columns", choices)
    if len(numbers) > 1 and not asked and choices[0].name:
        request.tell("list-read:weights", name=choices[0].name, option=Setting("column"))
    return next(iter(choices), None)


def _counts_rows(cells: list[str]) -> bool:
    numbers = [int(cell) if cell.isdecimal() and len(cell) < 9 else -9 for cell in cells]
    return {later - earlier for earlier, later in pairwise(numbers)} in ({1}, {-1})
