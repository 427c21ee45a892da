"""Play and solve Wordle, Nerdle and Hangman in English, Russian and Bulgarian.

The names here are the whole public API; docs/python-api.md describes them. They load on first
use, so that the command line does not wait for what it does not need.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordwit.api import (
        BadInput,
        Board,
        Contradiction,
        Game,
        NoStrategy,
        Solver,
        WordwitError,
        load_dictionary,
        score,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'wordwit' has no attribute {name!r}")
        from wordwit import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "BadInput",
    "Board",
    "Contradiction",
    "Game",
    "NoStrategy",
    "Solver",
    "WordwitError",
    "load_dictionary",
    "score",
]
