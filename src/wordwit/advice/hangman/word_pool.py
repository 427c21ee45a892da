"""The words that a game of Hangman may hide, and how likely each is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordwit.advice.index import EVERYDAY_WEIGHT, OBSCURE_WEIGHT
from wordwit.games.hangman.rules import HangmanBoard
from wordwit.words import bundled
from wordwit.words.languages import language_with
from wordwit.words.themes import DICTIONARY, Theme

# The weights of the tile games, as whole numbers.
USUAL, EVERYDAY, OBSCURE = (
    round(weight / OBSCURE_WEIGHT) for weight in (1, EVERYDAY_WEIGHT, OBSCURE_WEIGHT)
)

Weighted = Mapping[str, int]


@dataclass(frozen=True)
class WordPool:
    """`guesses` are the words beyond the theme. By default they are those of its language."""

    theme: Theme
    alphabet: str
    guesses: Sequence[str] | None

    @cached_property
    def themed(self) -> frozenset[str]:
        return frozenset(self.theme.words)

    def of_length(self, length: int) -> Weighted:
        usual = [word for word in self.theme.words if len(word) == length]
        guesses: Iterable[str] = ()
        everyday: frozenset[str] = frozenset()
        if language := language_with(self.alphabet):
            everyday = frozenset(bundled.bundled_everyday(language.code, length))
            if self.guesses is None:
                others = bundled.bundled_other_lengths(language.code)
                usual += bundled.bundled_answers(language.code, length)
                usual += (word for word in others if len(word) == length)
                guesses = bundled.bundled_guesses(language.code, length)
        if self.guesses is not None:
            guesses = (word for word in self.guesses if len(word) == length)
        rarer = {word: EVERYDAY if word in everyday else OBSCURE for word in guesses}
        return rarer | dict.fromkeys(usual, USUAL)

    def counted(self, fitting: Weighted) -> Weighted:
        """A theme is a promise: while some of its words fit, the rest of the language is out."""
        if self.theme.name == DICTIONARY or self.guesses is not None:
            return fitting
        return {word: USUAL for word in fitting if word in self.themed} or fitting

    def has_usual(self, words: Weighted) -> bool:
        """Whether any is of the theme. The dictionary's takes in words of every length."""
        if self.theme.name == DICTIONARY:
            return USUAL in words.values()
        return not self.themed.isdisjoint(words)

    def fitting(self, board: HangmanBoard) -> Weighted:
        listed = self.of_length(len(board.pattern))
        return self.counted({word: listed[word] for word in board.fitting(listed, self.alphabet)})
