"""Where to do the work that needs no solver, and waits only for the disk."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Protocol, TypeVar

Result = TypeVar("Result")

# They take turns at the interpreter and the file anyway. A few let a request pass a long export.
_THREADS = ThreadPoolExecutor(4)


class Where(Protocol):
    async def __call__(self, work: Callable[[], Result]) -> Result: ...


async def off_loop(work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, work)


async def on_loop(work: Callable[[], Result]) -> Result:
    """For a deal or a move, which is too short to be worth handing to a thread."""
    return work()
