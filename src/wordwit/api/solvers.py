"""The solvers. Their methods import NumPy when they are first called."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from wordwit.advice.puzzle import OwnStrategy, StrategyName, Vocabulary
from wordwit.advice.results import RANKED, Suggestion
from wordwit.api.boundary import Columns, columns, public, several
from wordwit.api.evaluations import Evaluation, Opening
from wordwit.api.games import theme_columns, theme_source
from wordwit.api.words import Board
from wordwit.app import research
from wordwit.app.advising import Advise, advise, advise_letter
from wordwit.app.playing import Deal, deal
from wordwit.app.research import Evaluate, PlayOut, Prove, RankOpeners
from wordwit.app.reviewing import OWN_PLAY, ReviewGame, finished_game
from wordwit.app.solving import Solve
from wordwit.errors import BadInput
from wordwit.games.hangman.rules import HangmanBoard, HangmanRules
from wordwit.games.loading import WordList
from wordwit.games.mode import Level, Lies, Variant
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.setup import WordChoice
from wordwit.watch import on_threads
from wordwit.words.themes import DICTIONARY

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion
    from wordwit.advice.review import Review
    from wordwit.proof.verdict import Proof

Request = TypeVar("Request", bound=Solve)
AnyRow = str | tuple[str, str]


class Solver:
    """A strategy for one kind of puzzle. A row is `"crane:BYGBB"` or `("crane", "BYGBB")`."""

    @public
    def __init__(
        self,
        dictionary: Dictionary | None = None,
        *,
        strategy: StrategyName | OwnStrategy | None = None,
        goal: str = "mean",
        opener: str | Iterable[str] | None = None,
        rule: Rule = "any",
        scoring: Scoring | None = None,
        tries: int | None = None,
        lies: Lies = 0,
        boards: int = 1,
        absurd: bool = False,
        hedge: bool = True,
        level: Level = "normal",
        variant: Variant | None = None,
        any_word: bool = False,
        commutative: bool | None = None,
        vocabulary: Vocabulary | None = None,
        preset: str | None = None,
        weights: str | PathLike[str] | Mapping[str, float] | None = None,
        past: WordList | None = None,
        column: Columns = (),
        jobs: int | None = None,
    ) -> None:
        if jobs is not None and jobs < 1:
            raise BadInput("bad-jobs", jobs=jobs)
        self._jobs = jobs
        self._request = Solve.of(
            dictionary,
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
            vocabulary=vocabulary,
            preset=preset,
            weights=_listed(weights),
            past=_listed(past),
            strategy=strategy,
            goal=goal,
            opener=",".join(several(opener)),
            hedge=hedge,
            column=columns(column, weights, past),
        ).read()

    @public
    def suggest(
        self,
        *rows: AnyRow | Board,
        pattern: str = "",
        present: str = "",
        absent: str = "",
        colours: Colours = "standard",
        top: int = RANKED,
        guess: str | None = None,
    ) -> Suggestion:
        """The next guess after these rows and clues. Raises Contradiction if no word fits them.

        A `guess` of your own is valued beside it, as `chosen`.
        """
        clues = {"pattern": pattern, "present": present, "absent": absent, "colours": colours}
        return advise(self._as(Advise, rows=_texts(rows), top=top, guess=guess, **clues))

    @public
    def solve(self, secret: str | Iterable[str] | None = None, *, seed: int = 0) -> Board:
        """The game that the strategy plays against each board's secret. `seed` settles the lies."""
        request = self._as(PlayOut, secret=",".join(several(secret)), seed=seed)
        return Board(research.play_out(request))

    @public
    def evaluate(
        self, secrets: WordList | None = None, *, sample: int | None = None, seed: int = 0
    ) -> Evaluation:
        """Play against these secrets (by default every answer), or against a sample of them."""
        request = self._as(Evaluate, secrets=_listed(secrets), sample=sample, seed=seed)
        return Evaluation(**vars(research.evaluate(request)))

    @public
    def rank_openers(self, size: int = 1, *, top: int = 10) -> list[Opening]:
        """The best openings of one, two or three fixed words, when the strategy plays on."""
        ranking = research.rank_openers(self._as(RankOpeners, size=size, top=top))
        return [Opening.of(words, Evaluation(**vars(result))) for words, result in ranking]

    @public
    def review(self, *guesses: str | Board, secret: str | None = None) -> Review:
        """Judge a finished game's guesses, or its board. By default the last is the secret."""
        played = tuple(each if isinstance(each, str) else each[0] for each in _flattened(guesses))
        request = self._as(ReviewGame, played=played, secret=secret)
        # A review measures against the best play, however this solver plays.
        best_play = {name: getattr(Solve, name) for name in OWN_PLAY}
        return finished_game(replace(request, **best_play)).review()

    @public
    def prove(
        self, *rows: AnyRow | Board, size: int = 1, top: int | None = None, tree: bool = False
    ) -> Proof:
        """The best strategy for the solver's goal from here on, with proof. Raises NoStrategy.

        It begins with those of the solver's openers that are still to come, or else with the best
        `size` words to play blind. `top` asks for a ranking of so many.
        """
        asked = {"size": size, "top": top, "with_tree": tree}
        with on_threads(self._jobs):
            return research.prove(self._as(Prove, rows=_texts(rows), from_start=True, **asked))

    def _as(self, kind: type[Request], **fields: Any) -> Request:
        return kind(**vars(self._request) | fields)


class HangmanSolver:
    """Plays for the fewest lost games, and then the fewest misses. `theme` is a name or a path."""

    @public
    def __init__(
        self,
        theme: str | PathLike[str] = DICTIONARY,
        *,
        lang: str = "en",
        column: Columns = (),
    ) -> None:
        self._theme = WordChoice(lang=lang, column=theme_columns(column, theme)).load_theme(
            theme_source(theme)
        )
        self._words: dict[str, Any] = {
            "game": HangmanRules.name,
            "lang": lang,
            "theme": self._theme,
        }

    @public
    def suggest(self, board: HangmanBoard | str, misses: str = "") -> LetterSuggestion:
        """The next letter for a game's board, or for a pattern such as `_a__a_` and its misses."""
        if isinstance(board, HangmanBoard):
            misses, board = board.misses + misses, board.pattern
        return advise_letter(Advise(**self._words, pattern=board, misses=misses)).suggestion

    @public
    def solve(self, secret: str) -> HangmanBoard:
        """The board at the end of the solver's game against this secret."""
        match = deal(None, Deal(**self._words, secret=secret))
        while match.game.state == "playing":
            match.play(match.hint().guess)
        board: HangmanBoard = match.game.board
        return board


def _listed(words: WordList | None) -> Path | Mapping[str, float] | tuple[str, ...] | None:
    """Text is a path."""
    if isinstance(words, str | PathLike):
        return Path(words)
    return words if words is None or isinstance(words, Mapping) else tuple(words)


def _texts(rows: Iterable[AnyRow | Board]) -> tuple[str, ...]:
    return tuple(row if isinstance(row, str) else ":".join(row) for row in _flattened(rows))


def _flattened(given: Iterable[AnyRow | Board]) -> list[AnyRow]:
    return [row for each in given for row in (each if isinstance(each, Board | list) else [each])]
