"""Checking a finished game, and going through its turns."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import zip_longest

from wordwit.advice.moves import choose, situation_of
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.review.judging import judge
from wordwit.advice.review.results import Review, Turn
from wordwit.advice.review.several_boards import judge_boards
from wordwit.advice.variants.boards import Boards
from wordwit.errors import BadInput, Notice
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import GREEN, Row, is_win, score
from wordwit.words.alphabets import shout


def review(
    puzzle: Puzzle,
    guesses: Sequence[str],
    secret: str | None = None,
    shown: Sequence[str] = (),
    hedge: bool = True,
) -> Review:
    """`shown` are the marks that the player saw, if known; they must be the secret's.

    The secrets of several boards have commas between. The best moves are those of the assistant
    with the same `hedge`.
    """
    if not guesses:
        raise BadInput("no-guesses")
    mode, secret = puzzle.mode, secret or guesses[-1]
    secrets = secret.split(",")
    if not len(secrets) == len(set(secrets)) == mode.boards:
        raise BadInput("bad-secret", boards=mode.boards)
    if mode.boards == 1:
        turns = list(_turns(puzzle, guesses, secret, shown, hedge))
    else:
        turns = list(_turns_on_boards(puzzle, guesses, secrets, shown, hedge))
    rows = [Row(turn.guess, turn.marks) for turn in turns]
    advised = {tuple(rows[:before]): turn.best for before, turn in enumerate(turns)}
    solver = _solvers_game(puzzle, secrets, Plan(hedge=hedge), advised)
    return Review(secret, turns, solver, mode.limit, mode.rule)


def _turns(
    puzzle: Puzzle, guesses: Sequence[str], secret: str, shown: Sequence[str], hedge: bool
) -> Iterator[Turn]:
    mode = puzzle.mode
    if _wins(puzzle, guesses[-1], secret, shown[-1] if shown else None):
        guesses = [*guesses[:-1], secret]
    rows = [Row(guess, score(guess, secret, mode.scoring)) for guess in guesses]
    _check(puzzle, rows, secret, shown)
    for number, row in enumerate(rows, 1):
        position = Position.of(puzzle, rows[: number - 1])
        if not position.possibilities:  # the player knew a word that our lists do not
            position = Position.of(puzzle.with_word(secret), position.rows)
        if not (row.won or position.allows(row.guess)):
            key = "breaks-rule:answers" if mode.rule == "answers" else "breaks-rule:known"
            raise BadInput(key, row=number, word=shout(row.guess))
        yield judge(position, row, hedge)


def _turns_on_boards(
    puzzle: Puzzle, guesses: Sequence[str], secrets: list[str], shown: Sequence[str], hedge: bool
) -> Iterator[Turn]:
    own_rows, winners = [], {}
    for board, secret in enumerate(secrets):
        seen, own = [marks.split("/")[board] for marks in shown], []
        for turn, guess in enumerate(guesses):
            if _wins(puzzle, guess, secret, seen[turn] if seen else None):
                own.append(Row(guess, score(secret, secret)))
                winners[turn] = secret
                break
            own.append(Row(guess, score(guess, secret, puzzle.mode.scoring)))
        _check(puzzle, own, secret, seen)
        own_rows.append([row.marks for row in own])
    replies = list(map("/".join, zip_longest(*own_rows, fillvalue=GREEN * len(guesses[0]))))
    if len(replies) < len(guesses):
        raise BadInput("bad-row:after-win", text=guesses[len(replies)])
    rows = list(map(Row, guesses, replies))
    for turn, row in enumerate(rows):
        boards = Boards.of(puzzle, rows[:turn])
        if not boards.possibilities:  # the player knew a word that our lists do not
            boards = Boards.of(reduce(Puzzle.with_word, secrets, puzzle), rows[:turn])
        yield judge_boards(boards, row, winners.get(turn, row.guess), hedge)


def _wins(puzzle: Puzzle, guess: str, secret: str, shown: str | None) -> bool:
    may_rearrange = puzzle.mode.commutative and (shown is None or is_win(shown))
    return guess == secret or (may_rearrange and puzzle.dictionary.rules.wins(guess, secret))


def _solvers_game(
    puzzle: Puzzle, secrets: list[str], plan: Plan, advised: dict[tuple[Row, ...], str]
) -> list[Row]:
    """`advised` are the moves that are known already. It ends early on a word that no list has."""
    situation = situation_of(puzzle)
    while situation.possibilities and not situation.solved:
        guess = advised.get(situation.rows) or choose(situation, plan).guess
        played = {row.guess for row in situation.rows}
        # A board that is won stays green.
        marks = (
            score(secret if secret in played else guess, secret, puzzle.mode.scoring)
            for secret in secrets
        )
        situation = situation.after(Row(guess, "/".join(marks)))
    return list(situation.rows)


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
