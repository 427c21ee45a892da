"""Telling a list's format, and so which reader makes tables of it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from wordwit.errors import BadInput
from wordwit.words.reading import documents, hunspell, lines, programs
from wordwit.words.reading.entries import LENGTHS, WORDS, Request, check_count
from wordwit.words.reading.files import decoded, read_bytes, tidied
from wordwit.words.reading.tables import Table

_MARKUP = re.compile(r"\s*<[?!a-zA-Z][^>]*>\s*<")
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")  # the last two: .xls, .gz
_ZIP = b"PK\x03\x04"
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class ListText:
    """What a file would hold, typed or pasted."""

    text: str


@dataclass(frozen=True)
class ListFile:
    """A file that was sent, and so has no path."""

    name: str
    data: bytes


def tables_of(
    given: str | PathLike[str] | ListText | ListFile | Iterable[str], request: Request
) -> list[Table]:
    if isinstance(given, ListText):
        return _text_tables(given.text, request)
    if isinstance(given, ListFile):
        return _file_tables(given.data, None, request)
    if isinstance(given, Mapping):
        rows = [[str(word), str(beside)] for word, beside in given.items()]
        return [Table(rows, headings=0, header=("word", "weight" if request.weighted else "hint"))]
    if not isinstance(given, str | PathLike):
        return [Table([[str(word)] for word in given], headings=0)]

    path = Path(given)
    return _file_tables(read_bytes(path), hunspell.affixes_beside(path), request)


def _file_tables(data: bytes, affixes: hunspell.Affixes | None, request: Request) -> list[Table]:
    if data.startswith(_ZIP):
        return documents.workbook_tables(data)
    if data.startswith(_DOCUMENTS):
        raise BadInput("bad-list:binary")
    if affixes:
        return [hunspell.table(tidied(data.decode(affixes.encoding, "replace")), affixes, request)]
    text = decoded(data, lambda encoding: request.tell("list-read:encoding", encoding=encoding))
    return _text_tables(text, request)


def _text_tables(text: str, request: Request) -> list[Table]:
    if _MARKUP.match(text):
        raise BadInput("bad-list:markup")
    text = tidied(text)
    if documents.is_markdown(text, request.suffix):
        text = documents.markdown_list(text, request)
    text = _FENCE.sub("", text)
    if tables := programs.tables(text, request):
        return tables
    check_count(text.count("\n") - 1)  # less a header
    if hunspell.is_dictionary(text):
        return [hunspell.table(text, hunspell.Affixes(), request)]
    return [_packed(text, request) or lines.table(text, request.kind)]


def _packed(text: str, request: Request) -> Table | None:
    """Words of one length with nothing between them, as small programs store them."""
    if request.kind is not WORDS or not re.match(rf"\s*[^\W\d_]{{{LENGTHS.stop}}}", text):
        return None
    runs, length = text.split(), request.length
    letters = "".join(runs)
    if not letters.isalpha() or any(len(run) in LENGTHS for run in runs[:-1]):
        return None
    if not length or len(letters) % length:
        raise BadInput("bad-list:packed", count=len(letters))
    check_count(len(letters) // length)
    request.tell("list-read:packed", length=length)
    return Table([[letters[at : at + length]] for at in range(0, len(letters), length)], headings=0)
