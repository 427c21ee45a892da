"""Lets a front end explain the pause when kernels are first compiled. Imports no Numba."""

from collections.abc import Callable

_listeners: list[Callable[[], None]] = []


def on_first_compile(listener: Callable[[], None]) -> None:
    _listeners[:] = [listener]


def announce() -> None:
    while _listeners:
        _listeners.pop()()
