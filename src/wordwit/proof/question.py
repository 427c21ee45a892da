"""What a proof is asked, once that has been checked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from wordwit.advice.mistakes import contradiction
from wordwit.advice.position import Position
from wordwit.advice.puzzle import EVEN, MEAN, Goal, Puzzle
from wordwit.errors import BadInput, NoStrategy, Setting, clash, require_choice
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.scoring import Row
from wordwit.proof.parts import no_strategy, out_of_tries


@dataclass(frozen=True)
class Question:
    """The best play after the fixed `openers`; or else the `top` best openings of `size` words."""

    position: Position
    openers: tuple[str, ...]
    goal: Goal
    size: int
    top: int | None

    @classmethod
    def of(
        cls,
        puzzle: Puzzle,
        rows: Sequence[Row],
        openers: Sequence[str],
        goal: Goal,
        size: int,
        top: int | None,
    ) -> Self:
        position = _position(puzzle, rows)
        question = cls(position, _playable(openers, position), goal, size, top)
        require_choice("size", size, (1, 2))
        if top is not None and top < 1:
            raise BadInput("bad-top", top=top)
        if openers and (top or size > 1):
            raise clash(Setting("top") if top else Setting("size", size), Setting("opener"))
        if size > 1:
            question._check_pairs()
        if out_of_tries(position):
            raise question.no_strategy()
        if goal.name == "within":
            question._check_deadline()
        return question

    @property
    def weighted(self) -> bool:
        """Advice guesses at the odds of rare words, but a proof goes only by those it is given."""
        position = self.position
        return position.puzzle.odds != EVEN and bool(
            position.chances.min() < position.chances.max()
        )

    @property
    def deadline(self) -> int:
        """The guesses that are left for the goal `within:K`, and 0 for any other."""
        return max(0, self.goal.guesses - len(self.position.rows))

    @property
    def beyond_prover(self) -> Setting | None:
        """What keeps it from the `Prover`, which knows only the total of games that are all won."""
        if self.size > 1:
            return Setting("size", self.size)
        return Setting("goal", str(self.goal)) if self.deadline else self._odds

    def no_strategy(self) -> NoStrategy:
        if self.size > 1:
            return NoStrategy("no-strategy:pair", tries=self.position.puzzle.mode.limit)
        return no_strategy(self.position, self.openers)

    def winning_in(self, tries: int) -> Self:
        """The question of the best mean, for strategies that win every game in so many tries."""
        puzzle = self.position.puzzle
        puzzle = replace(puzzle, mode=replace(puzzle.mode, tries=tries))
        return replace(self, position=replace(self.position, puzzle=puzzle), goal=MEAN)

    @property
    def _odds(self) -> Setting | None:
        name = "weights" if self.position.puzzle.odds.weights else "past"
        return Setting(name) if self.weighted else None

    def _check_pairs(self) -> None:
        option, rule = Setting("size", self.size), self.position.puzzle.mode.rule
        if rule != "any":
            raise BadInput("bad-combination:pair-rule", option=option, other=Setting("rule", rule))
        if other := self._odds if self.goal == MEAN else Setting("goal", str(self.goal)):
            raise BadInput("bad-combination:pair-goal", option=option, other=other)
        if len(self.position.legal) < self.size:
            raise BadInput("bad-combination:no-pair", option=option)

    def _check_deadline(self) -> None:
        option, tries = Setting("goal", str(self.goal)), self.position.puzzle.mode.limit
        if not self.deadline:
            raise BadInput("bad-goal:played", option=option)
        if 0 < tries < self.goal.guesses:
            raise BadInput("bad-goal:tries", option=option, tries=tries)


def _position(puzzle: Puzzle, rows: Sequence[Row]) -> Position:
    if puzzle.mode.twist:
        raise clash("prove", puzzle.mode.twist)
    position = Position.of(puzzle, rows)
    if len(position.secrets) == 0:
        raise contradiction(puzzle, rows)
    if any(row.won for row in rows):
        raise BadInput("nothing-to-prove")
    return position


def _playable(openers: Sequence[str], position: Position) -> tuple[str, ...]:
    """The first is played whatever it is. As in `evaluate`, no later one is played twice."""
    words = [checked(opener, position.puzzle.dictionary, listed=True) for opener in openers]
    for word in words:
        if not position.allows(word):
            raise BadInput("forbidden-opener", opener=word, rule=position.puzzle.mode.rule)
    played = {row.guess for row in position.rows}
    return tuple(dict.fromkeys([*words[:1], *(word for word in words if word not in played)]))
