"""What counts as a word, an equation, a phrase, a hint or a weight, and how each is spelled."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordwit.errors import BadInput, Notice
from wordwit.words import alphabets
from wordwit.words.alphabets import QUOTES, fold, is_letter, mend_lookalikes, normalize, spell

LENGTHS = range(2, 16)
LONGEST_PHRASE = 100
LONGEST_HINT = 300
MAX_ENTRIES = 5_000_000

# A cell that should hold an entry, and its hint or weight, if any.
Item = tuple[str, str]

_LATIN = re.compile("[a-z]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_EQUATION = re.compile(r"[-+*/0-9]++=[-+*/0-9]+")
_SPACED_OPERATOR = re.compile(r" ?([-+*/=]) ?")
_PUNCTUATION = str.maketrans("", "", " -'.,:!?&")
_PLAIN_PUNCTUATION = str.maketrans("‐‑‒–—’‘", "-----''")
_DIGIT_GAPS = re.compile(r"[\s_'’%]")


@dataclass(frozen=True)
class Kind:
    """A kind of entry. `spell` gives a cell's spelling, or None if it is no such entry."""

    name: str
    spell: Callable[[str], str | None]
    lengths: range = LENGTHS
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
    spaced = " ".join(normalize(cell).translate(alphabets.OPERATOR_SPELLINGS).split())
    equation = _SPACED_OPERATOR.sub(r"\1", spaced)
    return equation if _EQUATION.fullmatch(equation) else None


def _phrase(cell: str) -> str | None:
    words = spell(cell).translate(_PLAIN_PUNCTUATION).split()
    phrase = " ".join(map(mend_lookalikes, words)).removesuffix(".").rstrip()
    letters = phrase.translate(_PUNCTUATION)
    return phrase if phrase[:1].isalpha() and all(map(is_letter, letters)) else None


WORDS = Kind("words", _word)
EQUATIONS = Kind("equations", _equation)
PHRASES = Kind("phrases", _phrase, range(1, LONGEST_PHRASE + 1), has_spaces=True)


@dataclass
class Source:
    """What is wanted of the list being read, and what has been found out about it."""

    kind: Kind
    name: str = ""
    weighted: bool = False
    length: int | None = None
    columns: Sequence[str] = ()
    alphabet: str = ""  # as much of it as spelling needs
    guesses: list[Item] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    def tell(self, key: str, /, **details: Any) -> None:
        if (notice := Notice(key, **details)) not in self.notices:
            self.notices.append(notice)


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise BadInput("bad-list:too-many", limit=MAX_ENTRIES)


def collect(items: Iterable[Item], source: Source) -> dict[str, str]:
    """The distinct entries in order, each with its hint or weights. Notices count the rest."""
    kind = source.kind
    entries: dict[str, str] = {}
    respelled: dict[str, str] = {}
    skipped: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for number, (cell, beside) in enumerate(items, 1):
        check_count(number)
        entry = kind.clean(spell(cell, source.alphabet) if source.alphabet else cell)
        if entry is None:
            cause = f"not-{kind.name}"
        elif len(entry) not in kind.lengths:
            cause = "too-long" if kind.has_spaces else "length"
        else:
            if (letters := fold(entry)) != entry:  # νόμος and νομός are the same five tiles
                entry = letters if letters in entries else respelled.setdefault(letters, entry)
            if (entry := respelled.get(entry, entry)) not in entries:
                entries[entry] = beside
                continue
            if source.weighted:  # counts of `The` and `the` add up
                entries[entry] += f"\0{beside}"
                continue
            cause = "repeated"
        skipped[cause] += 1
        examples.setdefault(cause, cell.strip())
    if not entries:
        cause = max(skipped, key=skipped.__getitem__, default="empty")
        raise BadInput(f"bad-list:{cause}", example=examples.get(cause))
    for cause, count in skipped.most_common():
        source.tell(f"list-skipped:{cause}", count=count, example=examples[cause])
    return entries


def hints_from(entries: dict[str, str]) -> dict[str, str]:
    return {entry: hint for entry, text in entries.items() if text and (hint := tidy_hint(text))}


def tidy_hint(text: str) -> str:
    """On one line, of a bounded length, and safe to print."""
    hint = "".join(filter(str.isprintable, " ".join(text.split()))).strip()
    return hint if len(hint) <= LONGEST_HINT else hint[: LONGEST_HINT - 1] + "…"


def weights_from(entries: dict[str, str]) -> dict[str, float]:
    numbers = [(word, text) for word, texts in entries.items() for text in texts.split("\0")]
    spelling = _number_spelling([_DIGIT_GAPS.sub("", text) for _, text in numbers])
    weights = dict.fromkeys(entries, 0.0)
    for word, text in numbers:
        if not text.strip():
            raise BadInput("bad-list:no-weight", word=word)
        try:
            weight = float(_DIGIT_GAPS.sub("", text).translate(spelling))
        except ValueError:
            weight = math.nan
        weights[word] += weight
        if weight < 0 or not math.isfinite(weights[word]):
            raise BadInput("bad-list:weight", word=word, text=text.strip())
    if not any(weights.values()):
        raise BadInput("bad-list:zero-weights")
    return weights


def _number_spelling(numbers: list[str]) -> dict[int, str]:
    """1,300 is a count, unless some number can only be read with a decimal comma."""
    commas, dots = (
        all(re.fullmatch(rf"[1-9]\d?\d?(\{mark}\d{{3}})+(\D\d+)?", n) for n in numbers if mark in n)
        for mark in ",."
    )
    if commas and not (dots and any(re.search(r"\..*[.,]", number) for number in numbers)):
        return {ord(","): ""}
    return {ord(","): ".", ord("."): "" if dots else "."}
