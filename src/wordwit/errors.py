"""What can be wrong, as codes with details. Only `present` turns them into sentences."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Setting:
    """An option, as a detail of a notice. Each front end spells it in its own way."""

    name: str
    value: object = None


class Notice:
    """Something to tell the user. A key is a public code, then perhaps `:` and a finer cause."""

    def __init__(self, key: str, /, **details: Any) -> None:
        self.key = key
        self.details = details

    @property
    def code(self) -> str:
        return self.key.partition(":")[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notice) and (self.key, self.details) == (other.key, other.details)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        details = "".join(f", {name}={value!r}" for name, value in self.details.items())
        return f"{type(self).__name__}({self.key!r}{details})"


class WordwitError(Notice, Exception):
    """A notice that stops what was asked. `code` names the cause."""

    exit_status = 2
    # The public API fills this in, so that a traceback ends in a sentence.
    message: str | None = None

    def __str__(self) -> str:
        return self.message or repr(self)


class BadInput(WordwitError, ValueError):
    """A word, file or option that cannot be used."""


class Contradiction(WordwitError):
    """No known word fits all the clues."""

    exit_status = 1


class NoStrategy(WordwitError):
    """No way of playing wins every game within the tries."""

    exit_status = 1


class BadTree(WordwitError):
    """A strategy tree breaks a rule, misses a secret or peeks."""

    exit_status = 1

    @property
    def line(self) -> int | None:
        """Where the fault is, unless it is the whole tree's."""
        return self.details.get("line")


def require_choice(option: str, value: object, choices: Collection[object]) -> None:
    if value not in tuple(choices):
        raise BadInput("bad-choice", option=option, value=str(value), choices=tuple(choices))


def clash(first: Setting | str, second: Setting | str) -> BadInput:
    return BadInput("bad-combination", first=first, second=second)


_listener: ContextVar[Callable[[Notice], None]] = ContextVar("listener", default=lambda _: None)


def tell(notice: Notice) -> None:
    """Pass on what does not stop the work, such as entries that were skipped."""
    _listener.get()(notice)


@contextmanager
def hearing(listener: Callable[[Notice], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
