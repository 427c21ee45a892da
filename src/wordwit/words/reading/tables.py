"""Finding the column of a table that holds the words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wordwit.errors import BadInput, Notice
from wordwit.words.alphabets import normalize
from wordwit.words.reading import vocabulary
from wordwit.words.reading.columns import (
    Row,
    all_numbers,
    cells_of,
    filled,
    holds_entries,
    is_category,
    is_even,
    lengths,
)
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.headers import is_header, title_rows
from wordwit.words.reading.lines import bare
from wordwit.words.reading.source import Source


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
            if row in self.above:  # exports joined end to end repeat the header
                continue
            cell = row[self.column] if self.column < len(row) else ""
            if not cell.isalpha():
                yield bare(cell) or f"[{', '.join(filled(row))}]"  # no word: to be counted
            elif not cell.islower() and vocabulary.is_total(cell, self.sample):
                source.skip_heading(cell)
            else:
                yield cell


def find_table(rows: list[Row], source: Source, names: Row | None = None) -> Table | None:
    """Judge from the first rows. None means that they are just words, several to a line.

    The `names` of the columns are looked for in a header, unless they are given.
    """
    kind = source.kind
    start = 0 if names else title_rows(rows, kind)
    if not names and is_header(rows[start], rows[start + 1 :], source):
        names = rows[start]
        start += 1
    body = rows[start:]
    if not body:
        raise BadInput("bad-list:empty")
    names = names or []
    columns = [cells_of(body, place) for place in range(max(map(len, [names, *body])))]
    choices = _choices(columns, names, kind)
    if not choices or (not names and _is_grid(body, columns, choices, kind)):
        return None
    place = _chosen_column(choices, columns, names + [""] * len(columns), source)
    return Table(place, rows[:start], columns[place][:-1])


def _choices(columns: list[Row], names: Row, kind: Kind) -> list[int]:
    """The columns that may hold the words. One called `word` does, whatever is in it."""
    named = [n for n, name in enumerate(names) if normalize(name) in vocabulary.WORD_COLUMNS[0]]
    wordy = [n for n, column in enumerate(columns) if holds_entries(column, kind)]
    # With a header but no words, reading any column tells the user what is wrong.
    return [n for n in named if n in wordy] or named[:1] or wordy or ([0] if names else [])


def _is_grid(body: list[Row], columns: list[list[str]], choices: list[int], kind: Kind) -> bool:
    """Whether rows without a header are only a list of words, wrapped."""
    tokens = [token for column in columns for cell in column for token in cell.split()]
    tokens = [token for token in tokens if not token.endswith(":")]
    if len(body) == 1 or (len(choices) == 1 and is_even(tokens, kind)):
        return True
    if len(choices) == 1:
        return False
    wordy = [columns[place] for place in choices]
    if any(map(is_category, wordy)) and not all(map(is_category, wordy)):
        return False
    if len(lengths([cell for column in wordy for cell in column], kind)) == 1:
        return True
    if any(map(all_numbers, columns)):
        return False
    return len(choices) > 2 or len({len(filled(row)) for row in body}) > 1


def _chosen_column(choices: list[int], columns: list[Row], names: Row, source: Source) -> int:
    """Each test narrows the choice, unless it would leave nothing."""

    def narrow(test: Callable[[int], bool]) -> None:
        choices[:] = list(filter(test, choices)) or choices

    narrow(lambda place: not vocabulary.is_name(names[place], vocabulary.OTHER_COLUMNS))
    best = min(vocabulary.name_rank(names[place]) for place in choices)
    narrow(lambda place: vocabulary.name_rank(names[place]) == best)
    is_named = not all(best)
    if not is_named:
        narrow(lambda place: not is_category(columns[place]))
        narrow(lambda place: len(columns[place]) > 2 and is_even(columns[place], source.kind))
    if len(choices) > 1:
        shown = [names[place].strip() or columns[place][0] for place in choices]
        raise BadInput("bad-list:columns", columns=shown)
    has_rivals = sum(not all_numbers(column) for column in columns if column) > 1
    if not is_named and (has_rivals or names[choices[0]]):
        source.notices.append(Notice("list-read:column", number=choices[0] + 1))
    return choices[0]
