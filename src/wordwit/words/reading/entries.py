"""What counts as a word, an equation or a theme's phrase, and how each is spelled."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordwit.errors import BadInput, Notice
from wordwit.words.alphabets import (
    OPERATOR_SPELLINGS,
    QUOTES,
    is_letter,
    mend_lookalikes,
    normalize,
)
from wordwit.words.reading.files import MAX_ENTRIES, check_count

LENGTHS = range(2, 16)

_LATIN = re.compile("[a-z]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_EQUATION = re.compile(r"[-+*/0-9]++=[-+*/0-9]+")
_SPACED_OPERATOR = re.compile(r" ?([-+*/=]) ?")
_PUNCTUATION = str.maketrans("", "", " -'.,:!?&")
_PLAIN_PUNCTUATION = str.maketrans("‐‑‒–—’‘", "-----''")
_KEPT_FOR_DISPLAY = re.compile("([ёς])[\u0300\u0301]?")


@dataclass(frozen=True)
class Kind:
    """A kind of entry. `spell` gives a cell's spelling, or None if it is no such entry."""

    name: str
    spell: Callable[[str], str | None]
    has_spaces: bool = False

    def clean(self, cell: str) -> str | None:
        return self.spell(cell) or self.spell(unwrapped(cell))


def unwrapped(cell: str) -> str:
    """Without the quotes around it, or the full stop that ends a list."""
    cell = cell.strip().removesuffix(".")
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
    spaced = " ".join(normalize(cell).translate(OPERATOR_SPELLINGS).split())
    equation = _SPACED_OPERATOR.sub(r"\1", spaced)
    return equation if _EQUATION.fullmatch(equation) else None


def _phrase(cell: str) -> str | None:
    words = unicodedata.normalize("NFC", cell.lower()).translate(_PLAIN_PUNCTUATION).split()
    phrase = " ".join(filter(None, map(_for_display, words))).removesuffix(".").rstrip()
    letters = phrase.translate(_PUNCTUATION)
    return phrase if phrase[:1].isalpha() and all(map(is_letter, letters)) else None


def _for_display(word: str) -> str:
    parts = _KEPT_FOR_DISPLAY.split(word)
    parts[::2] = map(normalize, parts[::2])
    return mend_lookalikes("".join(parts))


WORDS = Kind("words", _word)
EQUATIONS = Kind("equations", _equation)
PHRASES = Kind("phrases", _phrase, has_spaces=True)


def collect(cells: Iterable[str], kind: Kind, notices: list[Notice]) -> tuple[str, ...]:
    """The distinct entries in order. A notice counts the cells skipped for each cause."""
    entries: dict[str, str] = {}
    skipped: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for number, cell in enumerate(cells, 1):
        if number > MAX_ENTRIES:
            check_count(number)
        entry = kind.clean(cell)
        if entry is None:
            cause = f"not-{kind.name}"
        elif not kind.has_spaces and len(entry) not in LENGTHS:
            cause = "length"
        elif (key := normalize(entry) if kind.has_spaces else entry) in entries:
            cause = "repeated"
        else:
            entries[key] = entry
            continue
        skipped[cause] += 1
        examples.setdefault(cause, cell.strip())
    if not entries:
        cause = max(skipped, key=skipped.__getitem__, default="empty")
        raise BadInput(f"bad-list:{cause}", example=examples.get(cause))
    for cause, count in skipped.most_common():
        notices.append(Notice(f"list-skipped:{cause}", count=count, example=examples[cause]))
    return tuple(entries.values())
