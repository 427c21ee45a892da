"""The words of one puzzle."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from wordwit.games.tiles.rules import WORDLE, TileRules
from wordwit.words.alphabets import fold, own_letters, spell
from wordwit.words.languages import LANGUAGES, alphabet_for


@dataclass(frozen=True)
class Dictionary:
    """Sorted words of one length: the possible secrets, and the guesses, which include them."""

    answers: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)
    rules: TileRules = field(default=WORDLE, repr=False)
    lang: str = "en"
    bundled: bool = False

    @classmethod
    def of(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        rules: TileRules = WORDLE,
        lang: str = "en",
    ) -> Self:
        """A dictionary of words that are already normalised and of one length."""
        secrets = set(answers)
        return cls(tuple(sorted(secrets)), tuple(sorted(secrets.union(guesses))), rules, lang)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @property
    def game(self) -> str:
        return self.rules.name

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def familiar(self) -> tuple[str, ...]:
        """The guesses that any player knows. Only the bundled word lists tell."""
        return self.rules.familiar(self.lang, self.length) if self.bundled else ()

    @property
    def everyday(self) -> tuple[str, ...]:
        """The guesses that are no answers, but might be another game's secret."""
        return self.rules.everyday(self.lang, self.length) if self.bundled else ()

    @cached_property
    def retired(self) -> frozenset[str]:
        """The answers that are never dealt. They stay listed, so that the rest keep their dates."""
        return self.rules.retired(self.lang, self.answers)

    @cached_property
    def alphabet(self) -> str:
        """The letters that a guess may use."""
        if self.rules.symbols or self.bundled:
            return self.rules.symbols or LANGUAGES[self.lang].alphabet
        return alphabet_for(fold("".join(self.guesses)), self.lang)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a list does: the key of anything computed from the words."""
        text = "\n".join((*self.answers, "", *self.guesses))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def clean(self, text: str) -> str:
        """A typed guess, spelled as these words are. One that differs only in accents will do."""
        word = self.rules.clean(spell(text, self.alphabet))
        if self.bundled or word in self:
            return word
        matches = self._spellings.get(fold(word, self._own_letters), [])
        return matches[0] if len(set(map(fold, matches))) == 1 else word

    def letters(self, text: str) -> str:
        """Typed letters, as the alphabet has them."""
        return fold(self.rules.clean(spell(text, self.alphabet)))

    @cached_property
    def _own_letters(self) -> str:
        return own_letters(self.alphabet)

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for word in self.guesses:
            spellings.setdefault(fold(word, self._own_letters), []).append(word)
        return spellings

    def number(self, word: str) -> int | None:
        """The word's place among the guesses, which is how the engine knows it."""
        place = bisect_left(self.guesses, word)
        return place if self.guesses[place : place + 1] == (word,) else None

    def __contains__(self, word: str) -> bool:
        return self.number(word) is not None
