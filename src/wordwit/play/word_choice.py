"""Which words a player has chosen: a game, a language, a length, and perhaps lists of their own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordwit.games.loading import Report, ignore, load_dictionary, require_one_source
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rules import WORDLE
from wordwit.words.themes import DICTIONARY, Theme, bundled_theme, own_theme


@dataclass(frozen=True)
class WordChoice:
    """Nothing is read until it is needed: a saved game goes on after its file has gone."""

    game: str = WORDLE.name
    lang: str = "en"
    length: int | None = None
    words: Path | None = None
    answers: Path | None = None
    guesses: Path | None = None
    report: Report = ignore  # hears what was skipped
    # Lists that were read beforehand stand only for their own game, language and length.
    loaded: Dictionary | None = None
    lang_is_fixed: bool = False  # asked for outright, so that a shared result does not change it

    @classmethod
    def of(cls, dictionary: Dictionary) -> Self:
        return cls(dictionary.game, dictionary.lang, dictionary.length, loaded=dictionary)

    @property
    def origin(self) -> list[str | None]:
        """Names a user's lists by their paths, which outlast the contents. Empty for ours."""
        paths = (self.words, self.answers, self.guesses)
        if self.loaded and (self.loaded.bundled or not self._is_loaded(self.length)):
            return []
        if any(paths):
            return [str(path.resolve()) if path else None for path in paths]
        return [self.loaded.fingerprint] if self.loaded else []

    def dictionary(self, implied: int | None = None) -> Dictionary:
        """`implied` is the length of the guesses at hand. A length that was chosen goes first."""
        length = implied if self.length is None else self.length
        if self.loaded is None:
            lists = {"words": self.words, "answers": self.answers, "guesses": self.guesses}
            return load_dictionary(self.game, self.lang, length, report=self.report, **lists)
        if self._is_loaded(length):
            return self.loaded
        return load_dictionary(self.game, self.lang, length)

    def length_of(self, guess: str | None) -> int | None:
        return len(tile_rules(self.game).clean(guess)) if guess else None

    @property
    def answers_file(self) -> Path | None:
        """In Hangman, it takes the place of the dictionary."""
        require_one_source(self.words, self.answers, self.guesses)
        return None if self.loaded else self.words or self.answers

    def theme(self, name: str | Path = DICTIONARY) -> Theme:
        """A bundled theme, or a user's file of words and phrases. It has every length."""
        if isinstance(name, Path):
            return own_theme(name, self.lang, self.report)
        if name == DICTIONARY and self.answers_file:
            return self.plain_words(self.answers_file)
        return bundled_theme(name, self.lang)

    def plain_words(self, path: Path) -> Theme:
        return own_theme(path, self.lang, self.report, phrases=False)

    def _is_loaded(self, length: int | None) -> bool:
        own = self.loaded
        if own is None or own.game != self.game:
            return False
        same_words = own.lang == self.lang or not own.rules.has_language
        return same_words and own.length == (own.rules.usual_length if length is None else length)
