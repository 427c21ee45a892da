"""Finding the column of a table that holds the words."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wordwit.errors import BadInput, Notice
from wordwit.words.alphabets import normalize
from wordwit.words.reading import headings
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.lines import bare
from wordwit.words.reading.source import Source

Row = list[str]

_NUMBER = re.compile(r"\s*[-+(]?\d[-+\d\s.,:/%eE)]*")
_NO_VALUE = {"", "-", "?", "n/a", "na", "nan", "null", "none"}
_MOST_TITLE_ROWS = 8


@dataclass(frozen=True)
class Table:
    """Where the words are: in one column, below some rows of titles and perhaps a header."""

    column: int
    above: list[Row]
    sample: list[str]

    def cells(self, rows: Iterable[Row], source: Source) -> Iterator[str]:
        rows = iter(rows)
        for _, row in zip(self.above, rows, strict=False):
            source.skip_heading(", ".join(filled(row)))
        for row in rows:
            if row in self.above or not any(row):  # exports joined end to end repeat the header
                continue
            cell = row[self.column] if self.column < len(row) else ""
            if not cell.isalpha():
                yield bare(cell) or ", ".join(filled(row)) + ","
            elif not cell.islower() and headings.is_total(cell, self.sample):
                source.skip_heading(cell)
            else:
                yield cell


def filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def find_table(rows: list[Row], source: Source, names: Row | None = None) -> Table | None:
    """Judge from the first rows. None means that they are just words, several to a line.

    The `names` of the columns are looked for in a header, unless they are given.
    """
    kind = source.kind
    start = 0 if names else _title_rows(rows, kind)
    if not names and _is_header(rows[start], rows[start + 1 :], kind):
        names = rows[start]
        start += 1
    body = rows[start:]
    if not body:
        raise BadInput("bad-list:empty")
    columns = [_column(body, place) for place in range(max(map(len, body)))]
    choices = [place for place, column in enumerate(columns) if _holds_entries(column, kind)]
    if not choices and names:  # the user should hear what is wrong with the column, not the header
        choices = [place for place, column in enumerate(columns) if column][:1]
    if not choices or (not names and _is_grid(body, columns, choices, kind)):
        return None
    place = _chosen_column(choices, columns, (names or []) + [""] * len(columns), source)
    return Table(place, rows[:start], columns[place][:-1])


def _column(rows: list[Row], place: int) -> list[str]:
    return filled([row[place] for row in rows if place < len(row)])


def _holds_entries(cells: list[str], kind: Kind) -> bool:
    return 2 * sum(kind.clean(bare(cell)) is not None for cell in cells) >= max(1, len(cells))


def _lengths(cells: list[str], kind: Kind) -> set[int]:
    return {len(entry) for entry in map(kind.clean, cells) if entry}


def _is_even(cells: list[str], kind: Kind) -> bool:
    """Whether all are entries of one length, as in a list made for the game."""
    return all(map(kind.clean, cells)) and len(_lengths(cells, kind)) == 1


def _title_rows(rows: list[Row], kind: Kind) -> int:
    """How many rows come before the table: those above its header, or short and with no entry."""
    width = len(filled(rows[len(rows) // 2]))
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        is_short = all(len(filled(each)) < len(filled(row)) for each in rows[:place])
        if names_columns(row) and (is_short or not any(map(kind.clean, rows[0]))):
            return place
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        cells = filled(row)
        if len(cells) >= width or (cells and kind.clean(cells[0]) and cells[0].islower()):
            return place
    return 0


def names_columns(row: Row) -> bool:
    """Whether the row reads as a header, by two known names of columns."""
    return sum(_is_name(cell, headings.COLUMNS) for cell in row) >= 2


def _is_name(cell: str, names: frozenset[str]) -> bool:
    return len(cell.split()) <= 3 and headings.is_named(cell, names)


def _is_header(first: Row, below: list[Row], kind: Kind) -> bool:
    cells = filled(first)
    if len(cells) < 2 and not (first[0] == "" and below):  # pandas leaves its index unnamed
        return False
    columns = [(cell.strip(), _column(below, place)) for place, cell in enumerate(first)]
    if any(_NUMBER.fullmatch(cell) and _all_numbers(column) for cell, column in columns):
        return False
    if any(_all_numbers(column) and normalize(cell) not in _NO_VALUE for cell, column in columns):
        return True
    known = sum(_is_name(cell, headings.COLUMNS) for cell in cells)
    if known == len(cells):
        return True
    if not below or _is_even([cell for row in (first, *below) for cell in filled(row)], kind):
        return False
    if any(_is_name(cell, headings.WORD_COLUMNS[0]) for cell in cells) or known > len(cells) / 2:
        return True
    return _looks_unlike_its_columns(columns, kind)


def _all_numbers(cells: list[str]) -> bool:
    values = [cell for cell in cells if normalize(cell) not in _NO_VALUE]
    return bool(values) and all(map(_NUMBER.fullmatch, values))


def _looks_unlike_its_columns(columns: list[tuple[str, list[str]]], kind: Kind) -> bool:
    columns = [(cell, column) for cell, column in columns if len(column) > 1]
    if columns and all(headings.stands_out(cell, column) for cell, column in columns):
        return True
    one_word_over_text = any(
        kind.clean(cell) and not any(map(kind.clean, column)) for cell, column in columns
    )
    odd_length = any(
        len(_lengths(column, kind)) == 1 < len(_lengths([cell, *column], kind))
        for cell, column in columns
    )
    return one_word_over_text and odd_length


def _is_category(column: list[str]) -> bool:
    """A few values, much repeated, such as parts of speech."""
    return len(column) >= 3 and 3 * len(set(column)) <= 2 * len(column)


def _is_grid(body: list[Row], columns: list[list[str]], choices: list[int], kind: Kind) -> bool:
    """Whether rows without a header are only a list of words, wrapped."""
    tokens = [token for column in columns for cell in column for token in cell.split()]
    tokens = [token for token in tokens if not token.endswith(":")]
    if len(body) == 1 or (len(choices) == 1 and _is_even(tokens, kind)):
        return True
    if len(choices) == 1:
        return False
    wordy = [columns[place] for place in choices]
    if any(map(_is_category, wordy)) and not all(map(_is_category, wordy)):
        return False
    if len(_lengths([cell for column in wordy for cell in column], kind)) == 1:
        return True
    if any(map(_all_numbers, columns)):
        return False
    return len(choices) > 2 or len({len(filled(row)) for row in body}) > 1


def _chosen_column(choices: list[int], columns: list[Row], names: Row, source: Source) -> int:
    """Each test narrows the choice, unless it would leave nothing."""

    def narrow(test: Callable[[int], bool]) -> None:
        choices[:] = list(filter(test, choices)) or choices

    narrow(lambda place: not _is_name(names[place], headings.OTHER_COLUMNS))
    best = min(headings.name_rank(names[place]) for place in choices)
    narrow(lambda place: headings.name_rank(names[place]) == best)
    is_named = _is_name(names[choices[0]], headings.COLUMNS)
    if not is_named:
        narrow(lambda place: not _is_category(columns[place]))
        narrow(lambda place: len(columns[place]) > 2 and _is_even(columns[place], source.kind))
    if len(choices) > 1:
        shown = [names[place].strip() or columns[place][0] for place in choices]
        raise BadInput("bad-list:columns", columns=shown)
    if not is_named and sum(not _all_numbers(column) for column in columns if column) > 1:
        source.notices.append(Notice("list-read:column", number=choices[0] + 1))
    return choices[0]
