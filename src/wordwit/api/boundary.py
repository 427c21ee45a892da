"""What every public call does on the way in and on the way out."""

import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec, TypeVar

from wordwit.errors import Notice, WordwitError, hearing
from wordwit.present.sentences import say
from wordwit.present.settings import as_keyword, spelling
from wordwit.watch import Watch, watching

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")


def public(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """Errors leave with a sentence, and notices as warnings. An interrupt stops all its threads."""

    @wraps(function)
    def call(*arguments: Arguments.args, **options: Arguments.kwargs) -> Returned:
        try:
            with watching(Watch()), hearing(warn):
                return function(*arguments, **options)
        except WordwitError as error:
            with spelling(as_keyword):
                error.message = say(error)
            raise

    return call


def warn(notice: Notice) -> None:
    warnings.warn(say(notice), stacklevel=2)


def several(words: str | Iterable[str] | None) -> list[str]:
    """One word, words with commas between, or any number of them."""
    if isinstance(words, str):
        return words.split(",")
    return list(words or ())


def columns(given: str | int | Iterable[str | int]) -> tuple[str, ...]:
    """One heading or number, or several."""
    return tuple(map(str, [given] if isinstance(given, str | int) else given))
