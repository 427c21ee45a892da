"""Play and solve Wordle, Nerdle and Hangman in English, Russian and Bulgarian.

The names here are the whole public API; docs/python-api.md describes them. They load on first
use, so that the command line does not wait for what it does not need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion as LetterSuggestion
    from wordwit.advice.results import AtBest as AtBest
    from wordwit.advice.results import Chosen as Chosen
    from wordwit.advice.results import Ranked as Ranked
    from wordwit.advice.results import Suggestion as Suggestion
    from wordwit.advice.review import Merits as Merits
    from wordwit.advice.review import Review as Review
    from wordwit.advice.review import Turn as Turn
    from wordwit.advice.trees import Verified as Verified
    from wordwit.api.evaluations import Evaluation as Evaluation
    from wordwit.api.evaluations import Opening as Opening
    from wordwit.api.games import Game as Game
    from wordwit.api.games import Hangman as Hangman
    from wordwit.api.solvers import HangmanSolver as HangmanSolver
    from wordwit.api.solvers import Solver as Solver
    from wordwit.api.trees import verify as verify
    from wordwit.api.words import Board as Board
    from wordwit.api.words import load_dictionary as load_dictionary
    from wordwit.api.words import reply_table as reply_table
    from wordwit.api.words import score as score
    from wordwit.api.words import split as split
    from wordwit.errors import BadInput as BadInput
    from wordwit.errors import BadTree as BadTree
    from wordwit.errors import Contradiction as Contradiction
    from wordwit.errors import NoStrategy as NoStrategy
    from wordwit.errors import Notice as Notice
    from wordwit.errors import WordwitError as WordwitError
    from wordwit.games.hangman.rules import HangmanBoard as HangmanBoard
    from wordwit.games.tiles.dictionary import Dictionary as Dictionary
    from wordwit.games.tiles.scoring import Row as Row
    from wordwit.games.tiles.slips import Repair as Repair
    from wordwit.games.tiles.slips import Rewrite as Rewrite
    from wordwit.proof.verdict import Proof as Proof
    from wordwit.proof.verdict import ProofInterrupted as ProofInterrupted
    from wordwit.proof.verdict import Standing as Standing

_MODULES = {
    "advice.hangman": "LetterSuggestion",
    "proof.verdict": "Proof ProofInterrupted Standing",
    "advice.results": "AtBest Chosen Ranked Suggestion",
    "advice.review": "Merits Review Turn",
    "advice.trees": "Verified",
    "api.evaluations": "Evaluation Opening",
    "api.games": "Game Hangman",
    "api.solvers": "HangmanSolver Solver",
    "api.trees": "verify",
    "api.words": "Board load_dictionary reply_table score split",
    "errors": "BadInput BadTree Contradiction NoStrategy Notice WordwitError",
    "games.hangman.rules": "HangmanBoard",
    "games.tiles.dictionary": "Dictionary",
    "games.tiles.scoring": "Row",
    "games.tiles.slips": "Repair Rewrite",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'wordwit' has no attribute {name!r}")
        return getattr(import_module(f"wordwit.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
