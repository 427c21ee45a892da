"""What the strategies of the variants have in common."""

from collections.abc import Callable

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.index import Index
from wordwit.advice.puzzle import Plan, StrategyName
from wordwit.advice.results import Choice
from wordwit.advice.situation import At, Strategy


def strategies(
    best: Callable[[At, Plan, Words | None], Choice], measures: dict[StrategyName, str]
) -> dict[StrategyName, Strategy[At]]:
    """Strategies made of one function, which chooses from all the legal guesses or from some."""

    def strategy(name: StrategyName) -> Strategy[At]:
        def score(at: At, guess: str) -> float | None:
            listed = at.index.numbers([guess])
            return best(at, Plan(name, top=1), listed).rank()[0].score if len(listed) else None

        return Strategy(lambda at, plan: best(at, plan, None), measures[name], score)

    return {name: strategy(name) for name in measures}


def best_first(index: Index, guesses: Words, *merits: Weights, few: int) -> Words:
    """The places of the best few guesses. Each merit breaks the ties of those before it."""
    # Sums that are equal but for rounding must tie, or machines would disagree.
    first = np.round(merits[0], 9)
    floor = np.partition(first, -few)[-few] if len(first) > few else -np.inf
    near = np.flatnonzero(first >= floor)
    keys = [-np.round(merit[near], 9) for merit in reversed(merits)]
    order = np.lexsort((-index.weights[guesses[near]], *keys))
    return near[order[:few]].astype(np.int32)
