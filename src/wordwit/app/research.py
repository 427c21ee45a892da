"""Which strategy is best: evaluations, rankings of openers, proofs, and checking a tree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from wordwit.advice import trees
from wordwit.advice.puzzle import Goal, Puzzle
from wordwit.advice.results import Evaluation
from wordwit.app.advising import hangman_guesses, hangman_tries
from wordwit.app.solving import Solve
from wordwit.errors import BadInput, Setting, clash, tell
from wordwit.games.loading import read_secrets
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.rows import Colours, read_rows
from wordwit.games.tiles.scoring import Row
from wordwit.play.setup import Setup, comma_separated

if TYPE_CHECKING:
    from wordwit.advice.hangman import evaluation as hangman
    from wordwit.proof.verdict import Proof


@dataclass(frozen=True, kw_only=True)
class Evaluate(Solve):
    secrets: Path | tuple[str, ...] | None = None  # by default every answer
    sample: int | None = None
    seed: int = 0


@dataclass(frozen=True, kw_only=True)
class PlayOut(Solve):
    secret: str = ""  # with commas between boards; the dodging host has none
    seed: int = 0  # settles the lies


@dataclass(frozen=True, kw_only=True)
class RankOpeners(Solve):
    size: int = 1
    top: int = 10


@dataclass(frozen=True, kw_only=True)
class Prove(Solve):
    rows: tuple[str, ...] = ()
    colours: Colours = "standard"
    from_start: bool = False  # whether the openers count from the first row, and not from the next
    size: int = 1
    top: int | None = None
    with_tree: bool = False
    cluster: str | None = None
    jobs: int | None = None
    memory: int | None = None  # in bytes
    resume: bool = False  # whether an interrupted proof is kept, and carried on

    def played(self) -> list[Row]:
        return read_rows(self.rows, self.dictionary(), colours=self.colours)


@dataclass(frozen=True, kw_only=True)
class Verify(Setup):
    tree: Path | Mapping[str, Sequence[str]]  # a file, or each secret's guesses
    rows: tuple[str, ...] = ()


def evaluate(request: Evaluate) -> Evaluation:
    from wordwit.advice.evaluation import evaluate

    puzzle, secrets = _exact_wins(request), None
    if request.secrets is not None:
        secrets = read_secrets(request.secrets, puzzle.dictionary, tell, columns=request.column)
    return evaluate(puzzle, request.plan(puzzle.dictionary), secrets, request.sample, request.seed)


def evaluate_letters(request: Evaluate) -> hangman.Evaluation:
    from wordwit.advice.hangman.evaluation import evaluate

    request.refuse_in_hangman()
    tries, theme = hangman_tries(request), request.load_theme()
    secrets = request.plain_words(request.secrets) if isinstance(request.secrets, Path) else theme
    return evaluate(
        theme,
        tries=tries,
        guesses=hangman_guesses(request),
        secrets=secrets.of_length(request.length).words,
        sample=request.sample,
        seed=request.seed,
    )


def play_out(request: PlayOut) -> list[Row]:
    from wordwit.advice.evaluation import play_out

    puzzle = _exact_wins(request)
    words = puzzle.dictionary
    secrets = [checked(each, words, listed=True) for each in comma_separated(request.secret)]
    return play_out(puzzle, request.plan(words), secrets, request.seed)


def rank_openers(request: RankOpeners) -> list[tuple[tuple[str, ...], Evaluation]]:
    from wordwit.advice.openers import rank_openers

    request.refuse("goal", "weights", "past", beside="rank_openers")
    puzzle = _for_research(request, "rank_openers")
    plan = request.plan(puzzle.dictionary, request.top)
    return rank_openers(puzzle, request.size, plan.strategy, plan.top)


def prove(request: Prove) -> Proof:
    """Raises NoStrategy if the goal is to win every game in time, and no strategy does."""
    from wordwit.proof.proving import prove

    request.refuse("any_word", beside="prove")  # it compares only listed words
    puzzle, rows = _for_research(request, "prove"), request.played()
    openers = comma_separated(request.opener)
    return prove(
        puzzle,
        rows,
        _still_due(openers, puzzle, rows) if request.from_start and rows else openers,
        goal=Goal.parse(request.goal),
        size=request.size,
        top=request.top,
        tree=request.with_tree,
        cluster=request.cluster,
        jobs=request.jobs,
        memory=request.memory,
        resume=request.resume,
    )


def _still_due(openers: list[str], puzzle: Puzzle, rows: list[Row]) -> list[str]:
    from wordwit.advice.position import Position
    from wordwit.advice.strategies.fixed import fixed_opener

    position, played = Position.of(puzzle, rows), [row.guess for row in rows]
    words = (checked(each, puzzle.dictionary, listed=True) for each in openers[len(rows) :])
    return [word for word in words if fixed_opener(position, [*played, word])]


def verify(request: Verify) -> trees.Verified:
    """Raises BadTree."""
    words, mode = request.dictionary(), request.mode
    rows = read_rows(request.rows, words)
    if isinstance(request.tree, Path):
        games = trees.games_in_file(request.tree, words)
    else:
        games = trees.games_of(request.tree.values())
    return trees.verify(games, words, mode, rows)


def _exact_wins(request: Solve) -> Puzzle:
    puzzle = request.puzzle()
    if request.commutative and puzzle.dictionary.rules.rearranges:
        raise BadInput("bad-combination:commutative", option=Setting("commutative", True))
    return puzzle


def _for_research(request: Solve, task: str) -> Puzzle:
    """One honest board, on which any word may be played unless the user said otherwise."""
    if twist := request.mode.twist:
        raise clash(task, twist)
    return _exact_wins(replace(request, vocabulary=request.vocabulary or "all"))
