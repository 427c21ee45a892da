"""What a proof hands back. Imports no NumPy, so that front ends can name these cheaply."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordwit.advice.trees import Tree


class Standing(NamedTuple):
    """An opening, with the best play that was found after it."""

    guesses: tuple[str, ...]
    total: int  # guesses from the position on, over all its secrets, whatever their weights
    mean: float  # with each secret counted by its weight
    # For the goal `worst`: the tries that win every game, counted from the game's start.
    worst: int | None = None
    # For `within:K`: the games won by guess K, or their share of the weight; and the games lost.
    won: float | None = None
    lost: int = 0

    @property
    def guess(self) -> str:
        return self.guesses[0]


@dataclass(frozen=True)
class Proof:
    """The figures of the best `Standing`, and how far they are proven."""

    guesses: tuple[str, ...]
    total: int
    mean: float
    worst: int | None
    won: float | None
    lost: int
    goal: str
    proven: bool
    bound: float  # the `mean`, `worst` or `won`, by the goal, that no strategy can beat
    secrets: int
    weighted: bool
    widened: bool  # no answer fits the rows, so the secrets are all the guesses that do
    nodes: int
    tree: Tree | None = field(default=None, repr=False)
    ranking: list[Standing] = field(default_factory=list, repr=False)  # best first, each exact

    @property
    def guess(self) -> str:
        return self.guesses[0]


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C, with the best strategy that had been found, if any, and the bound on all of them."""

    def __init__(self, best: Proof | None, bound: float, weighted: bool) -> None:
        super().__init__(best, bound)
        self.best, self.bound, self.weighted = best, bound, weighted
