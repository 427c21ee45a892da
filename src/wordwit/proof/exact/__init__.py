"""Exact search for the strategy with the fewest guesses. docs/proofs.md explains the method.

From the outside in: `search` and `survey` are the interface; `root` holds what threads share and
`worker` what each has to itself; `solve` is the recursion, and `bounds`, `crowding`,
`families`, `groups`, `legal`, `packing`, `repeats` and `memo` are its steps.
"""

from wordwit.proof.exact.search import DEFAULT_MEMORY, Result, Search
from wordwit.proof.exact.survey import Batch, Examiner, Leaders, Survey
from wordwit.proof.exact.worker import WORK_PER_SECOND

__all__ = [
    "DEFAULT_MEMORY",
    "WORK_PER_SECOND",
    "Batch",
    "Examiner",
    "Leaders",
    "Result",
    "Search",
    "Survey",
]
