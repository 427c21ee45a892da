"""What every public call does on the way in and on the way out."""

import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from os import PathLike
from typing import ParamSpec, TypeVar

from wordwit.errors import BadInput, Notice, Setting, WordwitError, hearing
from wordwit.present.sentences import say
from wordwit.present.settings import as_keyword, spelling
from wordwit.watch import Watch, watching

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")
Columns = str | int | Iterable[str | int]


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


def columns(given: Columns, *lists: object) -> tuple[str, ...]:
    """One heading or number, or several, of whichever of these lists are files."""
    named = tuple(map(str, [given] if isinstance(given, str | int) else given))
    if named and not any(isinstance(each, str | PathLike) for each in lists):
        raise BadInput("bad-combination:column", option=Setting("column"))
    return named
