"""How a front end follows long work, limits it and stops it. Imports no Numba."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Event


class Stopped(Exception):
    """Nobody wants the result any more."""


@dataclass(frozen=True)
class Watch:
    """`progress` hears the name of a task, how much of it is done, and out of how much."""

    progress: Callable[[str, int, int], None] = lambda task, done, total: None
    stop: Event = field(default_factory=Event)

    def check(self) -> None:
        if self.stop.is_set():
            raise Stopped

    def report(self, task: str, done: int, total: int) -> None:
        self.check()
        self.progress(task, done, total)


_watch: ContextVar[Watch | None] = ContextVar("watch", default=None)
# How many threads long work may use. None is one for each core.
_jobs: ContextVar[int | None] = ContextVar("jobs", default=None)


def jobs_allowed() -> int | None:
    return _jobs.get()


@contextmanager
def on_threads(jobs: int | None) -> Iterator[None]:
    token = _jobs.set(jobs)
    try:
        yield
    finally:
        _jobs.reset(token)


def watch() -> Watch:
    return _watch.get() or Watch()


@contextmanager
def watching(watcher: Watch) -> Iterator[None]:
    """On leaving, even by Ctrl-C, work that is still running on other threads is told to stop."""
    token = _watch.set(watcher)
    try:
        yield
    finally:
        watcher.stop.set()
        _watch.reset(token)
