"""Threads for work that needs no solver, but may take a while."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Result = TypeVar("Result")

# They take turns at the interpreter and the file anyway. A few let a request pass a long export.
_THREADS = ThreadPoolExecutor(4)


async def off_loop(work: Callable[[], Result]) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, work)
