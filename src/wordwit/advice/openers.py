"""Ranking the best one, two or three fixed words."""

from wordwit.advice.evaluation import evaluate
from wordwit.advice.openings import OpeningFinder
from wordwit.advice.position import Position
from wordwit.advice.puzzle import OwnStrategy, Plan, Puzzle, StrategyName
from wordwit.advice.results import Evaluation
from wordwit.errors import require_choice
from wordwit.watch import watch

SIZES = (1, 2, 3)
SHORTLIST = 20
STARTS = 60


def rank_openers(
    puzzle: Puzzle, size: int, strategy: StrategyName | OwnStrategy, count: int = 10
) -> list[tuple[tuple[str, ...], Evaluation]]:
    """Shortlist openings by the groups that they make, then play each against every answer."""
    require_choice("size", size, SIZES)
    start = Position.of(puzzle)
    shortlist = OpeningFinder(start, start.legal).best(size, max(SHORTLIST, count), STARTS)
    ranking = []
    for opening in shortlist:
        words = tuple(map(start.index.word, opening))
        ranking.append((words, evaluate(puzzle, Plan(strategy, words, hedge=False))))
        watch().report("shortlist", len(ranking), len(shortlist))
    return sorted(ranking, key=lambda each: (each[1].lost, each[1].mean))[:count]
