"""How a game of Hangman is dealt, saved and helped."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from wordwit.errors import BadInput, Setting, clash
from wordwit.games.hangman.rules import TRIES, HangmanRules
from wordwit.play.challenge import hangman_code
from wordwit.play.daily import daily_name, daily_secrets
from wordwit.play.hangman.game import Game, new_game, spelled_secret, unplayed
from wordwit.play.match import Deal, Match
from wordwit.play.saves import Saved, Saves, kind_of, lists_key
from wordwit.play.saves.record import Lists
from wordwit.play.setup import LISTS, WordChoice
from wordwit.words.alphabets import fold
from wordwit.words.themes import DICTIONARY, OWN, THEMES, Theme, bundled_theme, count_letters

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion

NAME = HangmanRules.name
# Even the best play loses many shorter words, which is no way to end a streak.
SHORTEST_DAILY = 6


class HangmanMatch(Match[Game]):
    def hint(self) -> LetterSuggestion:
        from wordwit.advice.hangman import suggest

        self.require_playing()
        game = self.game
        tries = TRIES - len(game.board.wrong_words)
        advice = suggest(game.board, game.theme, tries=tries, alphabet=game.alphabet)
        return replace(advice, clue=game.clue)

    def again(self) -> Self:
        last = self.game
        # A practice word's length need not be one that the theme has.
        length = self.request.length if self.saved.counted else None
        request = Deal(
            game=NAME,
            lang=last.theme.lang,
            length=length,
            theme=last.theme,
            evil=last.evil,
            seed=self.request.seed,
            dealt=(*self.request.dealt, last.secret) if self.saved.counted else (),
        )
        kind = self.saved.kind if last.theme.name == OWN else self.kind(request)
        return self.begin(self.saves, request, _unplayed_game(self.saves, request, kind), kind=kind)

    @property
    def challenge(self) -> str | None:
        return hangman_code(self.game)

    def own_lists(self) -> Lists:
        return _lists(self.game.theme)

    @staticmethod
    def check(saves: Saves | None, request: Deal) -> None:
        request.refuse_in_hangman("guesses")
        if request.theme not in (None, DICTIONARY):
            request.refuse(*LISTS, beside=Setting("theme"))
        if request.tries not in (None, TRIES):
            raise BadInput("bad-tries:hangman")

    @classmethod
    def new_game(cls, saves: Saves | None, request: Deal) -> Game:
        if request.secret is None:
            return _unplayed_game(saves, request, cls.kind(request))
        text, length = request.secret, request.length
        found = count_letters(spelled_secret(text))
        if length not in (None, found):
            raise BadInput("bad-secret:length", text=text, found=found, length=length)
        return new_game(_theme(request), evil=request.evil, secret=text, seed=request.seed)

    @classmethod
    def daily_game(cls, request: Deal, day: date) -> tuple[Game, str]:
        if request.evil:
            raise clash(Setting("daily"), Setting("evil", True))
        theme, length = _theme(request), request.length
        words = theme.of_length(length).words
        if theme.name == DICTIONARY and length is None:
            words = tuple(word for word in words if len(word) >= SHORTEST_DAILY)
        series = f"{NAME} {theme.lang} {theme.name} {length or 'any'}"
        game = Game(theme, daily_secrets(day, series, words, theme.retired)[0])
        return game, daily_name(day, series, cls.record(game).lists)

    @staticmethod
    def kind(request: Deal) -> str:
        theme = _file(request) or request.theme or DICTIONARY
        if isinstance(theme, Theme):
            theme = lists_key([theme.words]) if theme.name == OWN else theme.name
        name = str(theme.resolve()) if isinstance(theme, Path) else theme
        practice = [] if request.secret is None else ["practice"]
        return kind_of(NAME, name, request.lang, request.length, request.evil, *practice)

    @staticmethod
    def settings_asked(request: Deal) -> dict[str, Any]:
        own = _file(request) is not None
        asked = {
            "lang": request.lang,
            "length": request.length,
            "evil": request.evil,
            "theme": OWN if own else request.theme,
            "own": own or None,
            "secret": None if request.secret is None else spelled_secret(request.secret),
            "seed": request.seed,
        }
        return {name: value for name, value in asked.items() if value is not None}

    @staticmethod
    def record(game: Game) -> Saved:
        theme = game.theme
        extras = {
            "free": game.evil and game.free,
            "tries": game.tries != TRIES and game.tries,
            "clue": game.clue,  # an export has no lists
            "alphabet": _joined_letters(game.secret, game.alphabet) and game.alphabet,
        }
        setup = {"theme": theme.name, "secret": game.secret, "seed": game.seed}
        return Saved(
            NAME,
            theme.lang,
            count_letters(game.secret),
            level="evil" if game.evil else "normal",
            kind="",
            setup=setup | {name: value for name, value in extras.items() if value},
            moves=tuple(game.moves),
            state=game.state,
            lists=lists_key(_lists(theme)) if theme.name == OWN else None,
        )

    @classmethod
    def restore(cls, saves: Saves, saved: Saved, at_hand: WordChoice) -> Game:
        if saved.lists is None:
            theme = bundled_theme(saved.setup["theme"], saved.lang)
        else:
            alone = [[saved.setup["secret"]], [saved.setup.get("clue", "")]]
            words, *hints = saves.lists(saved.lists) or alone
            pairs = zip(words, hints[0], strict=False) if hints else ()
            theme = Theme(
                OWN, saved.lang, tuple(words), {word: hint for word, hint in pairs if hint}
            )
        if "free" not in saved.setup or saved.state != "playing":
            return _game(saved, theme)
        # Left to swap to any word, the evil host would end on the same few in every game.
        alike = [word for word in theme.fair_words if len(word) == len(saved.setup["secret"])]
        return _game(saved, theme, unplayed(alike, _secrets_played(saves, saved.kind)))

    @classmethod
    def is_sound(cls, saved: Saved) -> bool:
        setup, secret = saved.setup, saved.setup.get("secret")
        themes = (OWN,) if saved.lists else (*THEMES, DICTIONARY)
        if not (setup.get("theme") in themes and type(setup.get("seed")) is int):
            return False
        if setup.get("tries", TRIES) not in range(1, 100):
            return False
        texts = secret, setup.get("clue", ""), setup.get("alphabet", "")
        if not all(isinstance(text, str) and text.isprintable() for text in texts):
            return False
        try:
            again = cls.record(_game(saved, Theme(OWN, saved.lang, (setup["secret"],))))
        except (ValueError, LookupError):
            return False
        return (again.level, again.moves, again.state) == (saved.level, saved.moves, saved.state)


def _file(request: Deal) -> Path | None:
    """The user's file that the words come from. Their answers stand in for the dictionary."""
    return request.theme if isinstance(request.theme, Path) else request.answers_file


