"""Work that waits only for the disk. It is kept off the event loop, and apart from searches."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Result = TypeVar("Result")

# They take turns at the interpreter and the file anyway. A few let a move pass a long export.
_THREADS = ThreadPoolExecutor(4)


def off_loop(work: Callable[[], Result]) -> Awaitable[Result]:
    return asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, work)
