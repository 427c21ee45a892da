"""Sharing a public server: an amount of each thing for each period, and taking turns."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from limits import RateLimitItem, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from wordwit.errors import BadInput
from wordwit.server.limits import MINUTE

PARTS = 1000  # of a second or a megabyte: the limiter counts in whole numbers


class Asker(NamedTuple):
    visitor: str  # all those at an address who have no cookie count as one
    address: str


class Ration:
    """An amount for a visitor and one for an address. A period begins with the first use.

    What one visitor is refused is not charged to their address, where others may be playing.
    """

    def __init__(self, refusal: str, period: int, visitor: float, address: float) -> None:
        self._refusal = refusal
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._limits = {
            whose: RateLimitItemPerSecond(round(amount * PARTS), period, whose)
            for whose, amount in zip(Asker._fields, (visitor, address), strict=True)
            if amount < math.inf
        }

    def take(self, asker: Asker, amount: float = 1) -> None:
        self.check(asker, amount)
        self.charge(asker, amount)

    def check(self, asker: Asker, amount: float) -> None:
        cost = math.ceil(amount * PARTS)
        ends = [
            self._limiter.get_window_stats(*limit).reset_time
            for limit in self._of(asker)
            if not self._limiter.test(*limit, cost=cost)
        ]
        if ends:
            raise too_many(self._refusal, max(ends) - time.time())

    def charge(self, asker: Asker, amount: float) -> None:
        """For what is known only afterwards, and so cannot be refused."""
        for limit in self._of(asker):
            self._limiter.hit(*limit, cost=max(math.ceil(amount * PARTS), 1))

    def left(self, asker: Asker) -> float:
        parts = (self._limiter.get_window_stats(*limit).remaining for limit in self._of(asker))
        return min(parts, default=math.inf) / PARTS

    def _of(self, asker: Asker) -> list[tuple[RateLimitItem, str]]:
        return [(limit, getattr(asker, whose)) for whose, limit in self._limits.items()]


class Turns:
    """Lets each name have a few requests served at once, and a few more waiting.

    Put before a common queue, it serves the names in rotation however often each of them asks.
    """

    def __init__(self, at_once: int, waiting: int) -> None:
        self._at_once, self._most = at_once, at_once + waiting
        self._slots: dict[str, asyncio.Semaphore] = {}
        self._present: Counter[str] = Counter()

    @asynccontextmanager
    async def of(self, name: str) -> AsyncIterator[None]:
        if self._present[name] >= self._most:
            raise too_many("too-many:requests", 1)
        self._present[name] += 1
        try:
            async with self._slots.setdefault(name, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._present[name] -= 1
            if not self._present[name]:
                del self._present[name], self._slots[name]


def too_many(key: str, wait: float) -> BadInput:
    seconds = max(math.ceil(wait), 1)
    return BadInput(key, retry_after=seconds, minutes=math.ceil(seconds / MINUTE))
