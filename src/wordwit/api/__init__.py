"""The front end for Python programs and notebooks. `wordwit` itself exports these names."""

from wordwit.api.playing import Board, Game, load_dictionary, score
from wordwit.api.solving import Solver
from wordwit.errors import BadInput, Contradiction, NoStrategy, WordwitError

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