def _theme(request: Deal) -> Theme:
    theme = request.theme or DICTIONARY
    return theme if isinstance(theme, Theme) else request.load_theme(theme)


def _unplayed_game(saves: Saves | None, request: Deal, kind: str) -> Game:
    theme, seed, played = (
        _theme(request).of_length(request.length),
        request.seed,
        request.dealt,
    )
    if seed is not None:
        seed += len(played)
    elif saves:
        played = _secrets_played(saves, kind)
    return new_game(theme, evil=request.evil, seed=seed, played=played)


def _secrets_played(saves: Saves, kind: str) -> tuple[str, ...]:
    return tuple(str(saved.setup.get("secret")) for saved in saves.finished(kind))


def _game(saved: Saved, theme: Theme, pool: list[str] | None = None) -> Game:
    guesses = [guess for guess, _ in saved.moves]
    secret, seed = saved.setup["secret"], saved.setup["seed"]
    evil, gave_up = saved.level == "evil", saved.state == "lost"
    game = Game(theme, secret, seed, guesses, evil, gave_up, pool, free="free" in saved.setup)
    game.tries = saved.setup.get("tries", TRIES)
    # In a game that names no alphabet, each accent and final form was a letter of its own.
    apart = _joined_letters(secret + game.letters, game.alphabet)
    game.alphabet = saved.setup.get("alphabet") or game.alphabet + apart
    return game


def _joined_letters(text: str, alphabet: str) -> str:
    """The characters that open with another letter, but for the two that always have."""
    return "".join(sorted({char for char in text if fold(char, alphabet) != char} - {"ё", "ς"}))


def _lists(theme: Theme) -> Lists:
    hints = [[theme.hints.get(word, "") for word in theme.words]] if theme.hints else []
    return [theme.words, *hints]
