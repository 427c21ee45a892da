"""A goal as prices for the search, and what the search finds in the terms of the game."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from wordwit.advice.arrays import Flags
from wordwit.advice.puzzle import MEAN, Goal
from wordwit.advice.search import Move, Search, Table


class Value(NamedTuple):
    """A move, with the best play found after it. Each secret counts by its weight."""

    guess: str
    mean: float  # guesses from here on, with this one; a lost game is played to its end
    risk: float  # the chance of losing
    won: float  # the chance to win within the goal's guesses, or else in time
    worst: int  # the most guesses that any secret takes
    proven: bool  # that no play after this move is better; for the best move, that no move is


class Bound(NamedTuple):
    """What no strategy can beat. Each figure holds for those that equal the ones before it."""

    won: float
    risk: float
    worst: int
    mean: float


class Pursuit:
    """The search for one goal, with `tries` left (0 is unlimited) after `played` guesses.

    | Goal | The order of its wishes |
    |---|---|
    | `mean` | The least weight lost, then the fewest guesses |
    | `worst` | The same, but if every game can be won, in the fewest tries that do so |
    | `within:K` | The most weight won by guess K; then as `mean`, unless `only_goal` |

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
        only_goal: bool = False,
    ) -> None:
        self._table, self._goal, self._among, self._fixed = table, goal, among, fixed
        self._tries, self._total = tries, sum(table.weights)
        self._within = max(0, goal.guesses - played)
        self._per_guess = 0 if only_goal and self._within else 1
        # Each of these prices is more than all that the ones before it can add up to.
        self._most_guesses = self._total * (len(table.weights) + len(fixed) + 1)
        self._loss_price = self._per_guess * (loss_price or self._most_guesses)
        self._late_price = self._most_guesses + self._total * self._loss_price
        self._fewest = 1
        self._search = self._search_by(self._within)
        self._proven = False

    def best(self, work: float = inf) -> Value:
        """With no limit on the work, it is proven."""
        if self._goal.name == "worst" and self._tighten(work):
            return self.ranking()[0]._replace(proven=self._proven)
        self._proven = self._search.run(work=work)
        return self.ranking()[0]._replace(proven=self._proven)

    def rank(self, count: int, work: float = inf, sure: int = 1) -> bool:
        """After `best`, look for the best few. True if they are proven."""
        return self._search.run(count, work, sure)

    def ranking(self, count: int = 1) -> list[Value]:
        """The best moves so far. It may be asked after a stop, and is empty after an early one."""
        return [self._value(move) for move in self._search.moves()[:count]]

    def bound(self) -> Bound:
        """By all that is known so far, with no `loss_price`. It may be asked after a stop."""
        late, rest = divmod(int(self._search.floor()), self._late_price)
        lost, guesses = divmod(rest, self._loss_price or 1)
        missed = late if self._within else lost
        return Bound(
            1 - missed / self._total, lost / self._total, self._fewest, guesses / self._total
        )

    def hopes(self) -> Iterator[Value]:
        """Each first guess with the `mean` and `won` of its first bound, the best first."""
        for bound, guess in self._search.first_bounds():
            late, rest = divmod(int(bound), self._late_price)
            mean, won = rest % self._most_guesses / self._total, 1 - late / self._total
            yield Value(self._table.name(guess), mean, 0.0, won, 1, False)

    def tree(self) -> dict[str, tuple[str, ...]]:
        """The best strategy so far: for each secret, the guesses that find it."""
        games, name = self._search.games(self._search.moves()[0].guess), self._table.name
        return {name(secret): tuple(map(name, game)) for secret, game in enumerate(games)}

    def _tighten(self, work: float) -> bool:
        """Try ever more tries until some are enough. False if none are found to be."""
        self._search.run(work=0)
        enough = min(self.ranking()[0].worst, self._tries or inf)
        tries = self._fewest
        while tries <= enough:
            search = self._search_by(tries)
            settled = search.run(work=work / 2, below=self._late_price)
            if search.moves():
                self._search, self._proven = search, settled and tries == self._fewest
                return True
            if settled:
                self._fewest = tries + 1
            tries += 1
        return False

    def _search_by(self, deadline: int) -> Search:
        def price(guesses: int) -> int:
            lost, late = 0 < self._tries < guesses, 0 < deadline < guesses
            return self._per_guess * guesses + self._loss_price * lost + self._late_price * late

        return Search(self._table, price, self._among, self._fixed, self._tries)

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
