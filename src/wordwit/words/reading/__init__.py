"""Word lists and themes, however people saved them. docs/word-lists.md has the rules.

A file goes through four steps: `files` gets its bytes, `decoding` its text, `shapes` the cells
that should hold entries, and `entries` cleans and counts them.
"""

from dataclasses import dataclass
from pathlib import Path

from wordwit.errors import BadInput, Notice
from wordwit.words.reading.decoding import decode
from wordwit.words.reading.entries import EQUATIONS, PHRASES, WORDS, Kind, collect
from wordwit.words.reading.files import read_bytes
from wordwit.words.reading.shapes import cells
from wordwit.words.reading.source import Source


@dataclass(frozen=True)
class Reading:
    """A file's entries, in its order and each once, and what to tell the user about the rest."""

    entries: tuple[str, ...]
    notices: tuple[Notice, ...]


def read_words(path: Path, *, equations: bool = False) -> Reading:
    """Normalised words of 2 to 15 letters, or what look like equations, true or not."""
    return _read(path, EQUATIONS if equations else WORDS)


def read_theme(path: Path) -> Reading:
    """Words and phrases of any length, in lower case, with their spaces, hyphens and ё."""
    return _read(path, PHRASES)


def _read(path: Path, kind: Kind) -> Reading:
    source = Source(path, kind)
    try:
        text = decode(read_bytes(path), source.notices)
        entries = collect(cells(text, source), kind, source.notices)
    except BadInput as error:
        error.details["file"] = str(path)
        raise
    notices = (Notice(each.key, file=str(path), **each.details) for each in source.notices)
    return Reading(entries, tuple(notices))
