"""Checking a finished game, and going through its turns."""

from collections.abc import Sequence

from wordwit.advice.appraisal import Appraisal
from wordwit.advice.evaluation import play_out
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.review.judging import judge
from wordwit.advice.review.results import Review, Turn
from wordwit.errors import BadInput, Notice
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, is_win, score
from wordwit.proof.threads import in_parallel
from wordwit.words.alphabets import shout


def review(
    puzzle: Puzzle, guesses: Sequence[str], secret: str | None = None, shown: Sequence[str] = ()
) -> Review:
    """`shown` are the marks that the player saw, if known; they must be the secret's."""
    if not guesses:
        raise BadInput("no-guesses")
    secret = secret or guesses[-1]
    may_have_won = not shown or is_win(shown[-1])
    if may_have_won and puzzle.dictionary.rules.wins(guesses[-1], secret):
        guesses = [*guesses[:-1], secret]
    rows = [Row(guess, score(guess, secret, puzzle.mode.scoring)) for guess in guesses]
    _check(puzzle, rows, secret, shown)

    real = puzzle.with_answer(secret)
    usual = Position.of(puzzle)
    # One more answer takes the puzzle out of the book, but is no reason to open with another word.
    opener = Appraisal(usual).best_value().guess if usual.booked else None

    def judged(turn: int) -> Turn:
        position, guess = Position.of(real, rows[:turn]), rows[turn].guess
        if not position.allows(guess):
            raise BadInput("breaks-rule:answers", row=turn + 1, word=shout(guess))
        return judge(position, rows[turn], None if turn else opener)

    turns = list(in_parallel(judged, range(len(rows))))
    first = opener or turns[0].best
    # The secret counts as an answer, so there is nothing to hedge against.
    plan = Plan(openers=(first,) if first in real.dictionary else (), hedge=False)
    solver = play_out(real, plan, secret)
    return Review(secret, turns, solver, puzzle.mode.limit, puzzle.mode.rule)


def _check(puzzle: Puzzle, rows: Sequence[Row], secret: str, shown: Sequence[str]) -> None:
    mode = puzzle.mode
    for number, row in enumerate(rows, 1):
        word = shout(row.guess)
        if number <= len(shown) and shown[number - 1] != row.marks:
            tile = _first_difference(row, shown[number - 1])
            raise BadInput(
                "bad-paste:disagrees", row=number, word=word, secret=shout(secret), tile=tile
            )
        if row.won and number < len(rows):
            raise BadInput("bad-row:after-win", text=rows[number].guess)
        for fault in rule_objections(row.guess, rows[: number - 1], mode.rule, mode.scoring):
            raise BadInput("breaks-rule", row=number, word=word, rule=mode.rule, fault=fault)


def _first_difference(row: Row, shown: str) -> Notice:
    place = next(place for place, mark in enumerate(row.marks) if mark != shown[place])
    return Notice(
        f"tile-should-be:{row.marks[place]}", letter=shout(row.guess[place]), place=place + 1
    )
