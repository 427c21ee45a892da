"""Wordle and Nerdle as saved games."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from wordwit.games.dictionaries import bundled_dictionary, bundled_lengths
from wordwit.games.tiles import Row
from wordwit.session.game import Game
from wordwit.session.saves.record import Saved, kind_of
from wordwit.session.saves.store import Saves, Slot
from wordwit.session.settings import Settings
from wordwit.words.alphabets import LANGUAGES
from wordwit.words.dictionary import Dictionary, GameName

_SETUP_TYPES = {"tries": int, "boards": int, "any_word": bool, "commutative": bool, "seed": int}


def tile_kind(
    game: str, lang: str, length: int | None, settings: Settings, origin: Sequence[object] = ()
) -> str:
    """`origin` is whatever else sets the game apart: the paths of a user's lists, a challenge."""
    return kind_of(game, lang if game == "wordle" else None, length, _spelled(settings), *origin)


def new_record(game: Game, kind: str, counted: bool = True, daily: str | None = None) -> Saved:
    dictionary, settings = game.dictionary, game.settings
    several = f"boards-{settings.boards}" if settings.boards > 1 else None
    return Saved(
        dictionary.game,
        dictionary.lang,
        dictionary.length,
        level=several or settings.variant or settings.level,
        kind=kind,
        setup=_spelled(settings) | {"secrets": list(game.secrets), "seed": game.seed},
        counted=counted,
        daily=daily,
        lists=None if dictionary.bundled else dictionary.fingerprint,
    )


def updated(saved: Saved, game: Game) -> Saved:
    return replace(saved, moves=tuple(game.rows), state=game.state)


def slot_for(saves: Saves, saved: Saved, game: Game) -> Slot:
    lists = (game.dictionary.answers, game.dictionary.guesses) if saved.lists else ()
    return Slot(saves, saved, lambda earlier: updated(earlier, game), lists)


def restore(saves: Saves, saved: Saved, at_hand: Dictionary | None = None) -> Game:
    """The replies are the stored ones. `at_hand` spares reading a list that is already loaded."""
    if not is_sound(saved):
        saves.shelve(saved)
    name = _name(saved)
    if saved.lists is None:
        return _game(saved, bundled_dictionary(name, saved.lang, saved.length))
    if at_hand and at_hand.game == name and at_hand.fingerprint == saved.lists:
        return _game(saved, at_hand)
    if lists := saves.lists(saved.lists):
        return _game(saved, Dictionary(tuple(lists[0]), tuple(lists[1]), name, saved.lang))
    return _game(saved, _words_seen(saved))


def is_sound(saved: Saved) -> bool:
    """Whether a record is a game that could have been played."""
    setup, length = saved.setup, saved.length
    try:
        game = _game(saved, _words_seen(saved))
    except (TypeError, ValueError, LookupError):
        return False
    if any(type(setup.get(name)) is not kind for name, kind in _SETUP_TYPES.items()):
        return False
    boards, marks = game.settings.boards, f"[GYB]{{{length}}}"
    words = [*game.secrets, *(row.guess for row in game.rows)]
    return (
        saved.lang in LANGUAGES
        and (saved.lists is not None or length in bundled_lengths(_name(saved)))
        and len(game.secrets) == (0 if game.settings.variant == "absurd" else boards)
        and all(isinstance(word, str) and len(word) == length for word in words)
        and all(word.isprintable() for word in words)
        and all(re.fullmatch("/".join([marks] * boards), row.marks) for row in game.rows)
        and game.state == saved.state
        and new_record(game, "").level == saved.level
    )


def _spelled(settings: Settings) -> dict[str, Any]:
    """With the number of tries, so that a change to the usual number spares old games."""
    return asdict(replace(settings, tries=settings.limit))


def _game(saved: Saved, dictionary: Dictionary) -> Game:
    setup = dict(saved.setup)
    secrets, seed = setup.pop("secrets"), setup.pop("seed")
    rows = [Row(*move) for move in saved.moves]
    return Game(dictionary, Settings(**setup), secrets, seed, rows, gave_up=saved.state == "lost")


def _words_seen(saved: Saved) -> Dictionary:
    """Enough to show a finished game whose list is gone."""
    words = [*saved.setup["secrets"], *(guess for guess, _ in saved.moves)]
    return Dictionary.of(words or ["?" * saved.length], (), _name(saved), saved.lang)


def _name(saved: Saved) -> GameName:
    return "nerdle" if saved.game == "nerdle" else "wordle"
