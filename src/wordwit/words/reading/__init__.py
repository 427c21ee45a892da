"""Word lists, themes and weights, however people saved them. docs/word-lists.md has the rules.

`files` gets the text. `programs`, `hunspell` or `lines` cuts it into rows, in which `headings` and
`tables` find the cells that should hold entries. `entries` spells those and counts the rest.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from wordwit.errors import BadInput, Notice
from wordwit.words.alphabets import telling_letters
from wordwit.words.reading import hunspell
from wordwit.words.reading.entries import (
    EQUATIONS,
    LENGTHS,
    PHRASES,
    WORDS,
    Item,
    Source,
    collect,
    hints_from,
    weights_from,
)
from wordwit.words.reading.files import decoded as decoded
from wordwit.words.reading.files import read_text
from wordwit.words.reading.lines import line_items, tidied
from wordwit.words.reading.programs import program_items

_MARKUP = re.compile(r"\s*<[?!a-zA-Z][^>]*>\s*<")
_PACKED = re.compile(rf"\s*[^\W\d_]{{{LENGTHS.stop}}}")


@dataclass(frozen=True)
class ListText:
    """What a file would hold, typed or pasted."""

    text: str


# A file's path, its text, or the entries themselves, which may map to hints or weights.
AnyList = str | PathLike[str] | ListText | Iterable[str]


@dataclass(frozen=True)
class Reading:
    """A list's entries, in its order and each once, and what to tell the user about the rest.

    `guesses` are the words that the file itself marks as legal, but not as secrets.
    """

    entries: tuple[str, ...]
    notices: tuple[Notice, ...]
    guesses: tuple[str, ...]
    hints: dict[str, str]
    weights: dict[str, float]


def read_words(
    given: AnyList,
    *,
    equations: bool = False,
    length: int | None = None,
    name: str = "list",
    columns: Sequence[str] = (),
) -> Reading:
    """Normalised words of 2 to 15 letters, or what look like equations, true or not.

    `length` is for cutting words that run together. Notices call a list that is no file by `name`.
    """
    return _read(
        given, Source(EQUATIONS if equations else WORDS, name, length=length, columns=columns)
    )


def read_theme(given: AnyList, *, name: str = "theme", columns: Sequence[str] = ()) -> Reading:
    """Words and phrases in lower case, with their spaces, hyphens and ё, and any hints."""
    return _read(given, Source(PHRASES, name, columns=columns))


def read_weights(
    given: AnyList, *, equations: bool = False, name: str = "weights", columns: Sequence[str] = ()
) -> Reading:
    """A finite number for each word: none is negative, and some are positive."""
    return _read(
        given, Source(EQUATIONS if equations else WORDS, name, weighted=True, columns=columns)
    )


def _read(given: AnyList, source: Source) -> Reading:
    if isinstance(given, str | PathLike):
        source.name = str(given)
    try:
        entries = collect(_items(given, source), source)
        guesses = collect(source.guesses, source) if source.guesses else {}
        weights = weights_from(entries) if source.weighted else {}
    except BadInput as error:
        error.details["file"] = source.name
        raise
    hints = hints_from(entries) if source.kind is PHRASES else {}
    notices = (Notice(each.key, file=source.name, **each.details) for each in source.notices)
    return Reading(tuple(entries), tuple(notices), tuple(guesses), hints, weights)


def _items(given: AnyList, source: Source) -> Iterable[Item]:
    affixes = None
    if isinstance(given, str | PathLike):
        affixes = hunspell.affixes_beside(Path(given))
        text = read_text(Path(given), source.notices, affixes.encoding if affixes else None)
    elif isinstance(given, ListText):
        text = given.text
    else:
        pairs = given.items() if isinstance(given, Mapping) else ((word, "") for word in given)
        items = [(str(word), str(beside)) for word, beside in pairs]
        source.alphabet = telling_letters("".join(word for word, _ in items))
        return items

    if _MARKUP.match(text):
        raise BadInput("bad-list:markup")
    text = tidied(text)
    source.alphabet = telling_letters(text)
    if source.kind is not EQUATIONS and (affixes or hunspell.is_dictionary(text)):
        return hunspell.items(text, affixes or hunspell.Affixes(), source)
    return _packed(text, source) or program_items(text, source) or line_items(text, source)


def _packed(text: str, source: Source) -> Iterator[Item] | None:
    """Words of one length with nothing between them, as small programs store them."""
    if source.kind is not WORDS or not _PACKED.match(text):
        return None
    lines, length = text.split(), source.length
    letters = "".join(lines)
    if not letters.isalpha() or any(len(line) in LENGTHS for line in lines[:-1]):
        return None
    if not length or len(letters) % length:
        raise BadInput("bad-list:packed", count=len(letters))
    source.tell("list-read:packed", length=length)
    return ((letters[start : start + length], "") for start in range(0, len(letters), length))
