"""How a tile game is dealt, saved and helped."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from wordwit.advice.preferences import advised
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.errors import BadInput, Contradiction, Setting, clash
from wordwit.games.loading import bundled_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row
from wordwit.play.challenge import tile_code
from wordwit.play.daily import daily_name, daily_secrets
from wordwit.play.match import Deal, Match
from wordwit.play.saves import Saved, Saves, kind_of
from wordwit.play.saves.record import Lists
from wordwit.play.setup import WordChoice
from wordwit.play.tiles.game import Game, new_game
from wordwit.play.tiles.old_letters import recoloured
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

        self.require_playing()
        try:
            advice = suggest(self.puzzle, Plan(hedge=self._secret_was_chosen), self.game.evidence)
        except Contradiction:
            raise Contradiction("contradiction:chosen", rows=[], repairs=[], rewrites=[]) from None
        return replace(advice, repairs=[], rewrites=[])  # the colours are our own

    @property
    def _secret_was_chosen(self) -> bool:
        """A person may choose any word, where we deal only answers."""
        return not (self.saved.counted or self.saved.daily)

    @property
    def reviewable(self) -> bool:
        """A review judges a finished game against an honest host with a secret for each board."""
        game, lists = self.game, self.saved.lists
        if game.state == "playing" or self.in_lesson or not game.rows or game.mode.host != "honest":
            return False
        # Against the few words that stand in for a list that is gone, any move would look perfect.
        return lists is None or lists == game.dictionary.fingerprint

    def review(self) -> Review:
        from wordwit.advice.review import review

        if not self.reviewable:
            raise BadInput("no-review")
        guesses, shown = zip(*self.game.evidence, strict=True)
        secret = ",".join(self.game.secrets)
        return review(self.puzzle, guesses, secret, shown, self._secret_was_chosen)

    def again(self) -> Self:
        last, words = self.game, self.request.word_choice
        seed = None if self.request.seed is None else last.seed + 1
        game = new_game(Puzzle(last.dictionary, replace(last.mode, old_ties=False)), seed=seed)
        if last.dictionary.bundled:
            words = WordChoice.of(last.dictionary)
        named = last.dictionary.bundled or words.origin
        kind = self.kind(Deal(**vars(words), **last.mode.settings)) if named else self.saved.kind
        return self.begin(self.saves, self.request, game, kind=kind)

    @property
    def challenge(self) -> str | None:
        return tile_code(self.game)

    def own_lists(self) -> Lists:
        return self.game.dictionary.answers, self.game.dictionary.guesses

    @staticmethod
    def check(saves: Saves | None, request: Deal) -> None:
        request.refuse("theme", "evil", beside=Setting("game", request.game))
        if saves and request.rule == "answers":  # saved games know only the levels
            raise clash(Setting("save", True), Setting("rule", request.rule))

    @classmethod
    def new_game(cls, saves: Saves | None, request: Deal) -> Game:
        return new_game(_puzzle(request), request.secrets, request.seed)

    @classmethod
    def daily_game(cls, request: Deal, day: date) -> tuple[Game, str]:
        puzzle = _puzzle(request)
        dictionary, mode = puzzle.dictionary, puzzle.mode
        if not mode.secrets:
            raise clash(Setting("daily"), Setting("variant", mode.variant))
        # The level is no part of the series: the secret is the same at all of them.
        series = f"{dictionary.rules.words_name(dictionary.lang)} {dictionary.length} {mode.boards}"
        secrets = daily_secrets(day, series, dictionary.answers, dictionary.retired, mode.boards)
        game = Game(dictionary, mode, secrets, seed=day.toordinal())
        return game, daily_name(day, series, cls.record(game).lists)

    @staticmethod
    def kind(request: Deal) -> str:
        rules, origin = tile_rules(request.game), request.origin
        length, unread = request.length, origin and not request.loaded
        if length is None and not unread:
            length = rules.usual_length
        lang = request.lang if rules.has_language else None
        practice = ["practice"] if request.secrets else []
        return kind_of(rules.name, lang, length, request.mode.settings, *origin, *practice)

    @staticmethod
    def settings_asked(request: Deal) -> dict[str, Any]:
        rules = tile_rules(request.game)
        asked = {
            "game": rules.name,
            "lang": request.lang if rules.has_language else None,
            "length": request.length,
            "own": bool(request.origin) or None,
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
            level=_level(mode),
            kind="",
            setup=mode.settings | {"secrets": list(game.secrets), "seed": game.seed} | ties,
            moves=tuple(game.rows),
            state=game.state,
            lists=None if dictionary.bundled else dictionary.fingerprint,
        )

    @classmethod
    def restore(cls, saves: Saves, saved: Saved, at_hand: WordChoice) -> Game:
        game = _game(saved, _dictionary(saves, saved, at_hand.loaded))
        game.evidence = recoloured(game.rows, game.dictionary, game.mode, game.secrets)
        return game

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
            and _level(game.mode) == saved.level
        )


def _puzzle(request: Deal) -> Puzzle:
    length = request.length_of(next(iter(request.secrets), None))
    puzzle = Puzzle(request.dictionary(length), request.mode)
    # A vocabulary that the list lacks is refused now, and not at the first hint.
    return advised(puzzle, request.vocabulary) if request.vocabulary else puzzle


def _dictionary(saves: Saves, saved: Saved, loaded: Dictionary | None) -> Dictionary:
    rules = tile_rules(saved.game)
    if saved.lists is None:
        return bundled_dictionary(rules, saved.lang, saved.length)
    if loaded and loaded.rules == rules and loaded.fingerprint == saved.lists:
        return loaded
    if lists := saves.lists(saved.lists):
        return Dictionary(tuple(lists[0]), tuple(lists[1]), rules, saved.lang)
    return _words_seen(saved)


def _game(saved: Saved, dictionary: Dictionary) -> Game:
    setup = dict(saved.setup)
    secrets, seed = setup.pop("secrets"), setup.pop("seed")
    rows = [Row(*move) for move in saved.moves]
    return Game(dictionary, _mode(**setup), secrets, seed, rows, gave_up=saved.state == "lost")


@lru_cache(typed=True)  # a server restores a game for each move
def _mode(ties: str | None = None, **settings: Any) -> Mode:
    mode = Mode.named(**settings)
    return replace(mode, old_ties=mode.host == "dodger" and ties is None)


def _level(mode: Mode) -> str:
    return f"boards-{mode.boards}" if mode.boards > 1 else mode.variant or mode.level


def _suits_bundled(saved: Saved, game: Game) -> bool:
    """The lists may have changed, so a secret need only be spelled as a challenge code can be."""
    rules = game.dictionary.rules
    alphabet = rules.symbols or LANGUAGES[saved.lang].alphabet
    return saved.length in rules.lengths(saved.lang) and {*"".join(game.secrets)} <= {*alphabet}


def _words_seen(saved: Saved) -> Dictionary:
    """Enough to show a finished game whose list is gone."""
    words = [*saved.setup["secrets"], *(guess for guess, _ in saved.moves)]
    return Dictionary.of(words or ["?" * saved.length], (), tile_rules(saved.game), saved.lang)
