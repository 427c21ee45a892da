"""Challenge codes: a whole puzzle in a dozen characters that do not show its secret.

A code spells out the secret rather than its place in a list, so it outlives changes to the lists.
Its facts are the digits of one number, each in its own base. That number is written in
Crockford's base 32, scrambled by a checksum that stands first.
"""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordwit.errors import BadInput
from wordwit.games.dictionaries import bundled_dictionary
from wordwit.games.equations import equation_fault
from wordwit.session.game import Game
from wordwit.session.settings import Settings

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_DIGITS = 4
GROUP = 4
LONGEST_CODE = 200

# Codes in the wild depend on every order here. Other choices need the next version.
_VERSIONS = (1, 2, 3, 4)
_WORDS = ("en", "ru", "bg", "nerdle")
_LENGTHS = range(4, 12)
_SETTINGS: dict[str, Sequence[Any]] = {
    "level": ("normal", "easy", "hard", "ultra", "expert"),
    "scoring": ("standard", "simple"),
    "any_word": (False, True),
    "boards": (1, 2, 4, 8),
    "variant": (None, "absurd", "fib"),
    "commutative": (True, False),
}
# Look-alikes, also those of a Cyrillic keyboard.
_MISREADINGS = str.maketrans("OILАВСЕНКМОРТХУ", "011ABCEHKM0PTXY", "-–—_.`'\"«»“”")


def challenge_code(game: Game) -> str | None:
    """None for a game on a user's own list, which a friend's copy lacks."""
    dictionary, settings = game.dictionary, game.settings
    if not dictionary.bundled:
        return None
    facts: list[tuple[Any, Sequence[Any]]] = [
        (1, _VERSIONS),
        ("nerdle" if dictionary.game == "nerdle" else dictionary.lang, _WORDS),
        (dictionary.length, _LENGTHS),
        *((getattr(settings, name), choices) for name, choices in _SETTINGS.items()),
        *((letter, dictionary.alphabet) for letter in "".join(game.secrets)),
    ]
    # Last come the two facts that have no upper bound, and are usually 0. Only liars need a seed.
    usual = settings.limit == replace(settings, tries=None).limit
    seed = game.seed if settings.lies else 0
    facts += _open_ended(0 if usual else settings.limit + 1)
    number = 2 * seed if seed >= 0 else -2 * seed - 1
    for value, choices in reversed(facts):
        number = number * len(choices) + choices.index(value)
    code = _written(number)
    return code if len(code) <= LONGEST_CODE else None


def challenge_game(code: str, lang: str = "en") -> Game:
    """`lang` is for Nerdle, whose codes name no language."""
    reader = _Reader(_number(code))
    if reader.take(_VERSIONS) != 1:
        raise BadInput("bad-challenge:newer")
    with suppress(BadInput):
        words, length = reader.take(_WORDS), reader.take(_LENGTHS)
        nerdle = words == "nerdle"
        dictionary = bundled_dictionary(
            "nerdle" if nerdle else "wordle", lang if nerdle else words, length
        )
        settings = Settings(**{name: reader.take(choices) for name, choices in _SETTINGS.items()})
        secrets = [
            "".join(reader.take(dictionary.alphabet) for _ in range(length))
            for _ in range(0 if settings.variant == "absurd" else settings.boards)
        ]
        tries = reader.take_open_ended()
        seed = -(reader.number + 1) // 2 if reader.number % 2 else reader.number // 2
        if settings.any_word or not (nerdle and any(map(equation_fault, secrets))):
            settings = replace(settings, tries=tries - 1 if tries else None)
            return Game(dictionary, settings, secrets, seed)
    raise BadInput("bad-challenge", text=code)


def _open_ended(number: int) -> list[tuple[int, range]]:
    """Each hexadecimal digit after a 1, and then a 0."""
    if not number:
        return [(0, range(2))]
    return [(1, range(2)), (number % 16, range(16)), *_open_ended(number // 16)]


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, choices: Sequence[Any]) -> Any:
        self.number, place = divmod(self.number, len(choices))
        return choices[place]

    def take_open_ended(self) -> int:
        return int(self.take(range(16)) + 16 * self.take_open_ended()) if self.take((0, 1)) else 0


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
