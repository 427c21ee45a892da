"""The variants of the tile game, and the tries that each allows."""

from typing import Literal

Variant = Literal["absurd", "fib"]
Lies = Literal[0, 1, "every-row"]

BOARDS = (1, 2, 4, 8)


def usual_tries(boards: int = 1, lies: Lies = 0, absurd: bool = False) -> int:
    """0 is unlimited: against the host that dodges, the game is to finish soon, not in time."""
    if absurd:
        return 0
    return {0: 5 + boards, 1: 8, "every-row": 9}[lies]
