"""Telling titles, headers and footnotes from the entries, which can look just the same."""

import re
from itertools import islice, takewhile
from pathlib import PurePath

from wordwit.words.alphabets import normalize
from wordwit.words.reading import names
from wordwit.words.reading.entries import FOOTNOTE_MARKS, Request, unwrapped
from wordwit.words.reading.lines import BULLET, LINE_SAMPLE, bare, names_columns
from wordwit.words.reading.names import is_named
from wordwit.words.reading.tables import NUMBER, SAMPLE_ROWS, Column, Row, Table, filled
from wordwit.words.reading.weights import is_gap

_MOST_HEADINGS = 8
_TOTALS = {"total", "totals", "sum", "итого", "всего", "общо"}


def header_and_body(table: Table, request: Request) -> tuple[Row, list[Row]]:
    """The columns' names, if there are any, and the filled rows that are no kind of heading."""
    rows: list[Row] = []
    gaps: set[int] = set()  # the rows that have one above them
    for row in table.rows:
        if any(map(str.strip, row)):
            rows.append(row)
        elif rows:
            gaps.add(len(rows))
    gaps.discard(len(rows))
    count = _count_headings(rows, gaps, request) if table.headings is None else table.headings
    above, body = rows[:count], rows[count:]
    if table.headings is None or request.is_sheet:
        others = _other_headings(rows, count, gaps)
        for row in above:
            request.tell("list-skipped:heading", text=", ".join(filled(row)))
        if others:
            example = ", ".join(filled(rows[min(others)]))
            request.tell("list-skipped:notes", count=len(others), example=example)
        body = [row for place, row in enumerate(body, count) if place not in others]
    is_header = above and (any(above[-1][1:]) or not any(any(row[1:]) for row in body[:9]))
    return list(table.header) or (above[-1] if is_header else []), body


def _count_headings(rows: list[Row], gaps: set[int], request: Request) -> int:
    """No one sign is enough to drop a row that would make a good entry: a heading shows two."""
    sample = [[bare(cell[:LINE_SAMPLE]) for cell in row] for row in rows[:SAMPLE_ROWS]]
    top = sample[:_MOST_HEADINGS]
    latest = min(len(top), (len(rows) + 1) // 2) - 1
    header = next((at for at, row in enumerate(top) if names_columns(row)), latest)
    apart = gaps if len(gaps) <= max(1, (len(rows) - 1) / 2) else set()  # or all are spaced out
    for last in range(header, -1, -1):
        if all(
            len(filled(top[place])) < len(filled(top[last]))
            or _signs(top[place], sample[last + 1 :], request) + (place + 1 in apart) > 1
            for place in range(last + 1)
        ):
            return last + 1
    if len(rows) > 1 and (first := filled(top[0])) and request.kind.clean(first[0]):
        if request.columns and len(first) > 1 and all(cell[0].isupper() for cell in first):
            return 1  # a table by the user's word, so most likely with a header
        below = [cell for row in sample[1:] for cell in filled(row)[:1]]
        if normalize(first[0]) in names.ENTRIES or _has_own_capitals(first[0], below):
            request.tell("list-read:first-line", text=first[0])
    return 0


def _signs(row: Row, body: list[Row], request: Request) -> int:
    """The signs that the row is a heading. One that leaves no doubt counts for two."""
    kind, cells, is_sheet = request.kind, filled(row), request.is_sheet
    columns = [column for column in Column.all_of(body, kind, row) if column.name and column.cells]
    over_numbers = [column.name for column in columns if column.is_numbers()]
    if not cells or (len(cells) > 1 and any(map(NUMBER.fullmatch, over_numbers))):
        return -1
    known = sum(is_named(cell, names.COLUMNS) or cell == "#" for cell in cells)
    named = any(is_named(cell, names.TITLES) for cell in cells) or 2 * known > len(cells)
    # Unlike the first row of a wrapped list, or of a glossary.
    is_header = len(set(map(len, cells))) > 1 and all(map(str.isalpha, cells))
    if (
        (len(row) > 1 and (known == len(cells) or (known > 2 and not body)))
        or (named and (is_sheet or is_header))
        or all(map(names.SECTION.fullmatch, cells))
        or any(map(_could_be_name, over_numbers))
        or request.asks_for(*cells)
    ):
        return 2
    if not body:
        return 0
    odd = sum(_is_odd(column, named) for column in columns) or not any(map(kind.clean, cells))
    odd += normalize(cells[0]).rstrip("s") == PurePath(request.name).stem.lower().rstrip("s")
    capitals = sum(takewhile(bool, (_has_own_capitals(each.name, each.cells) for each in columns)))
    return named + odd + capitals + (is_sheet and odd + capitals > 0)


def _is_odd(column: Column, named: bool) -> bool:
    """Whether its name is unlike its cells: no entry, or one of another length."""
    kind, entries = column.kind, column.entries
    if (name := kind.clean(column.name)) is None or not entries:
        return (name is None) == column.holds_entries()
    if kind.has_spaces:
        return (
            name.count(" ") > max(entry.count(" ") for entry in entries) + 1
            or name in names.COLUMNS
        )
    breaks_order = len(entries) > 5 and name > entries[0] and entries == sorted(entries)
    is_telling = named or (column.is_even() and len(entries) > 1)
    return breaks_order or (is_telling and len(name) not in map(len, entries))


def _other_headings(rows: list[Row], start: int, gaps: set[int]) -> set[int]:
    """The places of sections' titles, repeated headers, footnotes and a row of totals."""
    firsts = {at: next(filter(None, map(str.strip, rows[at]))) for at in range(start, len(rows))}
    marked = {at: cell for at, cell in firsts.items() if not cell.isalpha()}
    found = {at for at in marked if all(map(names.SECTION.fullmatch, filled(rows[at])))}
    found |= {at for at in firsts if start and len(rows[at]) > 1 and rows[at] == rows[start - 1]}
    notes = {at for at, cell in marked.items() if cell[0] in FOOTNOTE_MARKS}
    if any(cell[-1] in FOOTNOTE_MARKS for at, cell in marked.items() if at not in notes):
        found |= notes
    items = {at for at, cell in marked.items() if BULLET.match(cell)} - found
    if 2 * len(items) > len(firsts):
        found |= {at for at in firsts.keys() - items if not firsts[at][0].isdigit()}
    titles = {at for at in gaps & firsts.keys() if at + 1 not in gaps and at + 1 in firsts}
    totals = {at for at in firsts.keys() & {len(rows) - 1} if firsts[at].lower() in _TOTALS}
    for some in filter(None, (titles and titles | {0}, totals)):
        rest = [bare(cell) for at, cell in islice(firsts.items(), SAMPLE_ROWS) if at not in some]
        if rest and all(_has_own_capitals(filled(rows[at])[0], rest) for at in some):
            found |= some & firsts.keys()
    return found


def _has_own_capitals(cell: str, others: list[str]) -> bool:
    cell, others = unwrapped(cell), list(map(unwrapped, others))
    if cell.isupper() and not any(other.isupper() for other in others):
        return True
    return cell[:1].isupper() and not any(other[:1].isupper() for other in others)


def _could_be_name(cell: str) -> bool:
    """Not a missing number, nor a spoiled one such as `about 12` or `#DIV/0!`."""
    return cell[:1].isalpha() and not is_gap(cell) and not re.search(r"\s\d", cell)
