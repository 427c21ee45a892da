"""Telling titles, headers and footnotes from the entries, which can look just the same."""

from itertools import groupby
from pathlib import PurePath

from wordwit.words.alphabets import normalize
from wordwit.words.reading import names
from wordwit.words.reading.entries import FOOTNOTE_MARKS, Request, unwrapped
from wordwit.words.reading.names import is_named
from wordwit.words.reading.tables import (
    BULLET,
    LINE_SAMPLE,
    NUMBER,
    SAMPLE_ROWS,
    Column,
    Row,
    Table,
    bare,
    filled,
)

_MOST_HEADINGS = 8


def header_and_body(table: Table, request: Request) -> tuple[Row, list[Row]]:
    """The columns' names, if there are any, and the filled rows that are no kind of heading."""
    for row in table.rows:
        row[:] = map(str.strip, row)
    rows = list(filter(any, table.rows))
    count = _count_headings(table.rows, request) if table.headings is None else table.headings
    above, body = rows[:count], rows[count:]
    for row in above:
        request.tell("list-skipped:heading", text=", ".join(filled(row)))
    is_header = above and (any(above[-1][1:]) or not any(any(row[1:]) for row in body[:9]))
    header = list(table.header) or (above[-1] if is_header else [])
    if table.headings != 0 and (notes := _notes(body, header) | _titles(table.rows)):
        skipped = [row for row in body if tuple(row) in notes]
        body = [row for row in body if tuple(row) not in notes]
        if skipped:
            request.tell("list-skipped:notes", count=len(skipped), example=filled(skipped[0]))
    return header, body


def _count_headings(rows: list[Row], request: Request) -> int:
    """The most rows at the top that are all headings, or are narrower than the last of them."""
    places = [place for place, row in enumerate(rows[:SAMPLE_ROWS]) if any(row)]
    sample = [rows[place] for place in places]
    gaps = [place + 1 not in places for place in places[:-1]]
    apart = [gap and sum(gaps) <= max(1, len(gaps) / 2) for gap in gaps] + [False]
    most = min(_MOST_HEADINGS, (len(sample) + 1) // 2)
    most = next((at + 1 for at, row in enumerate(sample[:8]) if names.are_columns(row)), most)
    for count in range(most, 0, -1):
        if all(
            len(filled(row)) < len(filled(sample[count - 1]))
            or _is_heading(row, sample[count:], apart[at], request)
            for at, row in enumerate(sample[:count])
        ):
            return count
    first = filled(sample[0]) if sample[1:] else []
    if request.columns and first[1:] and all(cell[0].isupper() for cell in first):
        return 1  # the user says that it is a table, so this is most likely its header
    below = [filled(row)[0] for row in sample[1:]]
    if first and (first[0] in names.ENTRIES or _has_own_capitals(first[0], below)):
        request.tell("list-read:first-line", text=first[0])
    return 0


def _is_heading(row: Row, body: list[Row], is_apart: bool, request: Request) -> bool:
    """Some signs leave no doubt. Of the others, no one is enough to drop a good entry."""
    cells = [bare(cell[:LINE_SAMPLE]) or cell for cell in filled(row)]
    columns = [each for each in Column.all_of(body, request.kind, row) if each.name and each.cells]
    over_numbers = [column.name for column in columns if column.is_numbers()]
    if cells[1:] and any(map(NUMBER.fullmatch, over_numbers)):
        return False
    known = sum(is_named(cell, names.COLUMNS) or cell == "#" for cell in cells)
    named = any(is_named(cell, names.TITLES) for cell in cells) or 2 * known > len(cells)
    # Unlike the first row of a wrapped list, or of a glossary.
    is_header = len(set(map(len, cells))) > 1 and all(map(str.isalpha, cells))
    if (
        request.asks_for(*cells)
        or (len(row) > 1 and known == len(cells))
        or (named and (request.is_sheet or is_header))
        or all(map(names.SECTION.fullmatch, cells))
        or any(name.isalpha() and name.lower() not in ("na", "none") for name in over_numbers)
    ):
        return True
    is_file_name = normalize(cells[0]) == normalize(PurePath(request.name).stem)
    odd = is_file_name + sum(_is_odd(column, named) for column in columns)
    capitals = [_has_own_capitals(column.name, column.cells) for column in columns]
    signs = named + odd + any(capitals[:1]) + (len(capitals) > 1 and all(capitals))
    is_first_cell = request.is_sheet and bool(request.kind.clean(cells[0]))
    return signs + (is_apart or is_first_cell) > 1


def _is_odd(column: Column, named: bool) -> bool:
    """Whether its name is unlike its cells: no entry, or one of another length."""
    entries = column.entries
    if (name := column.kind.clean(column.name)) is None or not entries:
        return (name is None) == column.holds_entries()
    if column.kind.has_spaces:
        longest = max(entry.count(" ") for entry in entries)
        return name.count(" ") > longest + 1 or name in names.COLUMNS
    is_telling = named or (column.is_even() and len(entries) > 2)
    breaks_order = entries[5:] and name > entries[0] and entries == sorted(entries)
    return bool(breaks_order) or (is_telling and len(name) not in map(len, entries))


def _notes(body: list[Row], header: Row) -> set[tuple[str, ...]]:
    """The header again, sections' names, footnotes, a total, and the lines between bullets."""
    notes = {tuple(header)} if header[1:] else set()
    firsts = ((row[0] or filled(row)[0], row) for row in body)
    marked = [(cell, tuple(row)) for cell, row in firsts if not cell.isalpha()]
    notes |= {row for _, row in marked if all(map(names.SECTION.fullmatch, filled(row)))}
    if any(cell[-1] in FOOTNOTE_MARKS and cell[0] not in FOOTNOTE_MARKS for cell, _ in marked):
        notes |= {row for cell, row in marked if cell[0] in FOOTNOTE_MARKS}
    if 2 * sum(bool(BULLET.match(cell)) for cell, _ in marked) > len(body):
        notes |= {tuple(row) for row in body if row[0][:1].isalpha()}
    if header[1:] and body and body[-1][0] in names.TOTALS:
        notes.add(tuple(body[-1]))
    return notes


def _titles(rows: list[Row]) -> set[tuple[str, ...]]:
    """The first rows of several blocks, if they alone have capitals."""
    blocks = [list(block) for is_filled, block in groupby(rows, any) if is_filled]
    others = [row[0] for block in blocks[:SAMPLE_ROWS] for row in block[1:SAMPLE_ROWS]]
    if blocks[1:] and all(block[1:] and _has_own_capitals(block[0][0], others) for block in blocks):
        return {tuple(block[0]) for block in blocks}
    return set()


def _has_own_capitals(cell: str, others: list[str]) -> bool:
    cell, others = unwrapped(cell), list(map(unwrapped, others))
    if cell.isupper() and not any(other.isupper() for other in others):
        return True
    return cell[:1].isupper() and not any(other[:1].isupper() for other in others)
