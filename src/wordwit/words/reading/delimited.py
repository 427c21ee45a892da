"""Tables written as text: CSV and its kin, and columns lined up with spaces."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from wordwit.errors import BadInput
from wordwit.words.reading.columns import Row, filled, holds_entries
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.headers import names_columns
from wordwit.words.reading.lines import bare
from wordwit.words.reading.source import SAMPLE_CHARACTERS, Source
from wordwit.words.reading.tables import find_table

Splitter = Callable[[Iterable[str]], Iterator[Row]]

_GAP = re.compile(r"\s\s+")
_SPACE = re.compile(r"\s+")
_QUOTED = re.compile('"[^"]*"')


def table_cells(head: list[str], rest: Iterable[str], source: Source) -> Iterator[str] | None:
    """The word column of the first lines and the rest, or None if they are no table."""
    head = list(filter(None, head))
    if sum(map(len, head)) > 2 * SAMPLE_CHARACTERS:  # no table has rows so long
        return None
    for split in _splitters(head, source.kind):
        rows = _whole_rows(split(head))
        if _has_columns(rows) and (table := find_table(rows, source)):
            every_row = split(chain(head, filter(None, rest)))
            return table.cells(filter(filled, every_row), source)
    return None


def _whole_rows(rows: Iterator[Row]) -> list[Row]:
    """A sample may end inside a quoted cell, or be tried with the wrong delimiter."""
    whole = []
    try:
        for row in filter(filled, rows):
            whole.append(row)
    except BadInput:
        if len(whole) == 1 and names_columns(whole[0]):
            raise
    return whole


def _has_columns(rows: list[Row]) -> bool:
    wide = sum(len(filled(row)) > 1 for row in rows)
    return 2 * wide > len(rows) or any(map(names_columns, rows[:3]))


def _splitters(lines: list[str], kind: Kind) -> Iterator[Splitter]:
    """The ways to split these lines into cells, the likeliest first."""
    unquoted = [bare(_QUOTED.sub("", line)) for line in lines]
    for delimiter in sorted("\t;|,", key=lambda d: -sum(d in line for line in unquoted)):
        if any(delimiter in line for line in lines):
            yield partial(_csv_rows, delimiter)
    has_numbers = any(any(map(str.isdigit, line)) for line in unquoted)
    # A spaced equation has numbers too, but is one entry.
    if (has_numbers or names_columns(lines[0].split())) and not holds_entries(lines, kind):
        yield partial(_split_rows, _GAP)
        if not kind.has_spaces:
            yield partial(_split_rows, _SPACE)


def _split_rows(pattern: re.Pattern[str], lines: Iterable[str]) -> Iterator[Row]:
    return (pattern.split(bare(line)) for line in lines)


def _csv_rows(delimiter: str, lines: Iterable[str]) -> Iterator[Row]:
    """A quote left open would swallow the rows below it, so it is refused."""
    record: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            record.append(line)
            yield line + "\n"

    reader = csv.reader(recorded(), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        record.clear()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            if len(record) > 1:
                raise BadInput("bad-list:quote", text=record[0]) from None
            yield record[0].split(delimiter)
