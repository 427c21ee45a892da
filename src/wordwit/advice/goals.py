"""A goal as prices for the search, and what the search finds in the terms of the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple, Self

from wordwit.advice.arrays import Flags
from wordwit.advice.puzzle import MEAN, Goal
from wordwit.advice.search import Move, Search, Table

# A strategy that loses games earns this many times the work, to look for one that does not.
RESCUE = 5


class Value(NamedTuple):
    """A move, with the best play found after it. Each secret counts by its weight."""

    guess: str
    mean: float  # guesses from here on, with this one; a lost game is played to its end
    risk: float  # the chance of losing
    won: float  # the chance to win within the goal's guesses, or else in time
    worst: int  # the most guesses that any secret takes
    proven: bool  # that no play after this move is better; for the best move, that no move is


@dataclass(frozen=True)
class Prices:
    """A game costs 1 for each guess, `loss` more past the `tries`, and `late` past the `deadline`.

    Either may be 0, for none. Each price is more than all that the ones before it can add up to.
    """

    tries: int
    deadline: int
    most_guesses: int
    loss: int
    late: int

    @classmethod
    def of(
        cls, table: Table, fixed: int, tries: int, deadline: int, loss: int | None = None
    ) -> Self:
        """`fixed` is the number of fixed guesses. A `loss` that is given may be lower."""
        total = sum(table.weights)
        most_guesses = total * (len(table.weights) + fixed + 1)
        loss = loss or most_guesses
        return cls(tries, deadline, most_guesses, loss, most_guesses + total * loss)

    def __call__(self, guesses: int) -> int:
        lost, late = 0 < self.tries < guesses, 0 < self.deadline < guesses
        return guesses + self.loss * lost + self.late * late


class Pursuit:
    """The search for one goal, with `tries` left (0 is unlimited) after `played` guesses.

    | Goal | The order of its wishes |
    |---|---|
    | `mean` | The least weight lost, then the fewest guesses |
    | `worst` | The same, but if every game can be won, in the fewest tries that do so |
    | `within:K` | The most weight won by guess K; then as `mean` |

    With a `loss_price`, a lost game counts as so many guesses and not as worse than any number.
    `among` and `fixed` are as for a `Search`.
    """

    def __init__(
        self,
        table: Table,
        goal: Goal = MEAN,
        tries: int = 0,
        played: int = 0,
        *,
        among: Flags | None = None,
        fixed: Sequence[int] = (),
        loss_price: int | None = None,
    ) -> None:
        self._table, self._goal, self._among, self._fixed = table, goal, among, fixed
        self._tries, self._total = tries, sum(table.weights)
        self._within = max(0, goal.guesses - played)
        self._prices = Prices.of(table, len(fixed), tries, self._within, loss_price)
        self._search = self._search_by(self._within)
        self._proven = False

    def best(self, work: float = inf) -> Value:
        """With no limit on the work, it is proven."""
        if self._goal.name == "worst" and self._tighten(work):
            return self.ranking()[0]._replace(proven=self._proven)
        self._proven = self._search.run(work=work)
        losses_first = self._prices.loss == self._prices.most_guesses
        if not self._proven and losses_first and self.ranking()[0].risk:
            self._search.run(work=RESCUE * work, unit=self._prices.loss)
            self._proven = self._search.run(work=work)
        return self.ranking()[0]._replace(proven=self._proven)

    def rank(self, count: int, work: float = inf, sure: int = 1) -> bool:
        """After `best`, look for the best few. True if they are proven."""
        return self._search.run(count, work, sure)

    def ranking(self, count: int = 1) -> list[Value]:
        """The best moves so far. It may be asked after a stop, and is empty after an early one."""
        return [self._value(move) for move in self._search.moves()[:count]]

    def hopes(self) -> Iterator[Value]:
        """Each first guess with the `mean` and `won` of its first bound, the best first."""
        for bound, guess in self._search.first_bounds():
            late, rest = divmod(int(bound), self._prices.late)
            mean, won = rest % self._prices.most_guesses / self._total, 1 - late / self._total
            yield Value(self._table.name(guess), mean, 0.0, won, 1, False)

    def tree(self) -> dict[str, tuple[str, ...]]:
        """The best strategy so far: for each secret, the guesses that find it."""
        games, name = self._search.games(self._search.moves()[0].guess), self._table.name
        return {name(secret): tuple(map(name, game)) for secret, game in enumerate(games)}

    def _tighten(self, work: float) -> bool:
        """Try ever more tries until some are enough. False if none are found to be."""
        self._search.run(work=0)
        enough = min(self.ranking()[0].worst, self._tries or inf)
        tries = fewest = 1
        while tries <= enough:
            search = self._search_by(tries)
            settled = search.run(work=work / 2, below=self._prices.late)
            if search.moves():
                self._search, self._proven = search, settled and tries == fewest
                return True
            if settled:
                fewest = tries + 1
            tries += 1
        return False

    def _search_by(self, deadline: int) -> Search:
        prices = replace(self._prices, deadline=deadline)
        return Search(self._table, prices, self._among, self._fixed, self._tries)

    def _value(self, move: Move) -> Value:
        lengths = list(map(len, self._search.games(move.guess)))
        games = list(zip(self._table.weights, lengths, strict=True))

        def share_past(deadline: int) -> float:
            return sum(weight for weight, length in games if 0 < deadline < length) / self._total

        return Value(
            self._table.name(move.guess),
            mean=sum(weight * length for weight, length in games) / self._total,
            risk=share_past(self._tries),
            won=1 - share_past(self._within or self._tries),
            worst=max(lengths),
            proven=move.floor >= move.cost,
        )
