"""How much of a public server one visitor, and one address, may use."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, fields
from threading import Lock
from typing import NamedTuple, Self

from wordwit.errors import BadInput

MINUTE, HOUR, DAY = 60, 3600, 86400
MEGABYTE = 1_000_000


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


class Ration:
    """An amount for each period, which can be spent at once and comes back evenly.

    What one visitor is refused is not charged to their address, where others may be playing.
    """

    def __init__(self, refusal: str, period: float, visitor: float, address: float) -> None:
        self._refusal, self._period, self._amounts = refusal, period, (visitor, address)
        # When each visitor and each address will have the whole amount again.
        self._whole_at: dict[tuple[int, str], float] = {}
        self._sweep_at = 0
        self._lock = Lock()

    def take(self, asker: Asker, amount: float = 1) -> None:
        with self._lock:
            self.check(asker, amount)
            self._spend(asker, amount)

    def check(self, asker: Asker, amount: float) -> None:
        now = time.monotonic()
        debt = max(self._debts(asker, amount, now).values())
        if round(debt - self._period, 6) > 0:
            raise too_many(self._refusal, debt - self._period)

    def charge(self, asker: Asker, amount: float) -> None:
        """For what is known only afterwards. It may overdraw the ration."""
        with self._lock:
            self._spend(asker, amount)

    def _debts(self, asker: Asker, amount: float, now: float) -> dict[tuple[int, str], float]:
        """The seconds that each would need to earn back all that it has spent, with this amount."""
        return {
            key: max(self._whole_at.get(key, now) - now, 0) + self._period * amount / whole
            for key, whole in zip(enumerate(asker), self._amounts, strict=True)
        }

    def _spend(self, asker: Asker, amount: float) -> None:
        now = time.monotonic()
        self._whole_at |= {key: now + debt for key, debt in self._debts(asker, amount, now).items()}
        if len(self._whole_at) > self._sweep_at:
            self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
            self._sweep_at = 2 * len(self._whole_at) + 100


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
    seconds = math.ceil(wait)
    return BadInput(key, retry_after=seconds, minutes=math.ceil(seconds / MINUTE))
