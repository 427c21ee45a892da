"""Exact search for the strategy with the fewest guesses. docs/proofs.md explains the method.

From the outside in: `search` is the interface, `worker` runs a thread's share of it, `solve` is
the recursion, and `bounds`, `groups`, `legal`, `repeats` and `memo` are its steps.
"""

from wordwit.engine.exact.search import WORK_PER_SECOND, Result, Search

__all__ = ["WORK_PER_SECOND", "Result", "Search"]
