"""The solvers. Their methods import the engine when they are first called."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, get_args

from wordwit.advice.puzzle import OwnStrategy, Plan, Puzzle, StrategyName, Vocabulary
from wordwit.advice.results import RANKED, Suggestion
from wordwit.api.boundary import public, several, warn
from wordwit.api.evaluations import Evaluation, Opening
from wordwit.api.games import hangman_words, theme_source
from wordwit.api.words import Board, load_dictionary
from wordwit.errors import BadInput, clash, require_choice
from wordwit.games.hangman.rules import HangmanBoard
from wordwit.games.hangman.typed import read_board
from wordwit.games.loading import WordList, read_secrets
from wordwit.games.mode import Level, Lies, Mode, Variant
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.known import read_known
from wordwit.games.tiles.rows import Colours, read_rows
from wordwit.games.tiles.scoring import Row, Scoring
from wordwit.play.advising import advised
from wordwit.play.assistant import Assistant
from wordwit.play.dealing import deal
from wordwit.play.match import Request
from wordwit.play.review import Played
from wordwit.watch import on_threads
from wordwit.words.themes import DICTIONARY

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion
    from wordwit.advice.review import Review
    from wordwit.proof.proving import Proof
    from wordwit.words.reading import AnyList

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
        level: Level = "normal",
        variant: Variant | None = None,
        any_word: bool = False,
        commutative: bool = True,
        vocabulary: Vocabulary | None = None,
        weights: AnyList | None = None,
        past: AnyList | None = None,
        jobs: int | None = None,
    ) -> None:
        if jobs is not None and jobs < 1:
            raise BadInput("bad-jobs", jobs=jobs)
        mode = Mode.named(
            level=level,
            variant=variant,
            rule=rule,
            lies=lies,
            absurd=absurd,
            boards=boards,
            scoring=scoring,
            tries=tries,
            any_word=any_word,
            commutative=commutative,
        )
        words = self._dictionary = dictionary or load_dictionary()
        openers = tuple(checked(word, words, listed=True) for word in several(opener))
        self._puzzle = advised(Puzzle(words, mode), vocabulary, weights, past, warn)
        self._vocabulary, self._jobs = vocabulary, jobs
        self._plan = Plan(strategy, openers, hedge)

    @public
    def suggest(
        self,
        *rows: AnyRow | Board,
        pattern: str = "",
        present: str = "",
        absent: str = "",
        colours: Colours = "standard",
        top: int = RANKED,
    ) -> Suggestion:
        """The next guess after these rows and clues. Raises Contradiction if no word fits them."""
        require_choice("colours", colours, get_args(Colours))
        known = read_known(self._dictionary, pattern, present, absent)
        plan = replace(self._plan, top=top)
        assistant = Assistant(self._puzzle, plan, known=known, colours=colours, report=warn)
        assistant.add(*_texts(rows))
        with on_threads(self._jobs):
            return assistant.advice()

    @public
    def solve(self, secret: str | Iterable[str] | None = None, *, seed: int = 0) -> Board:
        """The game that the strategy plays against each board's secret. `seed` settles the lies."""
        from wordwit.advice.evaluation import play_out

        secrets = [checked(each, self._dictionary, listed=True) for each in several(secret)]
        with on_threads(self._jobs):
            return Board(play_out(self._puzzle, self._plan, secrets, seed))

    @public
    def evaluate(
        self, secrets: WordList | None = None, *, sample: int | None = None, seed: int = 0
    ) -> Evaluation:
        """Play against these secrets (by default every answer), or against a sample of them."""
        from wordwit.advice.evaluation import evaluate

        chosen = None if secrets is None else read_secrets(secrets, self._dictionary)
        with on_threads(self._jobs):
            return Evaluation(**vars(evaluate(self._puzzle, self._plan, chosen, sample, seed)))

    @public
    def rank_openers(self, size: int = 1, *, top: int = 10) -> list[Opening]:
        """The best openings of one, two or three fixed words, when the strategy plays on."""
        from wordwit.advice.openers import rank_openers

        puzzle, plan = self._for_research("rank_openers"), replace(self._plan, top=top)
        with on_threads(self._jobs):
            ranking = rank_openers(puzzle, size, plan.strategy, plan.top)
        return [Opening(words, Evaluation(**vars(result))) for words, result in ranking]

    @public
    def review(self, *guesses: str | Board, secret: str | None = None) -> Review:
        """Judge a finished game's guesses, or its board. By default the last is the secret."""
        played = [each if isinstance(each, str) else each[0] for each in _flattened(guesses)]
        with on_threads(self._jobs):
            return Played.typed(self._plain("review"), played, secret).review()

    @public
    def prove(self, *rows: AnyRow | Board, tree: bool = False) -> Proof:
        """The strategy with the fewest guesses from here on, with proof. Raises NoStrategy.

        It begins with the solver's opener for this turn, if it has one.
        """
        from wordwit.proof.proving import prove

        played = self._rows(rows)
        opener = next(iter(self._plan.openers[len(played) :]), None)
        with on_threads(self._jobs):
            return prove(self._for_research("prove"), played, opener, tree=tree)

    def _rows(self, rows: Iterable[AnyRow | Board]) -> list[Row]:
        return read_rows(_texts(rows), self._dictionary, self._puzzle.mode.boards)

    def _for_research(self, method: str) -> Puzzle:
        """Every answer is as likely, and any word may be played unless the user said otherwise."""
        return Puzzle(self._dictionary, self._plain(method).mode, self._vocabulary or "all")

    def _plain(self, method: str) -> Puzzle:
        if twist := self._puzzle.mode.twist:
            raise clash(f"{method}()", twist)
        return self._puzzle


class HangmanSolver:
    """Plays for the fewest lost games, and then the fewest misses. `theme` is a name or a path."""

    @public
    def __init__(self, theme: str | PathLike[str] = DICTIONARY, *, lang: str = "en") -> None:
        self._theme = hangman_words(lang).theme(theme_source(theme))

    @public
    def suggest(self, board: HangmanBoard | str, misses: str = "") -> LetterSuggestion:
        """The next letter for a game's board, or for a pattern such as `_a__a_` and its misses."""
        from wordwit.advice.hangman import suggest

        if isinstance(board, str):
            board = read_board(board, misses, None, self._theme.alphabet)
        return suggest(board, self._theme)

    @public
    def solve(self, secret: str) -> HangmanBoard:
        """The board at the end of the solver's game against this secret."""
        match = deal(
            None, Request(hangman_words(self._theme.lang), theme=self._theme, secrets=(secret,))
        )
        while match.game.state == "playing":
            match.play(match.hint().guess)
        board: HangmanBoard = match.game.board
        return board


def _texts(rows: Iterable[AnyRow | Board]) -> list[str]:
    return [row if isinstance(row, str) else ":".join(row) for row in _flattened(rows)]


def _flattened(given: Iterable[AnyRow | Board]) -> list[AnyRow]:
    return [row for each in given for row in (each if isinstance(each, Board | list) else [each])]
