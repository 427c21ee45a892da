"""What advice hands back. Imports no NumPy, so that front ends can name these cheaply."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple, Self

from wordwit.games.tiles.slips import Repair, Rewrite

RANKED = 5


class Ranked(NamedTuple):
    """A guess and its score, whose meaning is the strategy's own."""

    guess: str
    score: float


class AtBest(Ranked):
    """A guess that the search had no time for: its true score is no better than this one."""


@dataclass(frozen=True)
class Merits:
    """What a guess promises, before its colours are known."""

    guess: str
    groups: int  # the different replies that the possibilities give it
    largest: int  # the most of them that share one reply
    chance: float  # of winning at once
    expected: float  # guesses from here, this one included, with the best play afterwards
    risk: float  # of running out of tries, even so


class Chosen(NamedTuple):
    """A guess that the player asked about. Its `score` compares with those of the ranking."""

    guess: str
    score: float
    groups: int
    largest: int
    chance: float
    risk: float


@dataclass(frozen=True)
class Choice:
    """A strategy's move. Ranking the others costs time, so it waits until someone asks."""

    guess: str
    proven: bool
    rank: Callable[[], list[Ranked]]
    reason: str | None = "safer"  # what put it first, should another have a better score


@dataclass(frozen=True)
class Suggestion:
    """`boards` holds each board's candidates; a solved board keeps just its word."""

    guess: str
    boards: tuple[list[str], ...] = field(repr=False)
    widened: bool
    proven: bool
    ranking: list[Ranked]
    # What a score means: "eliminated", "groups", "guesses", "chance", "bits" or "largest".
    measure: str
    # The pick of `eliminate`: the best word that could win at once.
    best_candidate: str
    solved: bool = False
    vocabulary: str = "all"
    # Why the first guess leads though its score does not: "safer", "sooner" or "unlisted".
    reason: str | None = None
    # When no answer fits: the changes to the colours that would leave one, the likeliest first.
    repairs: list[Repair] = field(default_factory=list)
    rewrites: list[Rewrite] = field(default_factory=list)
    # On one board, without lies: each word that fits, rarer ones too, the likeliest first.
    chances: dict[str, float] = field(default_factory=dict, repr=False)
    chosen: Chosen | None = None
    goal: str = "mean"
    deadline: int = 0  # the guess to win by, where the measure is "chance"
    hedged: bool = False  # whether the secret may be a word that is no answer

    @property
    def candidates(self) -> list[str]:
        """Every word that may be the secret of some board."""
        return sorted({word for board in self.boards for word in board})

    @property
    def rarer(self) -> list[str]:
        """The words that fit and are no candidates, the likeliest first."""
        candidates = set(self.candidates)
        return [word for word in self.chances if word not in candidates]

    @property
    def remaining(self) -> int:
        return len(self.candidates)


@dataclass(frozen=True)
class Evaluation:
    """`histogram` maps guesses to games. Lost games were played on, and count in it."""

    opener: str
    histogram: dict[int, int]
    lost: int
    unknown: int
    # Each secret's guesses. Those of several boards are joined by commas, and a second game
    # against the same secret is `crane#2`.
    results: dict[str, tuple[str, ...]] = field(default_factory=dict, repr=False, compare=False)
    limit: int = field(default=0, repr=False, compare=False)
    # With weights or a past: the mean, with each game counted by how likely its secret is.
    weighted_mean: float | None = field(default=None, repr=False)

    @classmethod
    def of(
        cls, opener: str, games: Iterable[tuple[str, tuple[str, ...]]], limit: int, unknown: int = 0
    ) -> Self:
        results, met = {}, Counter[str]()
        for secret, guesses in sorted(games):
            met[secret] += 1
            results[secret if met[secret] == 1 else f"{secret}#{met[secret]}"] = guesses
        histogram = dict(sorted(Counter(map(len, results.values())).items()))
        lost = sum(count for guesses, count in histogram.items() if 0 < limit < guesses)
        return cls(opener, histogram, lost, unknown, results, limit)

    @property
    def games(self) -> int:
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.histogram.items())

    @property
    def mean(self) -> float:
        return self.total / self.games if self.games else 0.0

    @property
    def won_by(self) -> dict[int, float]:
        """For each guess within the tries, the share of the games that are won by then."""
        longest = max(self.histogram, default=0)
        turns = range(1, min(self.limit or longest, longest) + 1)
        won = accumulate(self.histogram.get(turn, 0) for turn in turns)
        return {turn: games / self.games for turn, games in zip(turns, won, strict=True)}

    def records(self) -> list[dict[str, Any]]:
        """One for each game, as `pandas.DataFrame` and `csv.DictWriter` take them."""
        return [
            {
                "secret": secret.partition("#")[0],
                "turns": len(guesses),
                "won": not 0 < self.limit < len(guesses),
                "guesses": " ".join(guesses),
            }
            for secret, guesses in self.results.items()
        ]
