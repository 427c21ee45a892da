"""Checking a finished game, and going through its turns."""

from collections.abc import Sequence

from wordwit.advice.moves import choose
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.review.judging import judge
from wordwit.advice.review.results import Review
from wordwit.errors import BadInput, Notice
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, is_win, score
from wordwit.words.alphabets import shout


def review(
    puzzle: Puzzle,
    guesses: Sequence[str],
    secret: str | None = None,
    shown: Sequence[str] = (),
    hedge: bool = True,
) -> Review:
    """`shown` are the marks that the player saw, if known; they must be the secret's.

    The best moves are those of the assistant with the same `hedge`.
    """
    if not guesses:
        raise BadInput("no-guesses")
    mode, secret = puzzle.mode, secret or guesses[-1]
    may_have_won = mode.commutative and (not shown or is_win(shown[-1]))
    if may_have_won and puzzle.dictionary.rules.wins(guesses[-1], secret):
        guesses = [*guesses[:-1], secret]
    rows = [Row(guess, score(guess, secret, mode.scoring)) for guess in guesses]
    _check(puzzle, rows, secret, shown)

    turns = []
    for number, row in enumerate(rows, 1):
        position = Position.of(puzzle, rows[: number - 1])
        if not position.possibilities:  # the player knew a word that our lists do not
            position = Position.of(puzzle.with_word(secret), position.rows)
        if not (row.won or position.allows(row.guess)):
            key = "breaks-rule:answers" if mode.rule == "answers" else "breaks-rule:known"
            raise BadInput(key, row=number, word=shout(row.guess))
        turns.append(judge(position, row, hedge))
    advised = {tuple(rows[:before]): turn.best for before, turn in enumerate(turns)}
    solver = _solvers_game(puzzle, secret, Plan(hedge=hedge), advised)
    return Review(secret, turns, solver, mode.limit, mode.rule)


def _solvers_game(
    puzzle: Puzzle, secret: str, plan: Plan, advised: dict[tuple[Row, ...], str]
) -> list[Row]:
    """`advised` are the moves that are known already. It ends early on a word that no list has."""
    position = Position.of(puzzle)
    while position.possibilities and not position.won:
        guess = advised.get(position.rows) or choose(position, plan).guess
        position = position.after(Row(guess, score(guess, secret, puzzle.mode.scoring)))
    return list(position.rows)


def _check(puzzle: Puzzle, rows: Sequence[Row], secret: str, shown: Sequence[str]) -> None:
    mode = puzzle.mode
    if not puzzle.known.fits(secret):
        raise BadInput("bad-secret:known", secret=shout(secret))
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
