"""Lists written as lines: a table, a glossary, or entries with commas or spaces between them."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from statistics import fmean, mode

from wordwit.errors import BadInput
from wordwit.words.reading import names
from wordwit.words.reading.entries import Item, Kind, check_count
from wordwit.words.reading.tables import LINE_SAMPLE, SAMPLE_ROWS, Column, Row, Table, bare, filled

Cut = Callable[[list[str]], Iterator[Row]]

# A header may start with a column named #, a row with a puzzle's number or an empty cell.
_COMMENT = re.compile(r"""\s*("?#(?!\d|"?[,;\t]\S)|//|--\s|;+\s[^;]*$|/\*.*\*/\s*$|"?sep=."?$)""")
_NOTHING = re.compile(r'(?:[\s,;]|"")*+|[-=*_~+|:\s]{3,}')
_SEPARATORS = ",;\t|"
_GLOSS = re.compile(r":|\s[-–—]\s|(?<!\d)=")
_WIDE_GAP = re.compile(r"\s\s+")
_GAP = re.compile(r"(?:[,;:()]*+\s++(?:[-–—|]\s)?)++\(?|:(?=[^\W\d])|\)$")
_LAST_GAP = re.compile(r"\s(?=\S+$)")  # after a date of any number of words
_WORD_AND_NUMBERS = re.compile(r"[\d\W]++(?<=\s)[^\W\d]++[\d\W]*+|[^\W\d]++\s[\d\W]++")
_LABEL = re.compile(r"^[^\W\d][\w ]{0,60}:\s")
_PAIR = r"[^\W\d]++[ :=]++[\d.]++(?:[,;] *|\s++|$)"
_PAIRS = re.compile(rf"\s*(?:(?:{_PAIR})++$|(?:{_PAIR}){{60}})")
_PROSE = re.compile(r"[^\d,;\t]+(?:[,;] [^\d,;\t]+){2,}[,;]?")
_FIELD = re.compile(r"^([- \t]*+)(\w++): ++(\S.*)", re.MULTILINE)


def table(text: str, kind: Kind) -> Table:
    """Cut into columns where most lines have them. Otherwise each line is a row's only cell."""
    if sum(name in names.ENTRIES for _, name, _ in _FIELD.findall(text[:LINE_SAMPLE])) > 1:
        return _yaml_records(text)
    if _PAIRS.match(text[:LINE_SAMPLE]):  # shame 5000, shade 1
        text = re.sub(r"(?<=\d)[,;] *(?=[^\W\d])", "\n", text)
    lines = [
        line if line.isalpha() or not _NOTHING.fullmatch(line) else ""
        for line in text.split("\n")
        if line.isalpha() or not _COMMENT.match(line)
    ]
    sample = list(islice(filter(None, lines), SAMPLE_ROWS))
    if _are_labelled_lists(sample, kind):
        return Table([[_LABEL.sub("", line)] for line in lines], is_typed=True)
    if not (cut := _best_cut(sample, kind)):
        return Table([[line] for line in lines], is_typed=True)
    rows = list(cut(lines))
    is_glossary = cut is _glossary_rows and Column.all_of(rows, kind)[0].holds_entries()
    return Table(rows, header=("word", "") if is_glossary else (), is_typed=True)


def _yaml_records(text: str) -> Table:
    """Records with a field to a line. Each starts with a dash, or with a field of the last."""
    records: list[dict[str, str]] = []
    for indent, name, value in _FIELD.findall(text):
        if not records or "-" in indent or name in records[-1]:
            records.append({})
        records[-1][name] = value.strip().strip("\"'")
    return Table.of_records([each for each in records if not names.ENTRIES.isdisjoint(each)])


