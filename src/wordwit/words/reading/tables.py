"""What every format becomes: tables of cells. A file may hold several, as arrays or sheets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, filterfalse, zip_longest
from typing import NamedTuple, Self

from wordwit.errors import BadInput
from wordwit.words.reading import names
from wordwit.words.reading.entries import Kind, Request
from wordwit.words.reading.weights import is_gap

Row = list[str]

# A list's shape is judged from its start.
SAMPLE_ROWS = 200
# One line may hold the whole list, and its start is enough to judge by.
LINE_SAMPLE = 2000
BULLET = re.compile(r"\s*([-+*•–—]\s+(\[[ xX]\] )?|\[[ xX]\] |\d+[.)](\s+|(?=[^\W\d])))")
_TRAILING_COMMENT = re.compile(r"\s(#(?!\d)|//)")
NUMBER = re.compile(r"\s*[-+(#.]?\d[-+\d\s.,:/%eE)_']*")


class Table(NamedTuple):
    rows: list[Row]  # an empty one stands for a gap
    name: str = ""
    headings: int | None = None  # how many rows they take, where the format tells
    header: Sequence[str] = ()  # the columns' names, unless a heading gives them
    is_typed: bool = False  # as lines of text, each of which may hold several entries
    is_object: bool = False  # from words to their details

    @classmethod
    def of_records(cls, records: list[dict[str, str]], name: str = "") -> Self:
        fields = list(dict.fromkeys(chain.from_iterable(records[:SAMPLE_ROWS])))
        rows = [[record.get(field, "") for field in fields] for record in records]
        return cls(rows, name, headings=0, header=fields)

    def is_called(self, known: frozenset[str]) -> bool:
        """`Hard Words` beside `Films` is a caption, which says nothing of what it is for."""
        return " " not in self.name and names.is_named(self.name, known)


@dataclass(eq=False)
class Column:
    """The filled cells of a sample."""

    cells: list[str]
    kind: Kind
    name: str = ""
    place: int = 0

    @classmethod
    def all_of(cls, rows: list[Row], kind: Kind, header: Iterable[str] = ()) -> list[Self]:
        columns = enumerate(zip_longest(header, *rows[:SAMPLE_ROWS], fillvalue=""))
        starts = ((at, [bare(cell[:LINE_SAMPLE]) for cell in cells]) for at, cells in columns)
        return [cls(filled(cells), kind, name, place) for place, (name, *cells) in starts]

    @cached_property
    def entries(self) -> list[str]:
        cells = filterfalse(names.SECTION.fullmatch, self.cells)
        return list(filter(None, map(self.kind.clean, cells)))

    def holds_entries(self) -> bool:
        return 2 * len(self.entries) >= max(1, len(self.cells))

    def is_even(self) -> bool:
        """Whether all are entries of one length, as in a list made for the game."""
        return len(self.entries) == len(self.cells) and len(set(map(len, self.entries))) == 1

    def is_category(self) -> bool:
        """A few values, much repeated, such as parts of speech."""
        return len(self.cells) > 1 and 3 * len(set(self.cells)) <= 2 * len(self.cells)

    def is_numbers(self) -> bool:
        values = [cell for cell in self.cells if not is_gap(cell)]
        return 2 * len(list(filter(NUMBER.fullmatch, values))) > len(values)


def bare(cell: str) -> str:
    """Without its bullet or number, and without a comment at its end."""
    if cell.isalpha():
        return cell
    start = bullet.end() if (bullet := BULLET.match(cell)) else 0
    return _TRAILING_COMMENT.split(cell[start:], 1)[0].strip()


def filled(cells: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def chosen_tables(tables: list[Table], request: Request) -> tuple[list[Table], list[Table]]:
    """The tables of entries, and those of mere guesses. All count, unless names set some apart."""
    if not tables:
        raise BadInput("bad-list:empty")
    chosen = [each for each in tables if request.asks_for(each.name, *each.name.split("."))]
    request.is_answered = bool(chosen)
    guesses = [
        each for each in tables if each.is_called(names.GUESSES) > each.is_called(names.SECRETS)
    ]
    others = [each for each in tables if each not in guesses and not each.is_called(names.UNWANTED)]
    named = [each for each in others if each.is_called(names.ENTRIES | names.SECRETS)]
    chosen = chosen or named or others or guesses or tables
    guesses = [each for each in guesses if each not in chosen]
    for key, some in (
        ("list-read:merged", chosen if len(chosen) > 1 else []),
        ("list-read:guesses", guesses),
        ("list-skipped:lists", [each for each in tables if each not in chosen + guesses]),
    ):
        if some:
            request.tell(
                key,
                names=list(dict.fromkeys(each.name.split(".")[-1] or "[…]" for each in some))[:20],
            )
    return chosen, guesses
