"""The dictionaries that ship with wordwit. Every list is sorted by code point.

They are built by tools/wordlists; each language's folder names its sources and licences. Only the
answers must be there.
"""

import gzip
from functools import cache
from pathlib import Path

from wordwit.words.languages import DATA, LANGUAGES

EQUATIONS = DATA / "nerdle"


def bundled_answers(lang: str, length: int) -> tuple[str, ...]:
    """The fair secrets: familiar words in their base form."""
    return _load(LANGUAGES[lang].folder, f"answers-{length}")


def bundled_guesses(lang: str, length: int) -> tuple[str, ...]:
    """Every word that may be played, the answers included."""
    return _load(LANGUAGES[lang].folder, f"guesses-{length}") or bundled_answers(lang, length)


def bundled_everyday(lang: str, length: int) -> tuple[str, ...]:
    """The guesses that are not among our answers, but might well be another game's secret."""
    return _load(LANGUAGES[lang].folder, f"everyday-{length}")


def bundled_familiar(lang: str, length: int) -> tuple[str, ...]:
    """The guesses that advice may name as a probe: known to any adult, and hurtful to none."""
    return _load(LANGUAGES[lang].folder, f"familiar-{length}") or bundled_answers(lang, length)


def bundled_other_lengths(lang: str) -> tuple[str, ...]:
    """Well-known words that are too short or too long for tiles. No game deals them."""
    return _load(LANGUAGES[lang].folder, "other-lengths")


def bundled_retired(lang: str) -> frozenset[str]:
    """The answers, of any length, that make unfair secrets.

    They stay among the answers, since removing one would change the secret of every date and seed.
    """
    return frozenset(_load(LANGUAGES[lang].folder, "retired"))


def bundled_equations(length: int) -> tuple[str, ...]:
    """Nerdle's answers, which tools/equations.py generates."""
    return _load(EQUATIONS, f"equations-{length}")


@cache
def _load(folder: Path, name: str) -> tuple[str, ...]:
    """A list may be plain or compressed. One that is not there is empty."""
    for suffix, unpack in ((".txt", bytes), (".txt.gz", gzip.decompress)):
        path = folder / f"{name}{suffix}"
        if path.exists():
            return tuple(unpack(path.read_bytes()).decode().split())
    return ()
