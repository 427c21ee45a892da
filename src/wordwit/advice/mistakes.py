"""When no answer fits: which rows conflict, and which colours were probably mistyped."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import numpy as np

from wordwit.advice.arrays import Counts, Words
from wordwit.advice.index import Index, index_of
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.replies import encode
from wordwit.advice.variants.noise import tiles_apart
from wordwit.errors import Contradiction
from wordwit.games.tiles.clues import Clues
from wordwit.games.tiles.consistency import could_agree
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.scoring import YELLOW, Row, agreeing, is_win, one_tile_off
from wordwit.games.tiles.slips import Repair, Rewrite, yellows_first

# Taking green for grey is rarer than a slip to or from yellow, which lies between them.
FAR_SLIP = 0.3
# More lies than any host tells.
RULED_OUT = 2


def contradiction(
    puzzle: Puzzle, rows: Sequence[Row] = (), refused: Collection[str] = ()
) -> Contradiction:
    """The error for rows that no word fits, on the first board where none does.

    Its details are `rows`, `repairs`, `rewrites` and `board`, and if the word may just be
    missing from the lists, its `clues`.
    """
    boards = _boards(puzzle, rows, refused)
    board = min(boards, key=lambda each: bool(len(each.fitting) or each.solved))
    key, conflict, more = board.diagnosis()
    return Contradiction(
        key,
        rows=[number + 1 for number in conflict],
        repairs=[repair for _, repair in sorted(board.repairs(), key=_likeliest)],
        rewrites=list(board.rewrites()),
        board=board.number if puzzle.mode.boards > 1 else None,
        **more,
    )


def corrections(
    puzzle: Puzzle, rows: Sequence[Row], refused: Collection[str] = ()
) -> tuple[list[Repair], list[Rewrite]]:
    """Those that would leave an answer on an open board that has none, the likeliest first."""
    boards = _boards(puzzle, rows, refused, answers_only=True)
    doubtful = [board for board in boards if not (len(board.fitting) or board.solved)]
    repairs = sorted((each for board in doubtful for each in board.repairs()), key=_likeliest)
    rewrites = [rewrite for board in doubtful for rewrite in board.rewrites()]
    return [repair for _, repair in repairs], rewrites


def _likeliest(weighed: tuple[float, Repair]) -> float:
    return -round(weighed[0], 9)


def _index(puzzle: Puzzle) -> Index:
    return index_of(puzzle.dictionary, puzzle.mode.scoring, puzzle.vocabulary, puzzle.odds)


def _boards(
    puzzle: Puzzle, rows: Sequence[Row], refused: Collection[str], answers_only: bool = False
) -> Iterator["_Board"]:
    index = _index(puzzle)
    words = np.setdiff1d(index.answers if answers_only else index.guesses, index.numbers(refused))
    if puzzle.known:
        words = index.numbers(filter(puzzle.known.fits, index.words(words)))
    for number, own in enumerate(on_boards(rows, puzzle.mode.boards), 1):
        yield _Board(puzzle, number, own, len(rows), words)


class _Board:
    """One board's rows, tried against some words. Rows count from 0 here."""

    def __init__(
        self, puzzle: Puzzle, number: int, rows: list[Row], turns: int, words: Words
    ) -> None:
        self.puzzle, self.number, self.rows, self.turns = puzzle, number, rows, turns
        self.words, self.known = words, puzzle.known
        self.index = _index(puzzle)
        self._truths = [self.index.lexicon.replies(row.guess, words) for row in rows]
        self._lies = [self._lies_in(at, row.marks) for at, row in enumerate(rows)]
        self.fitting = self._fitting(self._lies)

    @property
    def solved(self) -> bool:
        """Won by a word that bears out the rows, whether or not it is listed."""
        winners = [row.guess for row in self.rows if row.won and self.known.fits(row.guess)]
        return bool(agreeing(winners, self.rows, self.puzzle.mode.scoring))

    def repairs(self) -> Iterator[tuple[float, Repair]]:
        """Each change of one tile that leaves a word, with its likelihood."""
        for at, row in enumerate(self.rows):
            for marks in one_tile_off(row.marks):
                # Later rows were played as though this one had won, or had not.
                if at < self.turns - 1 and (row.won or is_win(marks)):
                    continue
                if len(words := self._fitting_if({at: marks})):
                    tile = next(i for i, mark in enumerate(marks) if mark != row.marks[i])
                    slip = 1 if YELLOW in (marks[tile], row.marks[tile]) else FAR_SLIP
                    repair = Repair(at + 1, tile + 1, marks[tile], self._count(words), self.number)
                    yield slip * self.index.weights[words].sum(), repair

    def rewrites(self) -> Iterator[Rewrite]:
        """Yellows moved to the right copies. Whoever slips so in one row may do it in several."""
        moved = {
            at: marks
            for at, row in enumerate(self.rows)
            if (marks := yellows_first(row).marks) != row.marks
        }
        if moved and len(words := self._fitting_if(moved)):
            for at, marks in moved.items():
                yield Rewrite(at + 1, marks, self._count(words), self.number)

    def diagnosis(self) -> tuple[str, list[int], dict[str, Any]]:
        """Why no word fits: a key, the rows to blame, and further details."""
        if not len(self.words) and self.known:
            return "contradiction:letters", [], {}
        if self.puzzle.mode.lies:  # colours that may be false are always possible in logic
            return "contradiction:lies", self._conflict(self._have_a_word), {}
        if not self._possible(self.rows):
            rows = self._conflict(lambda some: self._possible([self.rows[at] for at in some]))
            return "contradiction" if len(rows) > 1 else "contradiction:one-row", rows, {}
        rows = self._conflict(self._have_a_word)
        if self.known:
            return "contradiction:rows-and-letters", rows, {}
        return "contradiction:unlisted", rows, {"clues": Clues(self.rows, self.puzzle.mode.scoring)}

    def _conflict(self, agree: Callable[[list[int]], bool]) -> list[int]:
        """Drop each row that the conflict can do without."""
        conflict = list(range(len(self.rows)))
        for at in range(len(self.rows)):
            rest = [other for other in conflict if other != at]
            if not agree(rest):
                conflict = rest
        return conflict

    def _possible(self, rows: Sequence[Row]) -> bool:
        scoring, alphabet = self.puzzle.mode.scoring, self.puzzle.dictionary.alphabet
        return not rows or could_agree(rows, scoring, alphabet)

    def _have_a_word(self, some: list[int]) -> bool:
        return len(self._fitting([self._lies[at] for at in some])) > 0

    def _fitting_if(self, changes: dict[int, str]) -> Words:
        lies = enumerate(self._lies)
        return self._fitting(
            [self._lies_in(at, changes[at]) if at in changes else same for at, same in lies]
        )

    def _fitting(self, lies: Sequence[Counts]) -> Words:
        told = sum(lies, np.zeros(len(self.words), np.int64))
        return self.words[told <= (self.puzzle.mode.lies == 1)]

    def _lies_in(self, at: int, marks: str) -> Counts:
        """For each word, how many lies these marks would be beyond those that every row has."""
        lexicon, lies = self.index.lexicon, self.puzzle.mode.lies
        truths, shown = self._truths[at], encode(marks)
        if not lies or self.rows[at]._replace(marks=marks).won:
            return np.where(truths == shown, 0, RULED_OUT)
        if lies == 1:
            told = np.where(truths == shown, 0, 1)
        else:
            apart = tiles_apart(truths, shown, lexicon.length)
            told = np.where(apart == 1, 0, RULED_OUT)
        return np.where(truths == lexicon.all_green, RULED_OUT, told)  # no host hides a win

    def _count(self, words: Words) -> int:
        return int(self.index.is_answer[words].sum()) or len(words)
