"""Sharing long work between threads that Ctrl-C need not wait for."""

import atexit
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import TypeVar

from llvmlite.binding import ffi

from wordwit.engine.watch import watch

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

POLL_SECONDS = 0.05


@atexit.register
def _wait_for_llvm() -> None:
    """A thread left behind may be compiling, and would crash if LLVM were unloaded under it."""
    ffi.lib._lock.__enter__()


def share_out(
    hands: Sequence[Callable[[Item], Outcome]], items: Sequence[Item]
) -> Generator[Outcome, None, None]:
    """Give each hand a thread and the next item whenever it is free. Outcomes come in any order.

    The calling thread only waits, so it is quick to notice Ctrl-C or the watch's stop. Then the
    items that have not started are dropped.
    """
    waiting = list(reversed(items))
    outcomes: SimpleQueue[Outcome | BaseException] = SimpleQueue()

    def work(hand: Callable[[Item], Outcome]) -> None:
        while True:
            try:
                item = waiting.pop()
            except IndexError:
                return
            try:
                outcomes.put(hand(item))
            except BaseException as error:  # for the calling thread to raise
                outcomes.put(error)

    try:
        for hand in hands[: len(items)]:
            threading.Thread(target=copy_context().run, args=(work, hand), daemon=True).start()
        for _ in items:
            yield _next(outcomes)
    finally:
        waiting.clear()


def _next(outcomes: SimpleQueue[Outcome | BaseException]) -> Outcome:
    while True:
        watch().check()
        with suppress(Empty):
            outcome = outcomes.get(timeout=POLL_SECONDS)
            if isinstance(outcome, BaseException):
                raise outcome
            return outcome
