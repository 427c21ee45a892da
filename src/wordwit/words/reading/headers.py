"""Finding a table's header, and the titles above it."""

import re

from wordwit.errors import BadInput
from wordwit.words.reading.columns import (
    Row,
    all_numbers,
    cells_of,
    filled,
    has_value,
    is_category,
    is_even,
    lengths,
)
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.source import Source
from wordwit.words.reading.vocabulary import COLUMNS, WORD_COLUMNS, is_name, stands_out

# A first-row cell, and the cells below it.
Column = tuple[str, list[str]]

_MOST_TITLE_ROWS = 8
# Wider rows of nothing but single words are a wrapped list, whatever the first row says.
_MOST_WORD_COLUMNS = 5


def title_rows(rows: list[Row], kind: Kind) -> int:
    """How many rows come before the table: those above its header, or short and with no entry."""
    top = rows[:_MOST_TITLE_ROWS]
    for place, row in enumerate(top):
        below_short_rows = all(len(filled(each)) < len(filled(row)) for each in rows[:place])
        if names_columns(row) and (below_short_rows or not any(map(kind.clean, rows[0]))):
            return place
    usual = filled(rows[len(rows) // 2])
    for place, cells in enumerate(map(filled, top)):
        has_entry = cells and kind.clean(cells[0]) and not stands_out(cells[0], usual)
        if has_entry or len(cells) >= len(usual):
            return place
    return 0


def names_columns(row: Row) -> bool:
    """Whether the row reads as a header, by two known names of columns."""
    return sum(is_name(cell, COLUMNS) for cell in row) >= 2


def is_header(first: Row, below: list[Row], source: Source) -> bool:
    cells = filled(first)
    if len(cells) < 2 and not (first[0] == "" and below):  # pandas leaves its index unnamed
        return False
    columns = [(cell.strip(), cells_of(below, place)) for place, cell in enumerate(first)]
    above_numbers = [cell for cell, column in columns if all_numbers(column)]
    if any(all_numbers([cell]) for cell in above_numbers):
        return False
    known = sum(is_name(cell, COLUMNS) for cell in cells)
    if known == len(cells) or any(map(_could_be_name, above_numbers)):
        return True
    names_the_words = any(is_name(cell, WORD_COLUMNS[0] | WORD_COLUMNS[1]) for cell in cells)
    if not below:
        return names_the_words and known > len(cells) / 2
    if names_the_words:
        return _heads_more_than_words(columns, source)
    if known > len(cells) / 2:
        return not is_even(_all_cells(columns), source.kind)
    return _looks_unlike_its_columns(columns, source.kind)


def _could_be_name(cell: str) -> bool:
    """Not a missing number, nor a spoiled one such as `about 12` or `#DIV/0!`."""
    return cell[:1].isalpha() and has_value(cell) and not re.search(r"\s\d", cell)


def _all_cells(columns: list[Column]) -> list[str]:
    return [cell for first, column in columns for cell in (first, *column) if cell]


def _heads_more_than_words(columns: list[Column], source: Source) -> bool:
    """`word,game,play` may be a header, or just the first three words."""
    cells = _all_cells(columns)
    if not all(map(source.kind.clean, cells)) or any(is_category(each) for _, each in columns):
        return True
    even = is_even(cells, source.kind)
    if len(columns) > _MOST_WORD_COLUMNS or (even and not source.is_named_as_table):
        return False
    if len(columns) == 2 or names_columns([first for first, _ in columns]):
        return True
    if not even and _looks_unlike_its_columns(columns, source.kind):
        return True
    raise BadInput("bad-list:header", text=[first for first, _ in columns])


def _looks_unlike_its_columns(columns: list[Column], kind: Kind) -> bool:
    columns = [(first, column) for first, column in columns if len(column) > 1]
    if columns and all(stands_out(first, column) for first, column in columns):
        return not is_even(_all_cells(columns), kind)
    one_word_over_text = any(
        kind.clean(first) and not any(map(kind.clean, column)) for first, column in columns
    )
    odd_length = any(
        len(lengths(column, kind)) == 1 < len(lengths([first, *column], kind))
        for first, column in columns
    )
    return one_word_over_text and odd_length
