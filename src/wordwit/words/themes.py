"""Hangman's themes: the bundled ones, the whole list of answers, and a user's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from wordwit.errors import BadInput, Notice, require_choice
from wordwit.words import bundled
from wordwit.words.alphabets import is_letter, own_letters
from wordwit.words.languages import LANGUAGES, alphabet_for

# Every language has these, under the same names.
THEMES = ("animals", "professions", "food")
DICTIONARY = "dictionary"
OWN = "own"


@dataclass(frozen=True)
class Theme:
    """`name` is one of THEMES, DICTIONARY or OWN. Words keep their ё, spaces and hyphens."""

    name: str
    lang: str
    words: tuple[str, ...] = field(repr=False)
    hints: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of("".join(self.words), self.lang)

    @cached_property
    def retired(self) -> frozenset[str]:
        """The words that are never dealt."""
        return bundled.bundled_retired(self.lang) if self.name == DICTIONARY else frozenset()

    @property
    def fair_words(self) -> tuple[str, ...]:
        return tuple(word for word in self.words if word not in self.retired)

    def of_length(self, length: int | None) -> Self:
        """Only the words with this many letters. None is any number."""
        if length is None:
            return self
        words = tuple(word for word in self.words if count_letters(word) == length)
        if not words:
            lengths = sorted(set(map(count_letters, self.words)))
            raise BadInput("no-such-length", length=length, lengths=lengths)
        return replace(self, words=words)


@cache
def bundled_theme(name: str, lang: str) -> Theme:
    require_choice("theme", name, (*THEMES, DICTIONARY))
    require_choice("lang", lang, LANGUAGES)
    language = LANGUAGES[lang]
    if name == DICTIONARY:
        words = [word for size in language.lengths for word in bundled.bundled_answers(lang, size)]
    else:
        words = (language.folder / "themes" / f"{name}.txt").read_text("utf-8").splitlines()
    return Theme(name, lang, tuple(words))


def own_theme(
    path: Path,
    lang: str,
    report: Callable[[Notice], None],
    *,
    phrases: bool = True,
    columns: Sequence[str] = (),
) -> Theme:
    """`report` hears what was skipped. Without `phrases` the file is an ordinary list of words."""
    from wordwit.words.reading import read_theme, read_words

    reading = (read_theme if phrases else read_words)(path, columns=columns)
    for notice in reading.notices:
        report(notice)
    return Theme(OWN, lang, reading.entries, reading.hints)


def alphabet_of(text: str, lang: str) -> str:
    """The language's alphabet if it spells the text, and otherwise one that does."""
    return alphabet_for(own_letters(text), lang)


def count_letters(word: str) -> int:
    return len(word) if word.isalpha() else sum(map(is_letter, word))
