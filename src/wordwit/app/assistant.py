"""A game that is being played elsewhere: what the player has said of it, and the advice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import get_args

from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.results import Suggestion
from wordwit.errors import BadInput, Contradiction, Notice, Setting, clash, tell
from wordwit.games.tiles.clues import Clues, Rule
from wordwit.games.tiles.guesses import checked, rule_objections
from wordwit.games.tiles.known import NOTHING_KNOWN, Known
from wordwit.games.tiles.rows import (
    Colours,
    on_boards,
    read_reply,
    solved_boards,
    split_row,
    types_white,
)
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW, FalseWin, Row, is_win
from wordwit.games.tiles.slips import Correction, corrected
from wordwit.words.alphabets import shout


@dataclass(frozen=True)
class Step:
    """All that the player has said. `refused` are the words that their game rejects."""

    rows: tuple[Row, ...] = ()
    refused: tuple[str, ...] = ()
    known: Known = NOTHING_KNOWN


class Assistant:
    """Each change is a step that can be undone. Bad input raises BadInput and changes nothing.

    A step that no word fits is kept, but only until the next change, which mends it.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        plan: Plan | None = None,
        *,
        known: Known = NOTHING_KNOWN,
        refused: Iterable[str] = (),
        colours: Colours = "standard",
    ) -> None:
        if known and puzzle.mode.boards > 1:
            given = "pattern" if known.greens else "present" if known.present else "absent"
            raise clash(Setting(given), Setting("boards", puzzle.mode.boards))
        self.puzzle, self.plan, self.colours = puzzle, plan or Plan(), colours
        self._steps = [Step((), tuple(checked(word, puzzle.dictionary) for word in refused), known)]
        self._outcomes: dict[Step, Suggestion | Contradiction] = {}
        self._warned_of_white = False

    @property
    def step(self) -> Step:
        return self._steps[-1]

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.step.rows

    @property
    def boards(self) -> list[list[Row]]:
        return on_boards(self.rows, self.puzzle.mode.boards)

    @property
    def over(self) -> bool:
        """Whether the rows say that every board is won."""
        return all(solved_boards(self.rows, self.puzzle.mode.boards))

    @property
    def may_go_on(self) -> bool:
        """Whether the row that seems to win may be Fibble's lie."""
        return self.over and self._fibs

    @property
    def _fibs(self) -> bool:
        return self.puzzle.mode.variant == "fib"

    @property
    def tries_left(self) -> int | None:
        """None if there is no limit. The advice goes on when they are used up."""
        limit = self.puzzle.mode.limit
        return max(0, limit - len(self.rows)) if limit else None

    @property
    def obeyed_rule(self) -> Rule:
        """The puzzle's rule, or the nearest laxer one if it was chosen after rows that break it."""
        rules = get_args(Rule)
        laxer: tuple[Rule, ...] = rules[: rules.index(self.puzzle.mode.rule) + 1]
        return next(filter(self._obeys, reversed(laxer)))

    def advice(self, guess: str | None = None) -> Suggestion:
        """Raises Contradiction if no word fits. A `guess` of the player's own is valued too."""
        from wordwit.advice.suggest import suggest
        from wordwit.advice.what_if import what_if

        step = self.step
        question = (replace(self.puzzle, known=step.known), self.plan, step.rows, step.refused)
        if step not in self._outcomes:
            try:
                self._outcomes[step] = suggest(*question)
            except Contradiction as error:
                self._outcomes[step] = error
        if isinstance(outcome := self._outcomes[step], Contradiction):
            raise outcome
        if guess is None:
            return outcome
        self._note_if_unlisted(guess := checked(guess, self.puzzle.dictionary))
        return replace(outcome, chosen=what_if(guess, outcome, *question))

    @property
    def stuck(self) -> bool:
        """Whether `advice` has found that no word fits."""
        return isinstance(self._outcomes.get(self.step), Contradiction)

    @property
    def doubtful(self) -> bool:
        """Whether the colours want checking, because `advice` found no answer to fit.

        If none fitted a turn ago either, it is not worth asking again without a correction.
        """
        outcome = self._outcomes.get(self.step)
        if not isinstance(outcome, Suggestion) or outcome.solved or not outcome.widened:
            return False
        earlier = self._outcomes.get(replace(self.step, rows=self.rows[:-1])) if self.rows else None
        return bool(self.corrections) or not (isinstance(earlier, Suggestion) and earlier.widened)

    @property
    def corrections(self) -> list[Correction]:
        """Those that `advice` has found, the likeliest first."""
        outcome = self._outcomes.get(self.step)
        if isinstance(outcome, Contradiction):
            return [*outcome.details["rewrites"], *outcome.details["repairs"]]
        return [*outcome.rewrites, *outcome.repairs] if outcome else []

    def add(self, *rows: str | Row) -> None:
        """Rows that were played, each as `guess:colours` or already read."""
        for row in rows:
            self._require_open(str(row))
            read = self.read(row) if isinstance(row, str) else row
            self._go(rows=(*self.rows, read))

    def edit(self, number: int, row: Row) -> None:
        """Rows count from 1."""
        self._go(rows=(*self.rows[: number - 1], row, *self.rows[number:]))

    def go_on(self) -> None:
        """The last row was all green, and yet the game did not end."""
        if not self.may_go_on:
            raise BadInput("bad-row:no-false-win", option=Setting("variant", "fib"))
        self.edit(len(self.rows), FalseWin(*self.rows[-1]))

    def correct(self, correction: Correction) -> None:
        self._go(rows=tuple(corrected(self.rows, correction)))

    def refuse(self, text: str) -> None:
        self._go(refused=(*self.step.refused, checked(text, self.puzzle.dictionary)))

    def start_over(self) -> None:
        """Another puzzle of the same game, which will refuse the same words."""
        self._go(rows=(), known=NOTHING_KNOWN)

    def undo(self) -> None:
        if len(self._steps) == 1:
            raise BadInput("nothing-to-undo")
        self._steps.pop()

    def read(self, text: str, number: int | None = None) -> Row:
        """A typed row, for the next turn or in place of the row with this number."""
        guess, colours = split_row(text)
        return self.coloured(checked(guess, self.puzzle.dictionary), colours, number)

    def coloured(self, guess: str, text: str, number: int | None = None) -> Row:
        """The guess with these typed colours. In Fibble, `GGGGG?` is a row that did not win."""
        before = self.rows if number is None else self.rows[: number - 1]
        solved = [False] if self._fibs else solved_boards(before, self.puzzle.mode.boards)
        colours = text.strip().removesuffix("?") if self._fibs else text.strip()
        marks = read_reply(colours, len(guess), solved, self.colours)
        if self.colours == "standard" and types_white(text) and not self._warned_of_white:
            self._warned_of_white = True
            tell(Notice("white-as-grey", option=Setting("colours", "5bukv")))
        self._note_if_unlisted(guess)
        return (FalseWin if is_win(marks) and colours != text.strip() else Row)(guess, marks)

    def foretold(self, text: str) -> Row:
        """The next guess with the colours that it is sure to get, and grey where none is sure."""
        self._require_open(text)
        guess, mode = checked(text, self.puzzle.dictionary), self.puzzle.mode
        replies = []
        for rows in self.boards:
            clues = Clues(() if mode.lies else rows, mode.scoring)
            solved = rows and rows[-1].won and not self._fibs
            replies.append(GREEN * len(guess) if solved else _sure(guess, clues, self.step.known))
        return Row(guess, "/".join(replies))

    def _obeys(self, rule: Rule) -> bool:
        answers, scoring = self.puzzle.dictionary.answers, self.puzzle.mode.scoring
        return not any(
            rule_objections(row.guess, self.rows[:turn], rule, scoring)
            or (rule == "answers" and not row.won and row.guess not in answers)
            for turn, row in enumerate(self.rows)
        )

    def _note_if_unlisted(self, guess: str) -> None:
        """Other games know other words, but it is more often a slip of the fingers."""
        words = self.puzzle.dictionary
        if words.rules.listed_only and not self.puzzle.mode.any_word and guess not in words:
            tell(Notice("unlisted-guess", word=shout(guess, words.alphabet)))

    def _require_open(self, text: str) -> None:
        if self.over and not self._fibs:
            raise BadInput("bad-row:after-win", text=text)

    def _go(self, **changes: object) -> None:
        step = replace(self.step, **changes)  # type: ignore[arg-type]
        if self._fibs:  # a row after five greens shows that one of them lied
            earlier = (FalseWin(*row) if row.won else row for row in step.rows[:-1])
            step = replace(step, rows=(*earlier, *step.rows[-1:]))
        for turn in range(1, len(step.rows)):
            if all(solved_boards(step.rows[:turn], self.puzzle.mode.boards)):
                raise BadInput("bad-row:after-win", text=step.rows[turn].guess)
        if self.stuck and len(self._steps) > 1:
            self._steps.pop()
        self._steps.append(step)


def _sure(guess: str, clues: Clues, known: Known) -> str:
    greens = clues.greens | known.greens
    marks = [GREEN if greens.get(at) == letter else GREY for at, letter in enumerate(guess)]
    for letter in set(guess):
        least = max(clues.at_least.get(letter, 0), known.at_least.get(letter, 0))
        places = [at for at, each in enumerate(guess) if each == letter]
        unmarked = [at for at in places if marks[at] == GREY]
        for at in unmarked[: max(0, least - len(places) + len(unmarked))]:
            marks[at] = YELLOW
    return "".join(marks)
