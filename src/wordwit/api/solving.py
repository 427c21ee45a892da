"""The solver. Its methods import the engine when they are first called."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordwit.advice.puzzle import OwnStrategy, Plan, Puzzle, StrategyName
from wordwit.advice.results import Evaluation, Suggestion
from wordwit.api.boundary import public, several
from wordwit.api.playing import Board, load_dictionary
from wordwit.errors import BadInput
from wordwit.games.clues import Rule
from wordwit.games.dictionaries import WordList, read_secrets
from wordwit.games.guesses import checked
from wordwit.games.marks import read_rows
from wordwit.games.tiles import Row, Scoring
from wordwit.games.variants import Lies
from wordwit.words.dictionary import Dictionary

if TYPE_CHECKING:
    from wordwit.advice.proof import Proof
    from wordwit.advice.review import Review

AnyRow = str | tuple[str, str]


class Solver:
    """A strategy for one kind of puzzle. A row is `"crane:BYGBB"` or `("crane", "BYGBB")`."""

    @public
    def __init__(
        self,
        dictionary: Dictionary | None = None,
        *,
        strategy: StrategyName | OwnStrategy = "optimal",
        opener: str | Iterable[str] | None = None,
        rule: Rule = "any",
        scoring: Scoring = "standard",
        tries: int | None = None,
        lies: Lies = 0,
        boards: int = 1,
        absurd: bool = False,
        hedge: bool = True,
    ) -> None:
        words = self._dictionary = dictionary or load_dictionary()
        openers = tuple(checked(word, words, listed=True) for word in several(opener))
        self._puzzle = Puzzle(words, scoring, rule, tries, lies, boards, absurd)
        self._plan = Plan(strategy, openers, hedge)

    @public
    def suggest(self, *rows: AnyRow) -> Suggestion:
        """The next guess after these rows. Raises Contradiction if no word fits them."""
        from wordwit.advice.assistant import suggest

        return suggest(self._puzzle, self._plan, self._rows(rows))

    @public
    def solve(self, secret: str) -> Board:
        """The game that the strategy plays against one secret."""
        from wordwit.advice.evaluation import play_out
        from wordwit.advice.position import Position

        secret = checked(secret, self._dictionary, listed=True)
        return Board(play_out(Position.of(self._plain("solve")), self._plan, secret))

    @public
    def evaluate(
        self, secrets: WordList | None = None, *, sample: int | None = None, seed: int = 0
    ) -> Evaluation:
        """Play against these secrets (by default every answer), or against a sample of them."""
        from wordwit.advice.evaluation import evaluate

        chosen = None if secrets is None else read_secrets(secrets, self._dictionary)
        return evaluate(self._puzzle, self._plan, chosen, sample, seed)

    @public
    def review(self, *guesses: str, secret: str | None = None) -> Review:
        """Judge a finished game. The secret is by default the last guess."""
        from wordwit.advice.review import review

        played = [checked(guess, self._dictionary) for guess in guesses]
        return review(self._plain("review"), played, secret and checked(secret, self._dictionary))

    @public
    def prove(self, *rows: AnyRow, tree: bool = False) -> Proof:
        """The strategy with the fewest guesses from here on, with proof. Raises NoStrategy.

        It begins with the solver's opener for this turn, if it has one.
        """
        from wordwit.advice.proof import prove

        opener = next(iter(self._plan.openers[len(rows) :]), None)
        return prove(self._plain("prove"), self._rows(rows), opener, tree=tree)

    def _rows(self, rows: Iterable[AnyRow]) -> list[Row]:
        texts = (row if isinstance(row, str) else ":".join(row) for row in rows)
        return read_rows(texts, self._dictionary, self._puzzle.boards)

    def _plain(self, method: str) -> Puzzle:
        for variant in self._puzzle.variants:
            raise BadInput("bad-combination", first=f"{method}()", second=variant)
        return self._puzzle
