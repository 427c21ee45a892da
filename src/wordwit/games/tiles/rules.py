"""What sets one tile game apart from another. Modes, hosts and solvers are the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from wordwit.errors import Notice
from wordwit.words import bundled
from wordwit.words.alphabets import QUOTES, mend_lookalikes, normalize
from wordwit.words.languages import LANGUAGES, Keyboard

Words = tuple[str, ...]


class TileRules(ABC):
    family = "tiles"
    name: str
    usual_length: int
    # The alphabet of a game that is not played in a language. Challenge codes depend on its order.
    symbols = ""
    # Those of the symbols that a guess has little room for, so that covering openers seek them.
    scarce = ""
    keyboard: Keyboard = ()
    # A shared grid's square for a symbol that belongs elsewhere.
    elsewhere = "🟨"
    # Whether a guess must be in the dictionary, or need only be without `fault`.
    listed_only = True
    # Whether anything but the secret itself `wins`.
    rearranges = False

    def __eq__(self, other: object) -> bool:
        """Rules hold no state, so a copy from another process is the same rules."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def has_language(self) -> bool:
        return not self.symbols

    def words_name(self, lang: str) -> str:
        """Names the words that are played, as daily puzzles and challenge codes do."""
        return lang if self.has_language else self.name

    def lengths(self, lang: str) -> Sequence[int]:
        """Those that `lists` has."""
        return [self.usual_length]

    @abstractmethod
    def lists(self, lang: str, length: int) -> tuple[Words, Words]:
        """The answers, and the guesses, which include them. Both are sorted."""

    def familiar(self, lang: str, length: int) -> Words:
        """The guesses that any player knows, if the game tells them from the rest."""
        return ()

    def everyday(self, lang: str, length: int) -> Words:
        """The guesses that are no answers, but might be another game's secret."""
        return ()

    def retired(self, lang: str, answers: Words) -> frozenset[str]:
        """Those of the answers that are never dealt."""
        return frozenset()

    def clean(self, text: str) -> str:
        """A typed guess, spelled as the lists spell."""
        return normalize(text).strip(QUOTES)

    def fault(self, guess: str) -> Notice | None:
        """Why a string of the right symbols is no guess, whatever the dictionary."""
        return None

    def wins(self, guess: str, secret: str) -> bool:
        return guess == secret


class Wordle(TileRules):
    name = "wordle"
    usual_length = 5

    def lengths(self, lang: str) -> Sequence[int]:
        return LANGUAGES[lang].lengths

    def lists(self, lang: str, length: int) -> tuple[Words, Words]:
        return bundled.bundled_answers(lang, length), bundled.bundled_guesses(lang, length)

    def familiar(self, lang: str, length: int) -> Words:
        return bundled.bundled_familiar(lang, length)

    def everyday(self, lang: str, length: int) -> Words:
        return bundled.bundled_everyday(lang, length)

    def retired(self, lang: str, answers: Words) -> frozenset[str]:
        ours = answers == bundled.bundled_answers(lang, len(answers[0]))
        return bundled.bundled_retired(lang) if ours else frozenset()

    def clean(self, text: str) -> str:
        return mend_lookalikes(super().clean(text))


WORDLE = Wordle()
