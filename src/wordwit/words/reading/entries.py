"""What counts as a word, an equation, a phrase or a hint, and how each is spelled."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

from wordwit.errors import BadInput, Notice
from wordwit.words import alphabets
from wordwit.words.alphabets import QUOTES, fold, is_letter, mend_lookalikes, normalize, spell

LENGTHS = range(2, 16)
LONGEST_PHRASE = 100
LONGEST_HINT = 300
MAX_ENTRIES = 1_000_000

# A cell that should hold an entry, and its hint or weight, if any.
Item = tuple[str, str]

_LATIN = re.compile("[a-z]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_EQUATION = re.compile(r"[-+*/0-9]++=[-+*/0-9]+")
_SPACED_OPERATOR = re.compile(r" ?([-+*/=]) ?")
_PUNCTUATION = str.maketrans("", "", " -'.,:!?&0123456789")
_PLAIN_PUNCTUATION = str.maketrans("‐‑‒–—’‘", "-----''")
FOOTNOTE_MARKS = "*†‡¹²³"


@dataclass(frozen=True)
class Kind:
    """A kind of entry. `spell` gives a cell's spelling, or None if it is no such entry."""

    name: str
    spell: Callable[[str], str | None]
    lengths: range = LENGTHS
    has_spaces: bool = False
    # What parts an entry from its hint in any line. A phrase may have a colon and a space.
    hint_mark: str = r":(?=\S)"

    def clean(self, cell: str) -> str | None:
        return self.spell(cell) or self.spell(unwrapped(cell))


def unwrapped(cell: str) -> str:
    """Without the quotes around it, a footnote's mark, or the full stop that ends a list."""
    cell = cell.strip().removesuffix(".").rstrip(FOOTNOTE_MARKS)
    is_quoted = len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES
    return cell.strip(QUOTES + " ") if is_quoted else cell


def _word(cell: str) -> str | None:
    word = normalize(cell)
    if not (word.isalpha() or (word[:1].isalpha() and all(map(is_letter, word)))):
        return None
    if word.isascii() or not _LATIN.search(word):
        return word
    word = mend_lookalikes(word)
    return None if _LATIN.search(word) and _CYRILLIC.search(word) else word


def _equation(cell: str) -> str | None:
    spaced = " ".join(normalize(cell).translate(alphabets.OPERATOR_SPELLINGS).split())
    equation = _SPACED_OPERATOR.sub(r"\1", spaced)
    return equation if _EQUATION.fullmatch(equation) else None


def _phrase(cell: str) -> str | None:
    words = spell(cell).translate(_PLAIN_PUNCTUATION).split()
    phrase = " ".join(map(mend_lookalikes, words)).removesuffix(".").rstrip()
    letters = phrase.translate(_PUNCTUATION)
    return phrase if phrase[:1].isalnum() and letters and all(map(is_letter, letters)) else None


WORDS = Kind("words", _word)
EQUATIONS = Kind("equations", _equation)
PHRASES = Kind("phrases", _phrase, range(1, LONGEST_PHRASE + 1), has_spaces=True)
TAUGHT = replace(PHRASES, hint_mark=r":|\s[-–—]\s")


@dataclass
class Request:
    """What is wanted of the list being read, and what to tell the user about it."""

    kind: Kind
    name: str = ""
    columns: Sequence[str] = ()  # by name or by number; some may be meant for another list
    weighted: bool = False
    length: int | None = None
    is_answered: bool = False  # one of `columns` has named an array or a sheet
    notices: dict[Notice, None] = field(default_factory=dict)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix[1:].lower()

    @property
    def is_sheet(self) -> bool:
        return self.suffix in ("csv", "tsv", "xlsx")

    def asks_for(self, *names: str) -> bool:
        return not set(map(normalize, self.columns)).isdisjoint(map(normalize, filter(None, names)))

    def tell(self, key: str, /, **details: Any) -> None:
        self.notices[Notice(key, **details)] = None


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise BadInput("bad-list:too-many", limit=MAX_ENTRIES)


def collect(items: list[Item], request: Request) -> list[Item]:
    """The entries in order, each once unless it has several weights. Notices count the rest."""
    check_count(len(items))
    kind, alphabet = request.kind, alphabets.telling_letters("".join(cell for cell, _ in items))
    entries: list[Item] = []
    spellings: dict[str, str] = {}  # νόμος and νομός are the same five tiles
    skipped: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for cell, beside in items:
        entry = kind.clean(spell(cell, alphabet) if alphabet else cell)
        if entry is None:
            cause = f"not-{kind.name}"
        elif len(entry) not in kind.lengths:
            cause = "too-long" if kind.has_spaces else "length"
        elif (letters := fold(entry)) in spellings and not request.weighted:
            cause = "repeated"
        else:
            entries.append((spellings.setdefault(letters, entry), beside))
            continue
        skipped[cause] += 1
        examples.setdefault(cause, cell.strip())
    if not entries:
        cause = max(skipped, key=skipped.__getitem__, default="empty")
        raise BadInput(f"bad-list:{cause}", example=examples.get(cause))
    for cause, count in skipped.most_common():
        request.tell(f"list-skipped:{cause}", count=count, example=examples[cause])
    return entries


def hints_from(entries: list[Item]) -> dict[str, str]:
    return {entry: hint for entry, beside in entries if beside and (hint := tidy_hint(beside))}


def tidy_hint(text: str) -> str:
    """On one line, of a bounded length, and safe to print."""
    hint = "".join(filter(str.isprintable, " ".join(text.split()))).strip()
    return hint if len(hint) <= LONGEST_HINT else hint[: LONGEST_HINT - 1] + "…"