def _best_cut(lines: list[str], kind: Kind) -> Cut | None:
    """The cut that gives a column most entries. Of equals, the one that comes first in a line."""
    if not lines or max(map(len, lines)) > 10 * LINE_SAMPLE:  # no table has rows so long
        return None
    if all(map(_PROSE.fullmatch, lines)) and not names.are_columns(lines[0].split()):
        return None
    cuts: dict[Cut, int] = {partial(_csv_rows, mark): 1 + (mark == "\t") for mark in _SEPARATORS}
    cuts[_glossary_rows] = 1
    cuts |= {partial(_split_rows, *gap): 0 for gap in _gaps(lines, kind)}

    def merit(cut: Cut) -> tuple[float, ...]:
        rows: list[Row] = []
        with suppress(BadInput):  # a sample may end inside a quoted cell
            rows.extend(cut(lines))
        has_header = cuts[cut] and any(map(names.are_columns, rows[:3]))
        if 2 * sum(len(row) > 1 for row in rows) <= len(rows) and not has_header:
            return ()
        rows = rows[len(rows) // 4 :]  # titles are laid out otherwise
        best = max(Column.all_of(rows, kind), key=lambda column: len(set(column.entries)))
        share = round(len(set(best.entries)) / len(rows), 1)
        first_cell = fmean(len(row[0]) for row in rows if row)
        return share, best.is_even() and not kind.has_spaces, cuts[cut], -first_cell

    best = max(cuts, key=merit)
    return best if merit(best) else None


def _gaps(lines: list[str], kind: Kind) -> list[tuple[re.Pattern[str], int]]:
    """The spaces that may part columns, and how many times. They do under names or by numbers."""
    if names.are_columns(lines[0].split()):
        return [(_GAP, 0)]
    if 2 * sum(bool(re.search(r"\d", bare(line))) for line in lines) <= len(lines):
        return []
    # Counts or dates beside words, unlike a few phrases such as route 66.
    is_long = len(lines) > 10 or 2 * len(re.findall(r"\d{3,}", " ".join(lines))) > len(lines)
    is_tallied = is_long and all(map(_WORD_AND_NUMBERS.fullmatch, lines[1:]))
    if not is_tallied and (kind.has_spaces or Column(lines, kind).holds_entries()):
        is_numbered = lines[0].startswith("1 ")  # unlike 12 Angry Men
        return [(_GAP, 1) if is_numbered else (_WIDE_GAP, 0)]
    return [(_GAP, 0), (_LAST_GAP, 0)]


def _are_labelled_lists(lines: list[str], kind: Kind) -> bool:
    """Lines such as `birds: crane, robin, owl`, unlike `crane: a tall bird`."""
    lists = [_LABEL.sub("", line) for line in lines if _LABEL.match(line)]
    pieces, words = _pieces(",".join(lists)), " ".join(lists).replace(",", " ").split()
    if 2 * len(lists) <= len(lines) or len(words) <= len(lists):
        return False
    is_section = names.SECTION.fullmatch(lines[0].partition(":")[0])
    is_short = len(pieces) > 2 * len(lists) and len(words) < 1.5 * len(pieces)
    return bool(is_section) or is_short or Column(words, kind).is_even()


def _glossary_rows(lines: list[str]) -> Iterator[Row]:
    return _split_rows(_GLOSS, 1, lines)


def _split_rows(pattern: re.Pattern[str], most: int, lines: list[str]) -> Iterator[Row]:
    return (pattern.split(bare(line), most) for line in lines)


def _csv_rows(delimiter: str, lines: list[str]) -> Iterator[Row]:
    """A quote left open would swallow the rows below it, so it is refused."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield next(reader)
        except csv.Error:
            if reader.line_num > start + 1:
                raise BadInput("bad-list:quote", text=lines[start]) from None
            yield lines[start].split(delimiter)


def line_items(lines: list[str], kind: Kind) -> Iterator[Item]:
    """The entries of lines without columns, which may hold several each."""
    heads = [line[:LINE_SAMPLE] for line in lines[:SAMPLE_ROWS]]
    if kind.has_spaces:  # the commas of a hint part no entries
        heads = [re.split(kind.hint_mark, line)[0] for line in heads]
    sample = [piece for line in heads for piece in _pieces(line)]
    sizes, count = [len(piece.split()) for piece in sample], len(lines[:SAMPLE_ROWS])
    singles = sizes.count(1)
    # A comma may belong to a phrase: easy come, easy go.
    commas = len(sizes) > 2 * count or 2 * singles > len(sizes) >= 1.5 * count
    spaces = 2 * singles < len(sizes) or sum(sizes) > 2 * len(sizes)
    usual = mode([*map(len, Column(sample, kind).entries), 0])
    check_count(max(map("".join(lines).count, _SEPARATORS + " " * (not kind.has_spaces))))

    def cells(line: str) -> Iterator[str]:
        if kind.has_spaces and not commas:
            yield line.strip(_SEPARATORS + " ")
            return
        for piece in _pieces(_LABEL.sub("", line)):
            # Among single words, `ice cream` is a phrase to skip, but `crane slate` is two words.
            words = [piece] if kind.has_spaces or kind.clean(piece) else piece.split()
            is_run = spaces or all(len(kind.clean(word) or "") == usual for word in words)
            yield from words if is_run else [piece]

    for line in lines:
        for cell in (line,) if line.isalpha() else cells(line):
            hinted = kind.has_spaces and re.fullmatch(
                rf"([^:]*?[^:\d])(?:{kind.hint_mark})(.+)", cell
            )
            yield (hinted[1], hinted[2]) if hinted else (cell, "")


def _pieces(line: str) -> list[str]:
    return filled(re.split(f"[{_SEPARATORS}]", line))
