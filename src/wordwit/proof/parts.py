"""A proof is made of parts: the position itself, or each one that a fixed opener leads to."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from wordwit.advice.arrays import Words
from wordwit.advice.position import Position
from wordwit.proof.exact import Result, Search
from wordwit.watch import watch


@dataclass
class Part:
    position: Position
    start: Position  # of the whole proof
    best: Result | None = None
    # The best guesses of a survey so far, with their totals, best first.
    leaders: dict[int, int] = field(default_factory=dict)
    # Guesses whose totals are exact if they lead, and otherwise are known to earn no place.
    done: set[int] = field(default_factory=set)

    @property
    def proven(self) -> bool:
        return self.best is not None and self.best.proven

    @cached_property
    def guesses(self) -> Words:
        """A vocabulary is fixed at the start: a secret that is ruled out may still be played."""
        allowed = self.position.allowed
        return allowed[np.isin(allowed, self.start.legal, kind="table")]

    @property
    def cells(self) -> int:
        return len(self.position.secrets) * len(self.guesses)

    def search(self, memory: int) -> Search:
        position, rule = self.position, self.position.puzzle.mode.rule
        lexicon, stop = position.index.lexicon, watch().stop
        return Search(lexicon, position.secrets, self.guesses, rule=rule, memory=memory, stop=stop)

    def after(self, guess: str) -> "list[Part]":
        return [Part(position, self.start) for position in self.position.next_positions(guess)]


def out_of_tries(position: Position) -> bool:
    return 0 < position.puzzle.mode.limit <= len(position.rows)
