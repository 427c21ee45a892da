"""What the cells of a column have in common."""

import re

from wordwit.words.alphabets import normalize
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.lines import bare

Row = list[str]

_NUMBER = re.compile(r"\s*[-+(]?\d[-+\d\s.,:/%eE)]*")
_NO_VALUE = {"", "-", "?", "n/a", "na", "nan", "inf", "infinity", "null", "none"}


def filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def cells_of(rows: list[Row], place: int) -> list[str]:
    return filled([row[place] for row in rows if place < len(row)])


def holds_entries(cells: list[str], kind: Kind) -> bool:
    return 2 * sum(kind.clean(bare(cell)) is not None for cell in cells) >= max(1, len(cells))


def lengths(cells: list[str], kind: Kind) -> set[int]:
    return {len(entry) for entry in map(kind.clean, cells) if entry}


def is_even(cells: list[str], kind: Kind) -> bool:
    """Whether all are entries of one length, as in a list made for the game."""
    return all(map(kind.clean, cells)) and len(lengths(cells, kind)) == 1


def is_category(cells: list[str]) -> bool:
    """A few values, much repeated, such as parts of speech."""
    return len(cells) >= 3 and 3 * len(set(cells)) <= 2 * len(cells)


def has_value(cell: str) -> bool:
    return normalize(cell) not in _NO_VALUE


def all_numbers(cells: list[str]) -> bool:
    values = list(filter(has_value, cells))
    return bool(values) and all(map(_NUMBER.fullmatch, values))
