"""A public server: who sent each request, which games they see, and whether it is their turn."""

import ipaddress
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from threading import Lock
from typing import TypeVar

from wordwit.errors import BadInput
from wordwit.play.saves import Saves
from wordwit.play.saves.visitors import Visitors, VisitorSaves
from wordwit.server.limits import DAY, HOUR, MEGABYTE, MINUTE, Limits
from wordwit.server.rations import Asker, Ration, Turns
from wordwit.server.solver import AT_ONCE, Searched
from wordwit.server.threads import off_loop

Result = TypeVar("Result")

REQUEST_SECONDS = 0.05  # of CPU; a move takes about a thousandth
LEAST_SECONDS = 1  # of the solver, for a search to be worth starting
MOST_REMEMBERED = 50_000  # cookies


class Public:
    """What all the visits share."""

    def __init__(self, owners: Saves, limits: Limits) -> None:
        self.owners, self.limits, self.visitors = owners, limits, Visitors(owners)
        self.requests = Ration(
            "too-many:requests", MINUTE, limits.requests, limits.address_requests
        )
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
        self._known: dict[str, str] = {}
        self._lock = Lock()
        self._tidy_at = 0.0

    def check_saves(self) -> None:
        """Visitors cannot play on without the file, so a host must hear of trouble at the start."""
        self.owners.add_finished([])

    async def visit(self, host: str, cookie: str) -> "Visit":
        visitor = self._known.get(cookie)
        if cookie and not visitor:
            visitor = await off_loop(lambda: self._look_up(cookie))
        return Visit(self, address_of(host), visitor, cookie)

    def admit(self) -> tuple[str, str]:
        if time.monotonic() > self._tidy_at:
            self._tidy_at = time.monotonic() + DAY
            self.visitors.forget_idle()
            self.forget_cookies()
        visitor, cookie = self.visitors.admit()
        self._look_up(cookie)
        return visitor, cookie

    def forget_cookies(self) -> None:
        """After any of them has been withdrawn, or has come to stand for another visitor."""
        with self._lock:
            self._known.clear()

    def _look_up(self, cookie: str) -> str | None:
        with self._lock:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            if visitor := self.visitors.holder(cookie, "cookie"):
                self._known[cookie] = visitor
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
        """A stranger has no games, and must be admitted before any are saved."""
        return self._saves_of(self.asker.visitor)

    @property
    def left_behind(self) -> int:
        """How many sets of games this device can go back to."""
        return len(self.public.visitors.holders(self._cookie)[1:])

    def admit(self) -> None:
        """Only when it is needed, so one who only asks for advice leaves no trace."""
        if not self._visitor:
            self.public.new_visitors.take(self.asker)
            self._visitor, self.cookie_to_set = self.public.admit()

    def welcome(self) -> None:
        """When the page opens. Browsers keep a cookie only so long, so it is set anew each time."""
        self.admit()
        self.cookie_to_set = self.cookie_to_set or self._cookie

    def join(self, key: str, merge: bool) -> int:
        """Make this a device of whoever made the private link. Tells how many games they have."""
        visitor = self.public.visitors.holder(key, "link")
        if visitor is None:
            raise BadInput("not-found:link")
        self.public.new_visitors.take(self.asker)
        self._cookie, games = self._saves_of(visitor).add_device(self._cookie, merge)
        self.cookie_to_set = self._cookie
        self.public.forget_cookies()
        return games

    def go_back(self) -> None:
        self.public.visitors.switch(self._cookie)
        self.public.forget_cookies()

    def erase(self) -> int:
        if not self.left_behind:
            self.cookie_to_set = ""
        if not self._visitor:
            return 0
        games = self.saves.erase()
        self.public.forget_cookies()
        return games

    def take_import(self, size: int) -> None:
        self.public.imports.take(self.asker, size / MEGABYTE)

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
            return await off_loop(lambda: self.do(work))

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
            if allowed < public.limits.longest_search:  # the whole ration may be enough
                public.solver.check(asker, public.limits.longest_search)
            raise BadInput("too-many:search", limit=round(allowed))
        return searched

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
