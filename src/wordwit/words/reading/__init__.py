"""Word lists, themes and weights, however people saved them. docs/word-lists.md has the rules.

There is one path. A file becomes text (`files`), and the text a table (`formats`). Below the
table's `headings` a column is chosen (`columns`), and its cells are spelled as `entries`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike

from wordwit.errors import BadInput, Notice
from wordwit.words.reading.columns import items_of
from wordwit.words.reading.entries import (
    EQUATIONS,
    PHRASES,
    TAUGHT,
    WORDS,
    Request,
    collect,
    hints_from,
)
from wordwit.words.reading.files import decoded, read_text, tidied
from wordwit.words.reading.formats import ListFile, ListText, tables_of
from wordwit.words.reading.tables import chosen_tables
from wordwit.words.reading.weights import weights_from

__all__ = [
    "AnyList",
    "ListFile",
    "ListText",
    "Reading",
    "decoded",
    "read_lesson",
    "read_text",
    "read_theme",
    "read_weights",
    "read_words",
    "tidied",
]

# A file's path, its text, or the entries themselves, which may map to hints or weights.
AnyList = str | PathLike[str] | ListText | ListFile | Iterable[str]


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
    return _read(given, Request(EQUATIONS if equations else WORDS, name, columns, length=length))


def read_theme(given: AnyList, *, name: str = "theme", columns: Sequence[str] = ()) -> Reading:
    """Words and phrases in lower case, with their spaces, digits, hyphens and ё, and any hints."""
    return _read(given, Request(PHRASES, name, columns))


def read_lesson(given: AnyList, *, columns: Sequence[str] = ()) -> Reading:
    """As a theme, but a colon or a dash always starts a hint, however few words have one."""
    return _read(given, Request(TAUGHT, "list", columns))


def read_weights(
    given: AnyList, *, equations: bool = False, name: str = "weights", columns: Sequence[str] = ()
) -> Reading:
    """A finite number for each word: none is negative, and some are positive."""
    return _read(given, Request(EQUATIONS if equations else WORDS, name, columns, weighted=True))


def _read(given: AnyList, request: Request) -> Reading:
    if isinstance(given, str | PathLike):
        request.name = str(given)
    elif isinstance(given, ListFile):
        request.name = given.name
    try:
        secrets, legal = (
            [item for table in tables for item in items_of(table, request)]
            for tables in chosen_tables(tables_of(given, request), request)
        )
        entries = collect(secrets, request)
        guesses = collect(legal, request) if legal else []
        weights = weights_from(entries, request) if request.weighted else {}
    except BadInput as error:
        error.details["file"] = request.name
        raise
    hints = hints_from(entries) if request.kind.has_spaces else {}
    notices = (Notice(each.key, file=request.name, **each.details) for each in request.notices)
    words = tuple(weights or (entry for entry, _ in entries))
    return Reading(words, tuple(notices), tuple(word for word, _ in guesses), hints, weights)
