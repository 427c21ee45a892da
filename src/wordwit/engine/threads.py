"""Running kernels on every core.

Plain threads serve better than Numba's `prange`: they are safe inside a threaded server, burn no
CPU while they wait, and leave the main thread free to notice Ctrl-C between pieces of work.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, on all cores. Leaving early drops the items that have not started."""
    items = list(items)
    if len(items) < 2:
        yield from map(work, items)
        return
    context = copy_context()
    pool = ThreadPoolExecutor(cores())
    try:
        yield from pool.map(lambda item: context.copy().run(work, item), items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
