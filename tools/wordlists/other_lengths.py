"""Well-known words that are too short or too long for tiles. Hangman's solver knows them too."""

import re
from collections.abc import Iterable

import english
import hunspell
from selection import labelled, matching
from wordfreq import zipf_frequency

# How often a word must be seen, as a Zipf value. Abbreviations make short ones seem common.
SHORT_FLOORS, LONG_FLOOR = {1: 6.3, 2: 4.5, 3: 3.0}, 2.2
WORD = re.compile("[a-z]+|[а-я]+")
SCOWL_LEVEL = 40
DICTIONARIES = {"ru": "ru_RU", "bg": "bg_BG"}


def spelled(lang: str) -> Iterable[str]:
    if lang in DICTIONARIES:
        return (word.replace("ё", "е") for word, _ in hunspell.entries(DICTIONARIES[lang]))
    return ["i", *(word for word, level in english.american().items() if level <= SCOWL_LEVEL)]


def select(lang: str, tile_lengths: range) -> set[str]:
    words = {
        word
        for word in spelled(lang)
        if len(word) not in tile_lengths
        and WORD.fullmatch(word)
        and zipf_frequency(word, lang) >= SHORT_FLOORS.get(len(word), LONG_FLOOR)
    }
    unfit = labelled(lang, "ban") | labelled(lang, "block")
    return words - matching(unfit, words)
