"""A puzzle's words as numbers, and how likely each is to be the secret."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from wordwit.advice.arrays import Flags, Weights, Words
from wordwit.advice.puzzle import EVEN, Odds, Vocabulary
from wordwit.advice.replies import Lexicon
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Scoring

# How likely a word that is only on the guess list is to be the secret, beside an answer's 1.
EVERYDAY_WEIGHT = 0.04
OBSCURE_WEIGHT = 0.001
# The share of secrets that were used before.
REPEATS = 0.1
# No listed word is ever ruled out: the lightest weighs this much of the heaviest.
LEAST_WEIGHT = 1e-9
# With less chance than this to be the secret, a guess is as good as a probe.
FAIR_CHANCE = 0.1


class Index:
    """Words are numbered by their place among the guesses, so numbers sort alphabetically."""

    def __init__(
        self, dictionary: Dictionary, scoring: Scoring, vocabulary: Vocabulary, odds: Odds
    ) -> None:
        self.dictionary, self.odds = dictionary, odds
        self.lexicon = _lexicon(dictionary, scoring)
        self.guesses: Words = np.arange(len(dictionary.guesses), dtype=np.int32)
        # A word that the user expects is an answer too.
        expected = [word for word, weight in odds.weights if weight]
        self.is_answer = self._among(dictionary.answers) | self._among(expected)
        self.answers = self.guesses[self.is_answer]
        self.in_vocabulary = np.ones(len(self.guesses), np.bool_)
        if vocabulary == "familiar":
            self.in_vocabulary = self._among(dictionary.familiar)

    def numbers(self, words: Iterable[str]) -> Words:
        """The numbers of those of the words that are listed."""
        found = map(self.dictionary.number, words)
        return np.array([number for number in found if number is not None], np.int32)

    def word(self, number: int | np.integer) -> str:
        return self.dictionary.guesses[number]

    def words(self, numbers: Words) -> list[str]:
        return [self.dictionary.guesses[number] for number in numbers.tolist()]

    @cached_property
    def is_everyday(self) -> Flags:
        return self._among(self.dictionary.everyday)

    @cached_property
    def weights(self) -> Weights:
        """How likely each word is to be the secret of a game played elsewhere. The most is 1."""
        weights = np.full(len(self.guesses), OBSCURE_WEIGHT)
        weights[self.is_everyday] = EVERYDAY_WEIGHT
        weights[self.is_answer] = 1.0
        if self.odds.weights:
            words, numbers = zip(*self.odds.weights, strict=True)
            given = np.array(numbers) / max(numbers)
            # A word that the user left out is rarer than any that they named.
            weights *= given[given > 0].min() / 2
            weights[self.numbers(words)] = given
        past = self._among(self.odds.past)
        if past.any():
            fresh, used = weights[self.is_answer & ~past].sum(), weights[past].sum()
            share = REPEATS / (1 - REPEATS) * fresh / max(used, LEAST_WEIGHT)
            weights[past] *= np.clip(share, REPEATS**2, REPEATS)
        return np.asarray(np.maximum(weights / weights.max(), LEAST_WEIGHT))

    def nameable(self, guesses: Words, secrets: Words, chances: Weights) -> Words:
        """Those of the guesses that advice may name.

        A word outside the vocabulary must be the likeliest secret, and either have a fair chance
        or be likelier than every word inside it.
        """
        usable = self.in_vocabulary.copy()
        likeliest = secrets[chances >= chances.max() * (1 - 1e-9)]
        if chances.max() >= FAIR_CHANCE * (1 - 1e-9) or not usable[likeliest].any():
            usable[likeliest] = True
        return guesses[usable[guesses]]

    def _among(self, words: Iterable[str]) -> Flags:
        flags = np.zeros(len(self.guesses), np.bool_)
        flags[self.numbers(words)] = True
        return flags


@lru_cache(maxsize=8)
def index_of(
    dictionary: Dictionary, scoring: Scoring, vocabulary: Vocabulary = "all", odds: Odds = EVEN
) -> Index:
    return Index(dictionary, scoring, vocabulary, odds)


@lru_cache(maxsize=8)
def _lexicon(dictionary: Dictionary, scoring: Scoring) -> Lexicon:
    return Lexicon(dictionary.guesses, simple=scoring == "simple")
