"""What a recipe yields, and the labels that correct it."""

import re
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

LABELS = Path(__file__).parent / "labels"


@dataclass(frozen=True)
class Selection:
    """The words of one language, of all lengths. A word may stand in several of the sets."""

    answers: Set[str]
    everyday: Set[str]
    guesses: Set[str]


def labelled(lang: str, name: str) -> set[str]:
    """The entries of a label file, which are separated by white space; # starts a comment."""
    text = (LABELS / lang / f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def matching(patterns: Set[str], words: Set[str]) -> set[str]:
    """The words that fit any of the patterns, in which * stands for any letters."""
    plain = {pattern for pattern in patterns if "*" not in pattern}
    wild = re.compile("|".join(pattern.replace("*", ".*") for pattern in patterns - plain))
    return {word for word in words if word in plain or wild.fullmatch(word)}


def corrected(lang: str, found: Selection) -> Selection:
    """Apply the labels, so that answers and everyday words are disjoint parts of the guesses."""
    allowed, added = labelled(lang, "allow"), labelled(lang, "add")
    guesses = {*found.guesses, *found.everyday, *found.answers, *allowed, *added}
    guesses -= matching(labelled(lang, "ban"), guesses)
    answers = {*found.answers} - matching(labelled(lang, "block"), found.answers) | allowed
    everyday = {*found.everyday, *found.answers, *added} - answers
    return Selection(answers & guesses, everyday & guesses, guesses)
