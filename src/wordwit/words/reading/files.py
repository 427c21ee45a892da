"""A file's text: Unicode in any form, Windows-1251, KOI8-R or Windows-1252."""

import codecs
import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from wordwit.errors import BadInput, Notice
from wordwit.words.alphabets import normalize
from wordwit.words.bundled import bundled_answers

MAX_MEGABYTES = 250

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_SAMPLE_BYTES = 1 << 14
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DOCUMENT = re.compile(rb"%PDF-|\{\\rtf")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{2,}")
# Bounds on `_likeness`: below the first it is not Cyrillic; within the second it is a toss-up.
_LEAST_LIKENESS = -7.6
_LEAST_LEAD = 0.5


def read_text(path: Path, notices: list[Notice], declared: str | None = None) -> str:
    return _decoded(_read_bytes(path), notices, declared)


def decoded(data: bytes) -> str:
    return _decoded(bytearray(data), [], None)


def _decoded(content: bytearray, notices: list[Notice], declared: str | None) -> str:
    marked = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    encoding = marked or declared or _unmarked_encoding(content)
    # A guess: other one-byte encodings can look just the same.
    if not declared and not encoding.startswith("UTF"):
        notices.append(Notice("list-read:encoding", encoding=encoding))
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise BadInput("bad-list:damaged", encoding=encoding, line=line) from None


def _read_bytes(path: Path) -> bytearray:
    content, limit = bytearray(), MAX_MEGABYTES * 1_000_000
    try:
        size, is_folder = path.stat().st_size, path.is_dir()
        if size <= limit and not is_folder:
            with path.open("rb") as file:  # a pipe has no size to ask for
                while len(content) <= limit and (chunk := file.read(1 << 20)):
                    content += chunk
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a NUL in the name
        raise BadInput("bad-list:missing") from None
    except PermissionError:
        raise BadInput("bad-list:forbidden") from None
    except OSError as error:
        raise BadInput("bad-list:unreadable", reason=error.strerror) from None
    if is_folder or max(size, len(content)) > limit:
        raise BadInput(
            "bad-list:folder" if is_folder else "bad-list:too-large", limit=MAX_MEGABYTES
        )
    return content


def _unmarked_encoding(content: bytearray) -> str:
    head = bytes(content[:_SAMPLE_BYTES])
    if _DOCUMENT.match(head):
        raise BadInput("bad-list:binary")
    # Even Cyrillic UTF-16 is valid UTF-8, but full of control characters.
    if not _is_text(head.decode("latin-1")):
        return _wide_encoding(head)
    try:
        content.decode()
    except UnicodeDecodeError as error:
        start = max(0, error.start - _SAMPLE_BYTES // 2)
        return _narrow_encoding(bytes(content[start : start + _SAMPLE_BYTES]))
    return "UTF-8"


def _is_text(text: str) -> bool:
    return len(_CONTROL.findall(text)) <= len(text) // 100


def _wide_encoding(head: bytes) -> str:
    for encoding in ("UTF-16-LE", "UTF-16-BE"):
        text = head.decode(encoding, "replace")
        # Alphabets come early in Unicode; bytes paired by chance mostly land far beyond them.
        if _is_text(text) and sum(char < "\u0900" for char in text) > 0.8 * len(text):
            return encoding
    if _is_text(head.rstrip(b"\x00").decode("latin-1")):  # only padding at the end
        return "UTF-8"
    raise BadInput("bad-list:binary")


def _narrow_encoding(sample: bytes) -> str:
    as_utf8 = sample.decode(errors="replace")
    broken = as_utf8.count("\ufffd")
    if sum(char > "\x7f" for char in as_utf8) - broken >= max(3, broken / 4):
        return "UTF-8"  # with damage, which decoding will point out
    letters = b"".join(word for word in _WORD.findall(sample) if not word.isascii())
    if 2 * sum(byte < 0x80 for byte in letters) >= len(letters):
        return "Windows-1252"  # accents stand among plain letters; Cyrillic fills whole words
    (worse, _), (best, encoding) = sorted(
        (_likeness(sample.decode(name, "replace")), name) for name in ("Windows-1251", "KOI8-R")
    )
    if best < _LEAST_LIKENESS or best - worse < _LEAST_LEAD:
        raise BadInput("bad-list:encoding")
    return encoding


def _likeness(text: str) -> float:
    """The mean log-probability of the text's pairs of letters, in Russian and Bulgarian words."""
    known = _known_pairs()
    total = known.total()
    pairs = _letter_pairs(re.findall(r"[^\x00-\x7f]+", normalize(text)))
    return fmean([math.log((known[pair] + 0.2) / total) for pair in pairs] or [-math.inf])


@cache
def _known_pairs() -> Counter[tuple[str, str]]:
    lists = (bundled_answers(lang, length) for lang in ("ru", "bg") for length in range(4, 9))
    return Counter(_letter_pairs([word for words in lists for word in words]))


def _letter_pairs(words: list[str]) -> list[tuple[str, str]]:
    return list(pairwise(f" {' '.join(words)} "))
