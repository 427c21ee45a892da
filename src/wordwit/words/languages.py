"""The languages. This is the only list of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

Keyboard = tuple[str, ...]  # its rows

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str  # as its speakers write it
    alphabet: str  # challenge codes depend on its order
    folder: Path  # holds its word lists and themes
    lengths: range = range(4, 12)
    keyboards: Mapping[str, Keyboard] = field(default_factory=dict)  # the usual one first
    english_name: str = ""  # which Windows calls the locale by
    nouns_only: bool = False  # its word games take only nouns, in their dictionary form
    sources: tuple[str, ...] = ()  # of its words; SOURCE.md in its folder has the full credit
    game_names: tuple[str, ...] = ()  # by which a shared result tells that it is in this language


ENGLISH = Language(
    "en",
    "English",
    "abcdefghijklmnopqrstuvwxyz",
    DATA / "en",
    keyboards={"qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm")},
    english_name="English",
    sources=("SCOWL", "word-list"),
)
RUSSIAN = Language(
    "ru",
    "Русский",
    "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    DATA / "ru",
    keyboards={"jcuken": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю")},
    english_name="Russian",
    nouns_only=True,
    sources=("OpenCorpora", "hunspell-ru"),
    game_names=("вордли", "5 букв", "5букв"),
)
BULGARIAN = Language(
    "bg",
    "Български",
    "абвгдежзийклмнопрстуфхцчшщъьюя",
    DATA / "bg",
    keyboards={
        "phonetic": ("явертъуиопч", "асдфгхйклшщ", "зьцжбнмю"),
        "bds": ("уеишщксдзц", "ьяаожгтнвмч", "юйъфхпрлб"),
    },
    english_name="Bulgarian",
    sources=("bgOffice",),
    game_names=("уърдъл", "бг wordle", "wordle бг"),
)

LANGUAGES = {language.code: language for language in (ENGLISH, RUSSIAN, BULGARIAN)}


def language_with(alphabet: str) -> Language | None:
    return next((each for each in LANGUAGES.values() if each.alphabet == alphabet), None)


def language_spelling(letters: Iterable[str], preferred: str) -> Language | None:
    """A language that has all these letters: the preferred one, if it does."""
    used, choices = set(letters), (LANGUAGES[preferred], *LANGUAGES.values())
    return next((each for each in choices if used.issubset(each.alphabet)), None)


def alphabet_for(letters: Iterable[str], lang: str) -> str:
    """A short list need not use every letter of its language, and may add some.

    Words of two languages get both alphabets whole, or the keyboard would give them away.
    """
    used, known = set(letters), LANGUAGES[lang].alphabet
    ours = (known, *(each.alphabet for each in LANGUAGES.values()))
    for alphabet in (*ours, *map("".join, combinations(ours, 2))):
        if used.issubset(alphabet):
            return alphabet
    return "".join(sorted(used.union(known) if used.intersection(known) else used))
