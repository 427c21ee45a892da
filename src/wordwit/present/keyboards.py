"""Keyboard layouts, for showing what is known of each letter."""

from wordwit.words.alphabets import ALPHABETS
from wordwit.words.dictionary import SYMBOLS

LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "jcuken": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    "phonetic": ("явертъуиопч", "асдфгхйклшщ", "зьцжбнмю"),
    "bds": ("уеишщксдзц", "ьяаожгтнвмч", "юйъфхпрлб"),
    "nerdle": ("1234567890", "+-*/="),
}
_USUAL = {
    ALPHABETS["en"]: "qwerty",
    ALPHABETS["ru"]: "jcuken",
    ALPHABETS["bg"]: "phonetic",
    SYMBOLS: "nerdle",
}
KEYS_IN_ROW = 12


def keyboard_for(alphabet: str) -> tuple[str, ...]:
    """The usual layout, or for any other alphabet its letters in order."""
    if alphabet in _USUAL:
        return LAYOUTS[_USUAL[alphabet]]
    return tuple(alphabet[at : at + KEYS_IN_ROW] for at in range(0, len(alphabet), KEYS_IN_ROW))
