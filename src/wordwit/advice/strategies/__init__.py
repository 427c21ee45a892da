"""Strategies for one honest board. Each is a function from a position to a choice."""

from wordwit.advice.position import Position
from wordwit.advice.puzzle import MEAN, Goal, StrategyName
from wordwit.advice.scope import can_search
from wordwit.advice.situation import Strategy
from wordwit.advice.strategies.baselines import bits_told, entropy, largest_group, minimax
from wordwit.advice.strategies.cover import cover
from wordwit.advice.strategies.greedy import eliminate, elimination_score, probe, probing_score
from wordwit.advice.strategies.optimal import optimal

Strategies = dict[StrategyName, Strategy[Position]]

_GREEDY: Strategies = {
    "eliminate": Strategy(
        lambda at, plan: eliminate(at, plan.top), "eliminated", elimination_score
    ),
    "probe": Strategy(lambda at, plan: probe(at, top=plan.top), "groups", probing_score),
    "cover": Strategy(lambda at, plan: cover(at, plan.openers, plan.top), "groups", probing_score),
    "entropy": Strategy(lambda at, plan: entropy(at), "bits", bits_told),
    "minimax": Strategy(lambda at, plan: minimax(at), "largest", largest_group),
}


def strategies_for(position: Position, goal: Goal = MEAN, hedge: bool = False) -> Strategies:
    """Where the secrets are too many for a table, `optimal` plays as `probe` does."""
    in_reach = can_search(position) or (goal == MEAN and position.booked)
    return _GREEDY | {"optimal": optimal(goal, hedge) if in_reach else _GREEDY["probe"]}
