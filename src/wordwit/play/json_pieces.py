"""A JSON file, read a value at a time.

Parsed whole, junk takes twenty times its size in memory before anything can look at it.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any

LONGEST_VALUE = 500_000  # characters

_SPACE = re.compile(r"[ \t\r\n]*")


class Pieces:
    """Raises JSONDecodeError for what is not JSON, and ValueError for another shape of JSON."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        start = file.read(4)
        # Any of Unicode's encodings, with or without a mark.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._unread = start
        self._text, self._at, self._lines_before, self._ended = "", 0, 0, False
        self._parse = json.JSONDecoder().raw_decode

    def upcoming(self) -> str:
        """The next character after any space, or "" at the end."""
        while True:
            self._look_ahead()
            start = self._at
            if space := _SPACE.match(self._text, start):
                self._at = space.end()
            if self._at == start:
                return self._text[start : start + 1]

    def value(self) -> Any:
        self.upcoming()
        try:
            value, self._at = self._parse(self._text, self._at)
        except json.JSONDecodeError as error:
            cut_off = error.msg.startswith("Unterminated") or error.pos - self._at > LONGEST_VALUE
            if cut_off and not self._ended:
                raise ValueError("a value is too long") from None
            raise
        return value

    def names(self) -> Iterator[str]:
        """Those of an object. The caller reads the value that follows each."""
        for _ in self._members("{", "}"):
            if self.upcoming() != '"':
                raise self._fault()
            name = self.value()
            self._take(":")
            yield name

    def items(self) -> Iterator[Any]:
        """Those of an array."""
        return (self.value() for _ in self._members("[", "]"))

    def end(self) -> None:
        if self.upcoming():
            raise self._fault()

    def line_of(self, error: json.JSONDecodeError) -> int:
        return self._lines_before + error.lineno

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        if self.upcoming() != opening:
            raise ValueError(f"{opening} is wanted")
        self._take(opening)
        if self.upcoming() != closing:
            yield
            while self.upcoming() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.upcoming() != mark:
            raise self._fault()
        self._at += 1

    def _fault(self) -> json.JSONDecodeError:
        return json.JSONDecodeError("Unexpected character", self._text, self._at)

    def _look_ahead(self) -> None:
        """Keeps in view enough text for the longest value, and never much more."""
        while not self._ended and len(self._text) - self._at <= LONGEST_VALUE:
            more = self._file.read(LONGEST_VALUE)
            self._ended = not more
            self._lines_before += self._text.count("\n", 0, self._at)
            fresh = self._decoder.decode(self._unread + more, final=self._ended)
            self._text, self._at, self._unread = self._text[self._at :] + fresh, 0, b""
