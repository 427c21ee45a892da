"""A lesson, and the code that holds all of it.

A code is a version mark, the lesson as compressed JSON in base 64, and a closing mark, since a
chat would cut a final - or _ off a link. The compression's checksum catches damage.
"""

import base64
import json
import re
import zlib
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Self

from wordwit.errors import BadInput, Setting, require_choice
from wordwit.games.hangman.rules import HangmanRules
from wordwit.games.loading import OWN_LENGTHS
from wordwit.games.registry import is_hangman
from wordwit.games.tiles.rules import WORDLE
from wordwit.play.hangman.game import spelled_secret
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import count_letters

GAMES = (WORDLE.name, HangmanRules.name)
MOST_WORDS = 100
FEWEST_LETTERS = 3
MOST_TRIES = 20
LONGEST_TITLE, LONGEST_HINT = 80, 200
LONGEST_CODE = 50_000
# Of the JSON. A full lesson in any script fits, and a code that unpacks to more is no lesson.
_LONGEST_TEXT = 200_000
_CODE = re.compile(r"L(\d)([\w-]+)x", re.ASCII)
_VERSION = "1"


@dataclass(frozen=True)
class Lesson:
    """Codes in the wild depend on the order of these fields."""

    title: str
    game: str
    lang: str
    tries: int
    allows_hints: bool
    words: tuple[str, ...]
    hints: tuple[str, ...]  # one for each word, and empty where it has none

    def __post_init__(self) -> None:
        require_choice("game", self.game, GAMES)
        require_choice("lang", self.lang, LANGUAGES)
        if not 1 <= self.tries <= MOST_TRIES:
            raise BadInput("bad-lesson:tries", most=MOST_TRIES)
        if not 0 < len(self.words) <= MOST_WORDS:
            raise BadInput("bad-lesson:count", most=MOST_WORDS, found=len(self.words))
        _check_text(self.title, LONGEST_TITLE)
        for word, hint in zip(self.words, self.hints, strict=True):
            self._check_word(word)
            _check_text(hint, LONGEST_HINT)

    def _check_word(self, word: str) -> None:
        letters = count_letters(spelled_secret(word))
        if word != spelled_secret(word) or letters < FEWEST_LETTERS:
            raise BadInput("bad-lesson:short", word=word, least=FEWEST_LETTERS)
        if not (is_hangman(self.game) or (letters == len(word) and letters in OWN_LENGTHS)):
            hangman = Setting("game", HangmanRules.name)
            raise BadInput("bad-lesson:tiles", word=word, most=OWN_LENGTHS[-1], option=hangman)

    @cached_property
    def code(self) -> str:
        text = json.dumps(astuple(self), ensure_ascii=False, separators=(",", ":"))
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), level=9))
        return f"L{_VERSION}{packed.decode().rstrip('=')}x"

    @classmethod
    def read(cls, text: str) -> Self:
        """From a code, or a whole link, though a mail program has broken it into lines."""
        if len(text) > LONGEST_CODE:
            raise BadInput("bad-lesson:too-long")
        found = _CODE.fullmatch("".join(text.rpartition("/")[2].split()).strip(".,<>()\"'"))
        if found and found[1] != _VERSION:
            raise BadInput("bad-lesson:newer")
        try:
            unpacker = zlib.decompressobj()
            packed = base64.urlsafe_b64decode(f"{found[2] if found else ''}==")
            facts = unpacker.decompress(packed, _LONGEST_TEXT)
            match json.loads(facts) if unpacker.eof else None:
                case [
                    str(title),
                    str(game),
                    str(lang),
                    int(tries),
                    bool(allowed),
                    [*words],
                    [*hints],
                ]:
                    if all(isinstance(each, str) for each in (*words, *hints)):
                        return cls(title, game, lang, tries, allowed, tuple(words), tuple(hints))
        except (ValueError, zlib.error, RecursionError):
            pass
        raise BadInput("bad-lesson")


def _check_text(text: str, longest: int) -> None:
    if len(text) > longest or not text.isprintable():
        raise BadInput("bad-lesson:text", text=text, most=longest)
