"""How a tile game is dealt, saved and helped."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.loading import bundled_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row
from wordwit.play.advising import advised
from wordwit.play.challenge import tile_code
from wordwit.play.daily import daily_name, daily_secrets
from wordwit.play.match import Match, Request
from wordwit.play.saves import Saved, Saves, kind_of
from wordwit.play.saves.record import Lists
from wordwit.play.tiles.game import Game, new_game
from wordwit.play.word_choice import WordChoice
from wordwit.words.languages import LANGUAGES

if TYPE_CHECKING:
    from wordwit.advice.results import Suggestion
    from wordwit.advice.review import Review

_SETUP_TYPES = {"tries": int, "boards": int, "any_word": bool, "commutative": bool, "seed": int}


class TileMatch(Match[Game]):
    @property
    def puzzle(self) -> Puzzle:
        return advised(Puzzle(self.game.dictionary, self.game.mode), self.request.vocabulary)

    def hint(self) -> Suggestion:
        from wordwit.advice.suggest import suggest

        self._require_playing()
        # Our own secrets are answers, so there is nothing to hedge against.
        return suggest(self.puzzle, Plan(hedge=False), self.game.evidence)

    @property
    def reviewable(self) -> bool:
        """A review judges a finished game on one board, against an honest host with a secret."""
        game, lists = self.game, self.saved.lists
        if game.state == "playing" or not game.rows or game.mode.twist:
            return False
        # Against the few words that stand in for a list that is gone, any move would look perfect.
        return lists is None or lists == game.dictionary.fingerprint

    def review(self) -> Review:
        from wordwit.advice.review import review

        if not self.reviewable:
            raise BadInput("no-review")
        guesses, shown = zip(*self.game.evidence, strict=True)
        return review(self.puzzle, guesses, self.game.secrets[0], shown)

    def again(self) -> Self:
        last, words = self.game, self.request.words
        seed = None if self.request.seed is None else last.seed + 1
        game = new_game(Puzzle(last.dictionary, replace(last.mode, old_ties=False)), seed=seed)
        if last.dictionary.bundled:
            words = WordChoice.of(last.dictionary)
        named = last.dictionary.bundled or words.origin
        kind = self.kind(Request(words, last.mode)) if named else self.saved.kind
        return self.begin(self.saves, self.request, game, kind=kind)

    @property
    def challenge(self) -> str | None:
        return tile_code(self.game)

    def own_lists(self) -> Lists:
        return self.game.dictionary.answers, self.game.dictionary.guesses

    @classmethod
    def new_game(cls, saves: Saves | None, request: Request) -> Game:
        words, secrets = request.words, request.secrets
        dictionary = words.dictionary(words.length_of(secrets[0]) if secrets else None)
        puzzle = Puzzle(dictionary, request.mode)
        if request.vocabulary:  # refused now, and not at the first hint
            advised(puzzle, request.vocabulary)
        return new_game(puzzle, secrets, request.seed)

    @classmethod
    def daily_game(cls, request: Request, day: date) -> tuple[Game, str]:
        puzzle = Puzzle(request.words.dictionary(), request.mode)
        dictionary, mode = puzzle.dictionary, puzzle.mode
        if not mode.secrets:
            raise clash(Setting("daily"), Setting("variant", mode.variant))
        # The level is no part of the series: the secret is the same at all of them.
        series = f"{dictionary.rules.words_name(dictionary.lang)} {dictionary.length} {mode.boards}"
        secrets = daily_secrets(day, series, dictionary.answers, mode.boards)
        game = Game(dictionary, mode, secrets, seed=day.toordinal())
        return game, daily_name(day, series, cls.record(game).lists)

    @staticmethod
    def kind(request: Request) -> str:
        words, rules = request.words, tile_rules(request.words.game)
        length, unread = words.length, words.origin and not words.loaded
        if length is None and not unread:
            length = rules.usual_length
        lang = words.lang if rules.has_language else None
        practice = ["practice"] if request.secrets else []
        return kind_of(rules.name, lang, length, request.mode.settings, *words.origin, *practice)

    @staticmethod
    def settings_asked(request: Request) -> dict[str, Any]:
        words, rules = request.words, tile_rules(request.words.game)
        asked = {
            "game": rules.name,
            "lang": words.lang if rules.has_language else None,
            "length": words.length,
            "own": bool(words.origin) or None,
            "secrets": [*map(rules.clean, request.secrets)] or None,
            "seed": request.seed,
        }
        return {
            name: asked[name] for name in asked if asked[name] is not None
        } | request.mode.settings

    @staticmethod
    def record(game: Game) -> Saved:
        dictionary, mode = game.dictionary, game.mode
        ties = {"ties": "original"} if mode.host == "dodger" and not mode.old_ties else {}
        return Saved(
            dictionary.game,
            dictionary.lang,
            dictionary.length,
            level=f"boards-{mode.boards}" if mode.boards > 1 else mode.variant or mode.level,
            kind="",
            setup=mode.settings | {"secrets": list(game.secrets), "seed": game.seed} | ties,
            moves=tuple(game.rows),
            state=game.state,
            lists=None if dictionary.bundled else dictionary.fingerprint,
        )

    @classmethod
    def restore(cls, saves: Saves, saved: Saved, at_hand: WordChoice) -> Game:
        rules, loaded = tile_rules(saved.game), at_hand.loaded
        if saved.lists is None:
            return _game(saved, bundled_dictionary(rules, saved.lang, saved.length))
        if loaded and loaded.rules is rules and loaded.fingerprint == saved.lists:
            return _game(saved, loaded)
        if lists := saves.lists(saved.lists):
            return _game(saved, Dictionary(tuple(lists[0]), tuple(lists[1]), rules, saved.lang))
        return _game(saved, _words_seen(saved))

    @classmethod
    def is_sound(cls, saved: Saved) -> bool:
        setup, length = saved.setup, saved.length
        try:
            game = _game(saved, _words_seen(saved))
        except (TypeError, ValueError, LookupError):
            return False
        if any(type(setup.get(name)) is not kind for name, kind in _SETUP_TYPES.items()):
            return False
        marks = "/".join([f"[GYB]{{{length}}}"] * game.mode.boards)
        words = [*game.secrets, *(row.guess for row in game.rows)]
        return (
            saved.lang in LANGUAGES
            and len(game.secrets) == game.mode.secrets
            and all(isinstance(word, str) and len(word) == length for word in words)
            and all(word.isprintable() for word in words)
            and (saved.lists is not None or _suits_bundled(saved, game))
            and all(re.fullmatch(marks, row.marks) for row in game.rows)
            and game.state == saved.state
            and cls.record(game).level == saved.level
        )


def _game(saved: Saved, dictionary: Dictionary) -> Game:
    setup = dict(saved.setup)
    secrets, seed, ties = setup.pop("secrets"), setup.pop("seed"), setup.pop("ties", None)
    mode = Mode.named(**setup)
    mode = replace(mode, old_ties=mode.host == "dodger" and ties is None)
    rows = [Row(*move) for move in saved.moves]
    return Game(dictionary, mode, secrets, seed, rows, gave_up=saved.state == "lost")


def _suits_bundled(saved: Saved, game: Game) -> bool:
    """The lists may have changed, so a secret need only be spelled as a challenge code can be."""
    rules = game.dictionary.rules
    alphabet = rules.symbols or LANGUAGES[saved.lang].alphabet
    return saved.length in rules.lengths(saved.lang) and {*"".join(game.secrets)} <= {*alphabet}


def _words_seen(saved: Saved) -> Dictionary:
    """Enough to show a finished game whose list is gone."""
    words = [*saved.setup["secrets"], *(guess for guess, _ in saved.moves)]
    return Dictionary.of(words or ["?" * saved.length], (), tile_rules(saved.game), saved.lang)
