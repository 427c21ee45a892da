"""What every request says of its puzzle: which words, and how they are played.

A field has the name of its option, keyword and JSON field, so a front end only hands values over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from wordwit.advice.puzzle import Vocabulary
from wordwit.errors import BadInput, Setting, clash, require_choice, tell
from wordwit.games.loading import load_dictionary, require_one_source
from wordwit.games.mode import Level, Lies, Mode, Variant
from wordwit.games.registry import GAMES, tile_rules
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rules import WORDLE
from wordwit.games.tiles.scoring import Scoring
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import DICTIONARY, Theme, bundled_theme, own_theme

Value = TypeVar("Value")

LISTS = ("words", "answers", "guesses")
_MODE = (
    *("level", "variant", "rule", "lies", "absurd"),
    *("boards", "scoring", "tries", "any_word", "commutative"),
)
# Each sets several options at once, where a request has them.
PRESETS: dict[str, dict[str, Any]] = {"plain": {"scoring": "simple", "strategy": "eliminate"}}


def local(default: Value) -> Value:
    """A field that only a program on this machine may set, and never a request from the page."""
    return field(default=default, metadata={"local": True})


def comma_separated(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def with_preset(shape: Any, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were given, with any `preset` spelled out. One given beside it wins."""
    given = dict(options)
    if not issubclass(shape, Setup) or (name := given.pop("preset", None)) is None:
        return given
    require_choice("preset", name, PRESETS)
    known = {each.name for each in fields(shape)}
    return {option: value for option, value in PRESETS[name].items() if option in known} | given


@dataclass(frozen=True, kw_only=True)
class WordChoice:
    """Nothing is read until it is needed: a saved game goes on after its file has gone."""

    game: str = WORDLE.name
    lang: str = "en"
    length: int | None = None
    words: Path | None = local(None)
    answers: Path | None = local(None)
    guesses: Path | None = local(None)
    column: tuple[str, ...] = local(())
    # Lists that were read beforehand stand only for their own game, language and length.
    loaded: Dictionary | None = local(None)
    # The options that the player named, rather than left as they were.
    given: frozenset[str] = local(frozenset())

    def __post_init__(self) -> None:
        require_choice("game", self.game, GAMES)
        require_choice("lang", self.lang, LANGUAGES)

    @classmethod
    def of(cls, dictionary: Dictionary | None, **options: Any) -> Self:
        """On these words, or by default on the usual ones. An option that is None was not given."""
        options = with_preset(
            cls, {name: each for name, each in options.items() if each is not None}
        )
        return cls(game=dictionary.game, **options).on(dictionary) if dictionary else cls(**options)

    def on(self, dictionary: Dictionary) -> Self:
        """The same request, once its words have been read."""
        return replace(self, loaded=dictionary, lang=dictionary.lang, length=dictionary.length)

    @property
    def word_choice(self) -> "WordChoice":
        return WordChoice(**{each.name: getattr(self, each.name) for each in fields(WordChoice)})

    @property
    def changed(self) -> frozenset[str]:
        """The fields that differ from their defaults."""
        return frozenset(
            each.name for each in fields(self) if getattr(self, each.name) != each.default
        )

    def refuse(self, *names: str, beside: Setting | str) -> None:
        """An option that would have no effect is never just dropped."""
        for name in filter(self.changed.__contains__, names):
            raise clash(self._setting(name), beside)

    def _setting(self, name: str) -> Setting:
        value = getattr(self, name)
        return Setting(name, value if isinstance(value, bool) else None)

    @property
    def origin(self) -> list[str | None]:
        """Names a user's lists by their paths, which outlast the contents. Empty for ours."""
        paths = (self.words, self.answers, self.guesses)
        if self.loaded and (self.loaded.bundled or not self._is_loaded(self.length)):
            return []
        if any(paths):
            return [*(str(path.resolve()) if path else None for path in paths), *self.column]
        return [self.loaded.fingerprint] if self.loaded else []

    def dictionary(self, implied: int | None = None) -> Dictionary:
        """`implied` is the length of the guesses at hand. A length that was chosen goes first."""
        length = implied if self.length is None else self.length
        if self.loaded is None:
            lists = {name: getattr(self, name) for name in LISTS}
            return load_dictionary(
                self.game, self.lang, length, columns=self.column, report=tell, **lists
            )
        if self._is_loaded(length):
            return self.loaded
        return load_dictionary(self.game, self.lang, length)

    def length_of(self, guess: str | None) -> int | None:
        return len(tile_rules(self.game).clean(guess)) if guess else None

    @property
    def answers_file(self) -> Path | None:
        """In Hangman, it takes the place of the dictionary."""
        require_one_source(self.words, self.answers, self.guesses)
        return self.words or self.answers

    def load_theme(self, name: str | Path = DICTIONARY) -> Theme:
        """A bundled theme, or a user's file of words and phrases. It has every length."""
        if name != DICTIONARY:
            self.refuse(*LISTS, beside=Setting("theme"))
        if isinstance(name, Path):
            return own_theme(name, self.lang, tell, columns=self.column)
        if name == DICTIONARY and self.answers_file:
            return self.plain_words(self.answers_file)
        return bundled_theme(name, self.lang)

    def plain_words(self, path: Path) -> Theme:
        return own_theme(path, self.lang, tell, phrases=False, columns=self.column)

    def _is_loaded(self, length: int | None) -> bool:
        own = self.loaded
        if own is None or own.game != self.game:
            return False
        same_words = own.lang == self.lang or not own.rules.has_language
        return same_words and own.length == (own.rules.usual_length if length is None else length)


@dataclass(frozen=True, kw_only=True)
class Setup(WordChoice):
    """Levels, variants and the solver's options are all ways to name a `Mode`."""

    level: Level = "normal"
    variant: Variant | None = None
    rule: Rule = "any"
    lies: Lies = 0
    absurd: bool = False
    boards: int = 1
    scoring: Scoring = "standard"
    tries: int | None = None
    any_word: bool = False
    # Whether a rearranged equation wins. Unless told, it does in games and reviews.
    commutative: bool | None = None
    vocabulary: Vocabulary | None = None  # the words that advice may name

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tries is not None and self.tries < 0:
            raise BadInput("bad-tries", tries=self.tries)

    @property
    def mode(self) -> Mode:
        settings = {name: getattr(self, name) for name in _MODE}
        settings["commutative"] = self.commutative is not False
        return Mode.named(**settings)

    def refuse_in_hangman(self, *others: str) -> None:
        """Hangman has none of the tile games' modes, and no use for these `others`."""
        tiles_only = (name for name in (*_MODE, "vocabulary", *others) if name != "tries")
        for name in filter(self.changed.__contains__, tiles_only):
            raise BadInput("bad-option:hangman", option=self._setting(name))
