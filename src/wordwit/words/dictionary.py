"""The words of one puzzle."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from wordwit.words.alphabets import ALPHABETS

GameName = Literal["wordle", "nerdle"]
SYMBOLS = "0123456789+-*/="


@dataclass(frozen=True, eq=False)
class Dictionary:
    """Sorted words of one length: the possible secrets, and the guesses, which include them."""

    answers: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)
    game: GameName = "wordle"
    lang: str = "en"
    bundled: bool = False

    @classmethod
    def of(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        game: GameName = "wordle",
        lang: str = "en",
    ) -> Self:
        """A dictionary of words that are already normalised and of one length."""
        secrets = set(answers)
        return cls(tuple(sorted(secrets)), tuple(sorted(secrets.union(guesses))), game, lang)

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @cached_property
    def alphabet(self) -> str:
        """The letters that a guess may use."""
        known = SYMBOLS if self.game == "nerdle" else ALPHABETS[self.lang]
        if self.bundled:
            return known
        used = set("".join(self.guesses))
        # A short list need not use every letter of its language.
        for alphabet in (known, *ALPHABETS.values()):
            if used.issubset(alphabet):
                return alphabet
        return "".join(sorted(used.union(known) if used.intersection(known) else used))

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a list does: the key of anything computed from the words."""
        text = "\n".join((*self.answers, "", *self.guesses))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def number(self, word: str) -> int | None:
        """The word's place among the guesses, which is how the engine knows it."""
        place = bisect_left(self.guesses, word)
        return place if self.guesses[place : place + 1] == (word,) else None

    def __contains__(self, word: str) -> bool:
        return self.number(word) is not None
