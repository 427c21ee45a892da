"""A proof is made of parts: the position itself, or each one that the fixed openers lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from wordwit.advice.arrays import Words
from wordwit.advice.groups import group_counts
from wordwit.advice.position import Position
from wordwit.advice.strategies.fixed import fixed_opener
from wordwit.errors import NoStrategy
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
    def played(self) -> tuple[str, ...]:
        """The guesses that led here from the start."""
        return tuple(row.guess for row in self.position.rows[len(self.start.rows) :])

    @property
    def cells(self) -> int:
        return len(self.position.secrets) * len(self.guesses)

    def search(self, memory: int) -> Search:
        position, rule = self.position, self.position.puzzle.mode.rule
        lexicon, stop = position.index.lexicon, watch().stop
        return Search(lexicon, position.secrets, self.guesses, rule=rule, memory=memory, stop=stop)

    def floor(self) -> int:
        """No strategy takes fewer guesses: the best so far, or an open guess's first bound."""
        secrets, lexicon = self.position.secrets, self.position.index.lexicon
        totals = [self.best.total] if self.best and self.best.total else []
        open_guesses = self.guesses[~np.isin(self.guesses, list(self.done))]
        if len(open_guesses) and not self.proven:
            groups = lexicon.measured(secrets, open_guesses, group_counts)
            totals.append(3 * len(secrets) - int((groups + np.isin(open_guesses, secrets)).max()))
        return min(totals, default=len(secrets))

    def after(self, guess: str) -> "list[Part]":
        return [Part(position, self.start) for position in self.position.next_positions(guess)]


def opened(whole: Part, openers: Sequence[str]) -> tuple[list[Part], list[tuple[str, ...]]]:
    """The parts in which the guesses are free again, and the games that an opener wins."""
    plan = [*(row.guess for row in whole.start.rows), *openers]
    parts, won, waiting = [], [], [whole]
    for part in waiting:
        guess = openers[0] if part is whole and openers else fixed_opener(part.position, plan)
        if guess is None or out_of_tries(part.position):
            parts.append(part)
            continue
        if guess in part.position.candidates:
            won.append((*part.played, guess))
        waiting += part.after(guess)
    return parts, won


def out_of_tries(position: Position) -> bool:
    return 0 < position.puzzle.mode.limit <= len(position.rows)


def no_strategy(position: Position, openers: Sequence[str]) -> NoStrategy:
    tries = position.puzzle.mode.limit
    if not openers:
        return NoStrategy("no-strategy", tries=tries)
    return NoStrategy("no-strategy:opener", tries=tries, opener=openers)
