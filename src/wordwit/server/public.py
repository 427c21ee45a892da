"""A public server: who sent each request, which games they see, and whether it is their turn."""

import asyncio
import ipaddress
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from wordwit.errors import BadInput
from wordwit.play.saves import Saves
from wordwit.play.saves.visitors import Visitors, VisitorSaves
from wordwit.server.limits import DAY, HOUR, MINUTE, Allowance, Asker, Limits, Turns
from wordwit.server.search_pool import AT_ONCE, Searched

Result = TypeVar("Result")

REQUEST_SECONDS = 0.05  # of CPU; a move takes about a thousandth
LEAST_SECONDS = 1  # of the solver, for a search to be worth starting


class Public:
    """What all the visits share."""

    def __init__(self, owners: Saves, limits: Limits) -> None:
        self.owners, self.limits, self.visitors = owners, limits, Visitors(owners)
        self.requests = Allowance(
            "too-many:requests", MINUTE, limits.requests, limits.address_requests
        )
        self.solver = Allowance(
            "too-many:solver", MINUTE, limits.solver_seconds, limits.address_solver_seconds
        )
        self.new_games = Allowance(
            "too-many:new-games", DAY, limits.new_games, limits.address_new_games
        )
        self.imports = Allowance(
            "too-many:imports", HOUR, limits.import_mb, limits.address_import_mb
        )
        self.new_visitors = Allowance("too-many:visitors", HOUR, math.inf, limits.new_visitors)
        self.quick_turns = Turns(at_once=1, waiting=100)
        self.solver_turns = Turns(at_once=1, waiting=7)
        self.address_turns = Turns(at_once=AT_ONCE, waiting=200)
        self._tidy_at = 0.0

    def check_saves(self) -> None:
        """Visitors cannot play on without the file, so a host must hear of trouble at the start."""
        self.owners.add_finished([])

    def visit(self, host: str, cookie: str) -> "Visit":
        visitor = self.visitors.holder(cookie, "cookie") if cookie else None
        return Visit(self, address_of(host), visitor, cookie)

    def admit(self) -> tuple[str, str]:
        if time.monotonic() > self._tidy_at:
            self._tidy_at = time.monotonic() + DAY
            self.visitors.forget_idle()
        return self.visitors.admit()


class Visit:
    """One request. `cookie_to_set` is for its reply, where "" takes the cookie away."""

    def __init__(self, public: Public, address: str, visitor: str | None, cookie: str) -> None:
        self.public, self._address, self.visitor, self.cookie = public, address, visitor, cookie
        self.cookie_to_set: str | None = None

    @property
    def asker(self) -> Asker:
        return Asker(self.visitor or f"at {self._address}", self._address)

    @property
    def saves(self) -> VisitorSaves:
        """A stranger has no games, and must be admitted before any are saved."""
        return self.saves_of(self.asker.visitor)

    def saves_of(self, visitor: str) -> VisitorSaves:
        public = self.public
        on_deal = partial(public.new_games.take, self.asker)
        return VisitorSaves(public.owners, visitor, public.limits.stored_games, on_deal)

    def admit(self) -> None:
        """Only when it is needed, so one who only asks for advice leaves no trace."""
        if not self.visitor:
            self.public.new_visitors.take(self.asker)
            self.visitor, self.cookie_to_set = self.public.admit()

    def welcome(self) -> None:
        """When the page opens. Browsers keep a cookie only so long, so it is set anew each time."""
        self.admit()
        self.cookie_to_set = self.cookie_to_set or self.cookie

    def do(self, work: Callable[[], Result]) -> Result:
        """Work that needs no solver. If it is heavy all the same, it counts as several requests."""
        started = time.thread_time()
        try:
            return work()
        finally:
            if more := (time.thread_time() - started) // REQUEST_SECONDS:
                self.public.requests.charge(self.asker, more)

    async def run(self, work: Callable[[], Result]) -> Result:
        """As `do`, but on a thread, after the visitor's earlier requests."""
        async with self.public.quick_turns.of(self.asker.visitor):
            return await asyncio.to_thread(self.do, work)

    async def solve(
        self, search: Callable[[float], Awaitable[Searched[Result]]]
    ) -> Searched[Result]:
        """`search` is told its seconds: all that the visitor has left.

        A visitor never holds every slot, and a crowded address never fills the queue.
        """
        public, asker = self.public, self.asker
        async with public.solver_turns.of(asker.visitor), public.address_turns.of(asker.address):
            public.solver.check(asker, LEAST_SECONDS)
            allowed = public.solver.left(asker)
            searched = await search(allowed)
        public.solver.charge(asker, searched.seconds)
        if searched.result is None and searched.seconds >= allowed:
            if allowed < public.limits.longest_search:  # the whole allowance may be enough
                public.solver.check(asker, public.limits.longest_search)
            raise BadInput("too-many:search", limit=round(allowed))
        return searched


def address_of(host: str) -> str:
    """With IPv6 every home has a whole network of addresses, which count as one."""
    with suppress(ValueError):
        if ":" in host:
            address = ipaddress.IPv6Address(host)
            return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), False))
    return host
