"""Looking ahead over weighted secrets, where a lost game has a price."""

from typing import NamedTuple, Self

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.position import Position
from wordwit.engine import lookahead
from wordwit.watch import watch

# So many guesses that no saving in the mean can pay for a greater risk of losing.
RUINOUS = 1e6
# Secrets times guesses. A larger position is judged on a sample of its secrets.
MOST_CELLS = 32_000_000
# How many moves of each of the shortlist's two kinds are tried now, and at each later turn.
WIDTH_NOW, WIDTH_LATER = 6, 2


class Cost(NamedTuple):
    """Of a way to play on: its guesses and its lost games, each counted by the secret's chance."""

    mean: float
    risk: float

    def priced(self, price: float = RUINOUS) -> float:
        """Rounded, since sums that differ only by rounding must tie, or machines would disagree."""
        return round(self.mean + price * self.risk, 7)


class Hopes(NamedTuple):
    """The guesses that advice may name and that tell something, the most promising first."""

    guesses: Words
    floors: Weights  # no way to play on from the guess is priced lower


class Lookahead:
    """`price` is what a lost game costs, in guesses."""

    def __init__(
        self, position: Position, secrets: Words, weights: Weights, price: float = RUINOUS
    ) -> None:
        index, legal = position.index, position.legal
        self.sampled = len(secrets) * len(legal) > MOST_CELLS
        if self.sampled:
            secrets, weights = _sample(secrets, weights, MOST_CELLS // len(legal))
        heaviest_first = np.argsort(-weights, kind="stable")
        self.secrets = secrets[heaviest_first]
        self._weights = weights[heaviest_first] / weights.sum()
        others = legal[~np.isin(legal, secrets, kind="table")]
        answers = index.is_answer[others]
        self._guesses = np.concatenate((self.secrets, others[answers], others[~answers]))
        self._table = index.lexicon.table(self.secrets, self._guesses)
        self._members = np.arange(len(secrets), dtype=np.int32)
        self._position, self._price = position, price
        self._nameable = np.isin(self._guesses, position.nameable, kind="table")
        # A word that fits is legal under every rule, so under a rule later guesses keep to those.
        role = lookahead.PROBE if position.puzzle.mode.rule == "any" else lookahead.CANDIDATE
        known = index.in_vocabulary[self._guesses]
        self._roles = np.where(known, role, lookahead.FAVOURITE).astype(np.uint8)

    @classmethod
    def for_winning(cls, position: Position) -> Self:
        return cls(position, position.secrets, position.chances)

    def hopes(self) -> Hopes:
        """At best the next guess wins the heaviest word of each group, and the one after it all."""
        winnable, groups = lookahead.weigh(self._table, self._members, self._weights)
        now = np.zeros(len(self._guesses))
        now[self._members] = self._weights
        won = {1: now, 2: winnable}.get(self._position.tries_left, 1)
        floors = np.round(3 - winnable - now + self._price * np.round(1 - won, 13), 7)
        useful = np.flatnonzero(self._nameable & ((groups > 1) | (now > 0)))
        order = useful[np.argsort(floors[useful], kind="stable")]
        return Hopes(self._guesses[order], floors[order])

    def shortlist(self) -> Words:
        roles = np.where(self._nameable, lookahead.PROBE, lookahead.FAVOURITE).astype(np.uint8)
        moves, _ = lookahead.shortlist(self._table, self._members, self._weights, WIDTH_NOW, roles)
        return self._guesses[moves[self._nameable[moves]]]

    def cost(self, guess: int, tries: int, width: int = WIDTH_LATER) -> Cost:
        """Of a real strategy that opens with a legal guess. `tries` 0 is unlimited."""
        watch().check()
        column = int(np.argmax(self._guesses == guess))
        terms = (tries or lookahead.NO_LIMIT, self._price, width, self._roles, lookahead.CHOICES)
        return Cost(
            *lookahead.cost_after(self._table, self._members, self._weights, column, *terms)
        )

    def cheapest_first(self, guesses: Words) -> Words:
        """Of equally cheap guesses, the earlier stays first."""
        tries = self._position.tries_left
        costs = [self.cost(guess, tries).priced(self._price) for guess in guesses.tolist()]
        return guesses[np.argsort(costs, kind="stable")]

    def safest(self, guesses: Words) -> int:
        """The first of those that are least likely to lose."""
        risks: list[float] = []
        for guess in guesses.tolist():
            risks.append(round(self.cost(guess, self._position.tries_left, 1).risk, 13))
            if not risks[-1]:
                break
        return int(guesses[np.argmin(risks)])


def _sample(secrets: Words, weights: Weights, size: int) -> tuple[Words, Weights]:
    """The secrets found at even steps through the total weight, which no heavy one escapes."""
    steps = (np.arange(size) + 0.5) / size * weights.sum()
    picked, times = np.unique(np.searchsorted(np.cumsum(weights), steps), return_counts=True)
    return secrets[picked], times.astype(np.float64)
