"""A public server: who sent each request, which games they see, and whether it is their turn."""

import ipaddress
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from threading import Lock
from typing import TypeVar

from wordwit.errors import BadInput
from wordwit.play.saves import Saves
from wordwit.play.saves.visitors import Visitors, VisitorSaves
from wordwit.server.limits import DAY, HOUR, MEGABYTE, MINUTE, Asker, Limits, Ration, Turns
from wordwit.server.workers import AT_ONCE, Workers

Result = TypeVar("Result")

FILES_PER_REQUEST = 20  # the page is dozens of small files
REQUEST_SECONDS = 0.05  # of CPU; a move takes a few thousandths
MOST_REMEMBERED = 50_000  # cookies


class Public:
    """What all the visits share."""

    def __init__(self, owners: Saves, limits: Limits) -> None:
        self.owners, self.limits, self.visitors = owners, limits, Visitors(owners)
        requests = (limits.requests, limits.address_requests)
        self.requests = Ration("too-many:requests", MINUTE, *requests)
        files = (FILES_PER_REQUEST * each for each in requests)
        self.files = Ration("too-many:requests", MINUTE, *files)
        self.solver = Ration(
            "too-many:solver", MINUTE, limits.solver_seconds, limits.address_solver_seconds
        )
        self.new_games = Ration(
            "too-many:new-games", DAY, limits.new_games, limits.address_new_games
        )
        self.imports = Ration("too-many:imports", HOUR, limits.import_mb, limits.address_import_mb)
        self.new_visitors = Ration("too-many:visitors", HOUR, math.inf, limits.new_visitors)
        self.quick_turns = Turns(at_once=1, waiting=100)
        self.solver_turns = Turns(at_once=1, waiting=7)
        self.address_turns = Turns(at_once=AT_ONCE, waiting=200)
        # The visitor of each cookie seen lately, which spares most requests a trip to the file.
        self.known: dict[str, str] = {}
        self._lock = Lock()
        self._tidy_at = 0.0

    def check_saves(self) -> None:
        """Visitors cannot play on without the file, so a host must hear of trouble at the start."""
        self.owners.add_finished([])

    async def visit(self, host: str, cookie: str, workers: Workers) -> "Visit":
        visitor = self.known.get(cookie)
        if cookie and not visitor:
            visitor = await workers.quick(lambda: self._look_up(cookie))
        return Visit(self, address_of(host), visitor, cookie)

    def admit(self) -> tuple[str, str]:
        if time.monotonic() > self._tidy_at:
            self._tidy_at = time.monotonic() + DAY
            self.visitors.forget_idle()
        visitor, cookie = self.visitors.admit()
        self._look_up(cookie)
        return visitor, cookie

    def forget(self, visitor: str | None) -> None:
        """After one of their cookies has been withdrawn."""
        with self._lock:
            self.known = {cookie: its for cookie, its in self.known.items() if its != visitor}

    def _look_up(self, cookie: str) -> str | None:
        with self._lock:
            if len(self.known) >= MOST_REMEMBERED:
                self.known = {}
            if visitor := self.visitors.holder(cookie, "cookie"):
                self.known[cookie] = visitor
            return visitor


class Visit:
    """One request. `cookie_to_set` is for its reply, where "" takes the cookie away."""

    def __init__(self, public: Public, address: str, visitor: str | None, cookie: str) -> None:
        self.public, self._address, self._visitor, self._cookie = public, address, visitor, cookie
        self.cookie_to_set: str | None = None

    @property
    def asker(self) -> Asker:
        return Asker(self._visitor or f"at {self._address}", self._address)

    @property
    def saves(self) -> VisitorSaves:
        """A stranger becomes a visitor here, so one who only asks for advice leaves no trace."""
        return self._saves_of(self._visitor or self._admit())

    @property
    def seen_saves(self) -> VisitorSaves:
        """A stranger has none."""
        return self._saves_of(self.asker.visitor)

    def welcome(self) -> None:
        """When the page opens. Browsers keep a cookie only so long, so it is set anew each time."""
        if self._visitor:
            self.cookie_to_set = self._cookie
        else:
            self._admit()

    def join(self, key: str, merge: bool) -> int:
        """Make this a device of whoever made the private link. Tells how many games they have."""
        visitor = self.public.visitors.holder(key, "link")
        if visitor is None:
            raise BadInput("not-found:link")
        self.public.new_visitors.take(self.asker)
        self.cookie_to_set, games = self._saves_of(visitor).add_device(self._cookie, merge)
        self.public.forget(self._visitor)
        return games

    def erase(self) -> int:
        games = self.saves.erase() if self._visitor else 0
        self.public.forget(self._visitor)
        self.cookie_to_set = ""
        return games

    def take_import(self, size: int) -> None:
        self.public.imports.take(self.asker, size / MEGABYTE)
        if not self._visitor:
            self._admit()

    async def run(self, work: Callable[[], Result], workers: Workers) -> Result:
        """Work that needs no solver. If it is heavy all the same, it counts as several requests."""

        def charged() -> Result:
            started = time.thread_time()
            try:
                return work()
            finally:
                if more := (time.thread_time() - started) // REQUEST_SECONDS:
                    self.public.requests.charge(self.asker, more)

        async with self.public.quick_turns.of(self.asker.visitor):
            return await workers.quick(charged)

    async def solve(
        self, work: Callable[[], Result], workers: Workers, left: Callable[[], Awaitable[None]]
    ) -> Result:
        public, asker = self.public, self.asker
        async with self._solver_turn():
            return await workers.run(
                work,
                left,
                patience=public.limits.solver_seconds,
                spent=lambda seconds: public.solver.charge(asker, seconds),
            )

    @asynccontextmanager
    async def _solver_turn(self) -> AsyncIterator[None]:
        """A visitor never holds every slot, and a crowded address never fills the queue."""
        public, asker = self.public, self.asker
        async with public.solver_turns.of(asker.visitor), public.address_turns.of(asker.address):
            public.solver.check(asker, 1)
            yield

    def _admit(self) -> str:
        self.public.new_visitors.take(self.asker)
        self._visitor, self.cookie_to_set = self.public.admit()
        return self._visitor

    def _saves_of(self, visitor: str) -> VisitorSaves:
        public = self.public
        return VisitorSaves(
            public.owners,
            visitor,
            public.limits.stored_games,
            on_deal=lambda: public.new_games.take(self.asker),
        )


def address_of(host: str) -> str:
    """With IPv6 every home has a whole network of addresses, which count as one."""
    with suppress(ValueError):
        if ":" in host:
            address = ipaddress.IPv6Address(host)
            return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), False))
    return host
