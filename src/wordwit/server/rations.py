"""Sharing a public server: an amount of each thing for each period, and taking turns."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import NamedTuple

from throttled import MemoryStore, Throttled, per_duration

from wordwit.errors import BadInput
from wordwit.server.limits import MINUTE

PARTS = 1000  # of a second or a megabyte: the limiter counts in whole numbers
MOST_REMEMBERED = 200_000  # visitors and addresses, for each ration


class Asker(NamedTuple):
    visitor: str  # all those at an address who have no cookie count as one
    address: str


class Ration:
    """An amount for each period, which can be spent at once and comes back evenly.

    What one visitor is refused is not charged to their address, where others may be playing.
    """

    def __init__(self, refusal: str, period: int, visitor: float, address: float) -> None:
        self._refusal, self._period = refusal, period
        self._limiters = {
            whose: Throttled(
                using="gcra",
                quota=per_duration(timedelta(seconds=period), round(amount * PARTS)),
                store=MemoryStore(options={"MAX_SIZE": MOST_REMEMBERED}),
            )
            for whose, amount in zip(Asker._fields, (visitor, address), strict=True)
            if amount < math.inf
        }

    def take(self, asker: Asker, amount: float = 1) -> None:
        self.check(asker, amount)
        for limiter, name in self._of(asker):
            limiter.limit(name, round(amount * PARTS))

    def check(self, asker: Asker, amount: float) -> None:
        states = [limiter.peek(name) for limiter, name in self._of(asker)]
        lacks = [(round(amount * PARTS) - each.remaining) / each.limit for each in states]
        if (lack := max(lacks, default=0)) > 0:
            raise too_many(self._refusal, lack * self._period)

    def charge(self, asker: Asker, amount: float) -> None:
        """For what is known only afterwards. It takes at most all that is left."""
        for limiter, name in self._of(asker):
            limiter.limit(name, min(round(amount * PARTS), limiter.peek(name).remaining))

    def left(self, asker: Asker) -> float:
        parts = (limiter.peek(name).remaining for limiter, name in self._of(asker))
        return min(parts, default=math.inf) / PARTS

    def _of(self, asker: Asker) -> list[tuple[Throttled, str]]:
        return [(limiter, getattr(asker, whose)) for whose, limiter in self._limiters.items()]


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
