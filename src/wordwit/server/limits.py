"""How much of a public server one visitor, and one address, may use."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields
from datetime import timedelta
from typing import NamedTuple, Self

from throttled import MemoryStore, Throttled, per_duration

from wordwit.errors import BadInput

MINUTE, HOUR, DAY = 60, 3600, 86400
MEGABYTE = 1_000_000
PARTS = 1000  # of a second or a megabyte: the limiter counts in whole numbers
MOST_REMEMBERED = 200_000  # visitors and addresses, for each allowance


@dataclass(frozen=True)
class Limits:
    """The defaults let a few classes play from one address. docs/hosting.md explains each."""

    requests: float = 300  # a minute
    address_requests: float = 6_000
    solver_seconds: float = 20  # a minute
    address_solver_seconds: float = 90
    new_games: float = 1_000  # a day
    address_new_games: float = 20_000
    import_mb: float = 10  # an hour
    address_import_mb: float = 100
    new_visitors: float = 200  # an hour, from one address
    stored_games: float = 5_000

    @property
    def import_bytes(self) -> float:
        return min(self.import_mb, self.address_import_mb) * MEGABYTE

    @property
    def longest_search(self) -> float:
        return min(self.solver_seconds, self.address_solver_seconds)

    @classmethod
    def read(cls, texts: Iterable[str]) -> Self:
        """From texts such as `solver-seconds=5` and `requests=none`."""
        names = {field.name.replace("_", "-"): field.name for field in fields(cls)}
        given = {}
        for text in texts:
            name, _, amount = (part.strip() for part in text.lower().partition("="))
            try:
                given[names[name]] = number = math.inf if amount == "none" else float(amount)
            except (KeyError, ValueError):
                number = 0
            if not number >= 1:
                raise BadInput("bad-limit", text=text, names=list(names))
        return cls(**given)


class Asker(NamedTuple):
    visitor: str  # all those at an address who have no cookie count as one
    address: str


class Allowance:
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
            raise _too_many(self._refusal, lack * self._period)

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
            raise _too_many("too-many:requests", 1)
        self._present[name] += 1
        try:
            async with self._slots.setdefault(name, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._present[name] -= 1
            if not self._present[name]:
                del self._present[name], self._slots[name]


def _too_many(key: str, wait: float) -> BadInput:
    seconds = max(math.ceil(wait), 1)
    return BadInput(key, retry_after=seconds, minutes=math.ceil(seconds / MINUTE))
