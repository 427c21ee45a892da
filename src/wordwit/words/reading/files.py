"""A file's bytes, and the text that they stand for."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordwit.errors import BadInput
from wordwit.words.bundled import bundled_answers

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1_000_000

_ENCODINGS = {
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16",
    "utf_16_be": "UTF-16",
    "utf_32": "UTF-32",
    "cp1251": "Windows-1251",
    "koi8_r": "KOI8-R",
    "cp1252": "Windows-1252",
}
# UTF-16 is valid UTF-8 too, but is full of these.
_CONTROL = re.compile(rb"[\x00-\x08]")
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    return decoded(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("bad-list:folder")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    except (FileNotFoundError, NotADirectoryError):
        raise BadInput("bad-list:missing") from None
    except OSError as error:
        raise BadInput("bad-list:unreadable", reason=error.strerror) from None
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput("bad-list:too-large", limit=MAX_MEGABYTES)


def decoded(data: bytes, guessed: Callable[[str], None] = lambda encoding: None) -> str:
    """`guessed` hears of a one-byte encoding, since others can look just the same."""
    # UTF-8 is not left to a guess: the library takes French in capitals for Windows-1251.
    with suppress(UnicodeDecodeError):
        if not _CONTROL.search(data[:1000].rstrip(b"\0")):
            return data.decode("utf-8-sig")

    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=0.5)
    match = max(matches, key=lambda each: _count_known_words(str(each)), default=None)
    if match is None:
        raise BadInput("bad-list:encoding")
    if not match.encoding.startswith("utf"):
        guessed(_ENCODINGS[match.encoding])
    return str(match)


def _count_known_words(text: str) -> int:
    """The library knows prose, so a short list in one Cyrillic encoding may pass for another."""
    words = [word for word in re.findall("[а-я]+", text[:1000].lower()) if 4 <= len(word) <= 8]
    return sum(word in bundled_answers(lang, len(word)) for word in words for lang in ("ru", "bg"))


def tidied(text: str) -> str:
    """With plain line ends, and without what joining files leaves, or DOS's closing Ctrl-Z."""
    return _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x1a\0")
