"""Packing facts into a short code that survives being read aloud, and catches a typing slip.

The facts are the digits of one number, each in its own base. That number is written in
Crockford's base 32, scrambled by a checksum that stands first.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import Any

from wordwit.errors import BadInput

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_DIGITS = 4
GROUP = 4
LONGEST_CODE = 200

# Look-alikes, also those of a Cyrillic keyboard.
_MISREADINGS = str.maketrans("OILАВСЕНКМОРТХУ", "011ABCEHKM0PTXY", "-–—_.`'\"«»“”")


class Writer:
    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def choice(self, value: Any, choices: Sequence[Any]) -> None:
        self._number += self._scale * choices.index(value)
        self._scale *= len(choices)

    def count(self, number: int) -> None:
        """Each hexadecimal digit after a 1, and then a 0."""
        while number:
            self.choice(1, range(2))
            number, digit = divmod(number, 16)
            self.choice(digit, range(16))
        self.choice(0, range(2))

    def name(self, name: str, usual: Sequence[str]) -> None:
        """A usual name is short. Any other is spelled out."""
        self.choice(name if name in tuple(usual) else None, (None, *usual))
        if name not in tuple(usual):
            for number in (len(name), *map(ord, name)):
                self.count(number)

    def code(self, last: int = 0) -> str | None:
        """The last fact needs no bound. None if the code would be too long."""
        code = _written(self._number + self._scale * (2 * last if last >= 0 else -2 * last - 1))
        return code if len(code) <= LONGEST_CODE else None


class Reader:
    """Takes the facts back in the order of their writing. Senseless ones raise ValueError."""

    def __init__(self, code: str) -> None:
        self._number = _number(code)

    def choice(self, choices: Sequence[Any]) -> Any:
        self._number, place = divmod(self._number, len(choices))
        return choices[place]

    def count(self, most: int | None = None) -> int:
        digits = []
        while self.choice(range(2)):
            digits.append(self.choice(range(16)))
        number: int = sum(digit * 16**place for place, digit in enumerate(digits))
        if most is not None and number > most:
            raise ValueError(number)
        return number

    def name(self, usual: Sequence[str]) -> str:
        name: str | None = self.choice((None, *usual))
        return name or "".join(chr(self.count(0x10FFFF)) for _ in range(self.count(LONGEST_CODE)))

    def last(self) -> int:
        return -(self._number + 1) // 2 if self._number % 2 else self._number // 2


def _written(number: int) -> str:
    digits = [number >> shift & 31 for shift in range(0, number.bit_length() or 1, 5)]
    check = _noise(digits, CHECK_DIGITS)
    text = "".join(DIGITS[digit] for digit in [*check, *_scrambled(digits, check)])
    return "-".join(text[at : at + GROUP] for at in range(0, len(text), GROUP))


def _number(code: str) -> int:
    # People paste the whole command, or the whole link.
    tail = re.split("/|--challenge=?", code)[-1]
    text = "".join(tail.upper().split()).translate(_MISREADINGS)
    if CHECK_DIGITS < len(text) <= LONGEST_CODE and set(text) <= set(DIGITS):
        read = [DIGITS.index(char) for char in text]
        check = read[:CHECK_DIGITS]
        digits = _scrambled(read[CHECK_DIGITS:], check)
        if _noise(digits, CHECK_DIGITS) == check:
            return sum(digit << 5 * place for place, digit in enumerate(digits))
    raise BadInput("bad-challenge", text=code)


def _scrambled(digits: list[int], key: list[int]) -> list[int]:
    """Its own inverse. It keeps similar secrets from having similar codes; it is no cipher."""
    return [digit ^ mask for digit, mask in zip(digits, _noise(key, len(digits)), strict=True)]


def _noise(digits: list[int], count: int) -> list[int]:
    return [byte & 31 for byte in hashlib.shake_128(bytes(digits)).digest(count)]
