"""Debian's Hunspell dictionaries, read with spylls."""

from collections.abc import Iterator
from functools import cache

from spylls.hunspell import Dictionary


@cache
def dictionary(name: str) -> Dictionary:
    return Dictionary.from_files(f"/usr/share/hunspell/{name}")


def entries(name: str) -> Iterator[tuple[str, set[str]]]:
    """Each headword with its affix flags, which tell how it inflects."""
    return ((entry.stem, entry.flags) for entry in dictionary(name).dic.words)


def forms(name: str, headword: str, flags: set[str]) -> set[str]:
    """The headword and the forms that the suffixes of these flags make of it."""
    suffixes = (suffix for flag in flags for suffix in dictionary(name).aff.SFX[flag])
    return {headword} | {
        headword.removesuffix(suffix.strip) + suffix.add
        for suffix in suffixes
        if headword.endswith(suffix.strip) and suffix.cond_regexp.search(headword)
    }
