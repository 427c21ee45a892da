"""Challenge codes: a whole puzzle in a dozen characters that do not show its secret.

A code spells out the secret rather than its place in a list, so it outlives changes to the lists.
Version 1 has room for three languages and two games, and is used where it will do. Version 2
names any game and language.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordwit.errors import BadInput
from wordwit.games.hangman.rules import HangmanRules
from wordwit.games.loading import bundled_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import GAMES, is_hangman, tile_rules
from wordwit.play.codes import LONGEST_CODE, Reader, Writer
from wordwit.play.hangman.game import Game as Hangman
from wordwit.play.hangman.game import spelled_secret
from wordwit.play.tiles.game import Game
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import OWN, bundled_theme

# Codes in the wild depend on the order and the size of every table here. None may ever change.
_VERSIONS = (1, 2, 3, 4)
_WORDS_1 = (("wordle", "en"), ("wordle", "ru"), ("wordle", "bg"), ("nerdle", ""))
_LENGTHS_1 = range(4, 12)
_GAMES = ("wordle", "nerdle", "hangman")
_LANGUAGES = ("en", "ru", "bg")
_THEMES = ("dictionary", "animals", "professions", "food")
_SETTINGS: dict[str, Sequence[Any]] = {
    "level": ("normal", "easy", "hard", "ultra", "expert"),
    "scoring": ("standard", "simple"),
    "any_word": (False, True),
    "boards": (1, 2, 4, 8),
    "variant": (None, "absurd", "fib"),
    "commutative": (True, False),
}


def tile_code(game: Game) -> str | None:
    dictionary, mode, facts = game.dictionary, game.mode, Writer()
    if not dictionary.bundled or mode.rule == "answers":
        return None
    words = dictionary.game, dictionary.lang if dictionary.rules.has_language else ""
    old_host = mode.host != "dodger" or mode.old_ties
    if words in _WORDS_1 and dictionary.length in _LENGTHS_1 and old_host:
        facts.choice(1, _VERSIONS)
        facts.choice(words, _WORDS_1)
        facts.choice(dictionary.length, _LENGTHS_1)
    else:
        _begin(facts, *words, dictionary.length)
    for name, choices in _SETTINGS.items():
        facts.choice(mode.settings[name], choices)
    for letter in "".join(game.secrets):
        facts.choice(letter, dictionary.alphabet)
    # Last come the two facts that have no upper bound, and are usually 0. Only liars need a seed.
    facts.count(0 if mode.limit == replace(mode, tries=None).limit else mode.limit + 1)
    return facts.code(game.seed if mode.lies else 0)


def hangman_code(game: Hangman) -> str | None:
    theme, facts = game.theme, Writer()
    if theme.name == OWN:
        return None
    _begin(facts, HangmanRules.name, theme.lang, len(game.secret))
    facts.name(theme.name, _THEMES)
    facts.choice(game.evil, (False, True))
    for letter in game.secret:
        facts.name(letter, LANGUAGES[theme.lang].alphabet)
    return facts.code()


def challenge_game(code: str, lang: str = "en") -> Game | Hangman:
    """`lang` is for a game such as Nerdle, whose codes name no language."""
    facts = Reader(code)
    version = facts.choice(_VERSIONS)
    try:
        if version == 1:
            (game, named), length = facts.choice(_WORDS_1), facts.choice(_LENGTHS_1)
        else:
            game, named = facts.name(_GAMES), facts.name(_LANGUAGES)
            length = facts.count(LONGEST_CODE)
        if version <= 2 and game in GAMES and (named or lang) in LANGUAGES:
            if is_hangman(game):
                return _hangman(facts, named or lang, length)
            return _tile_game(facts, game, named or lang, length, version)
    except ValueError:
        if version <= 2:
            raise BadInput("bad-challenge", text=code) from None
    raise BadInput("bad-challenge:newer")


def _begin(facts: Writer, game: str, lang: str, length: int) -> None:
    facts.choice(2, _VERSIONS)
    facts.name(game, _GAMES)
    facts.name(lang, _LANGUAGES)
    facts.count(length)


def _tile_game(facts: Reader, game: str, lang: str, length: int, version: int) -> Game:
    dictionary = bundled_dictionary(tile_rules(game), lang, length)
    mode = Mode.named(**{name: facts.choice(choices) for name, choices in _SETTINGS.items()})
    secrets = [
        "".join(facts.choice(dictionary.alphabet) for _ in range(length))
        for _ in range(mode.secrets)
    ]
    if not mode.any_word and any(map(dictionary.rules.fault, secrets)):
        raise ValueError(secrets)
    tries, old_ties = facts.count(), mode.host == "dodger" and version == 1
    mode = replace(mode, tries=tries - 1 if tries else None, old_ties=old_ties)
    return Game(dictionary, mode, secrets, facts.last())


def _hangman(facts: Reader, lang: str, length: int) -> Hangman:
    theme, evil = bundled_theme(facts.name(_THEMES), lang), facts.choice((False, True))
    secret = "".join(facts.name(LANGUAGES[lang].alphabet) for _ in range(length))
    return Hangman(theme, spelled_secret(secret), evil=evil)
