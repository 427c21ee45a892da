"""What the common options mean in Hangman."""

from pathlib import Path
from typing import Any

from wordwit.cli.options import Common
from wordwit.cli.resuming import typed
from wordwit.errors import BadInput
from wordwit.words.themes import DICTIONARY, Theme, bundled_theme, own_theme


def refuse(**options: Any) -> None:
    """Those of these options that the user gave belong to the tile games."""
    for name, value in typed(**options).items():
        option = f"--no-{name}" if value is False else f"--{name}"
        raise BadInput("bad-option:hangman", option=option)


def answer_list(common: Common) -> Path | None:
    if common.words and (common.answers or common.guesses):
        other = "--answers" if common.answers else "--guesses"
        raise BadInput("bad-combination", first="--words", second=other)
    return common.words or common.answers


def all_answers(common: Common) -> Theme:
    """The answers of every length: the user's own, or else the bundled ones."""
    path = answer_list(common)
    if path is None:
        return bundled_theme(DICTIONARY, common.lang)
    return word_list(path, common)


def other_words(common: Common) -> tuple[str, ...] | None:
    """Where the solver looks when no answer fits. None stands for the bundled guesses."""
    if common.words:
        return ()
    return word_list(common.guesses, common).words if common.guesses else None


def word_list(path: Path, common: Common) -> Theme:
    return own_theme(path, common.lang, common.terminal.note, phrases=False)
