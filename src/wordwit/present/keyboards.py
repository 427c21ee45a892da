"""Keyboard layouts, for showing what is known of each letter."""

from itertools import chain

from wordwit.games.registry import GAMES
from wordwit.games.tiles.rules import TileRules
from wordwit.words.languages import LANGUAGES, Keyboard, language_with

KEYS_IN_ROW = 12


def keyboards_for(alphabet: str) -> dict[str, Keyboard]:
    """By name, the usual one first. An alphabet that has none gets its letters in order."""
    if (language := language_with(alphabet)) and language.keyboards:
        return dict(language.keyboards)
    parts = [
        next(iter(each.keyboards.values()), ())
        for each in LANGUAGES.values()
        if each.alphabet in alphabet
    ]
    stacked = tuple(chain(*parts))
    if sorted("".join(stacked)) == sorted(alphabet):
        return {"own": stacked}
    for rules in GAMES.values():
        if isinstance(rules, TileRules) and rules.symbols == alphabet and rules.keyboard:
            return {rules.name: rules.keyboard}
    starts = range(0, len(alphabet), KEYS_IN_ROW)
    return {"own": tuple(alphabet[start : start + KEYS_IN_ROW] for start in starts)}
