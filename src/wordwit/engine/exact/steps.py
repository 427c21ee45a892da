"""How the inner steps of the search are compiled.

They borrow all their memory from a workspace, so they can do without Numba's reference counts,
which are atomic and would cost more than many of the steps. Python calls only the kernels that
they are linked into, so they need no wrappers and no cache of their own.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

BORROWING: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True}
_INNER = {**BORROWING, "no_cpython_wrapper": True, "error_model": "numpy"}


def step(function: Function) -> Function:
    return cast(Function, numba.njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """A step that is pasted into its caller. Numba cannot cache mutual recursion otherwise."""
    return cast(Function, numba.njit(inline="always", **_INNER)(function))


@step
def index(number: Any) -> int:
    """An index that is known not to be negative, which spares Numba's test for that."""
    return np.uint64(number)  # type: ignore[return-value]


@step
def whole(number: Any) -> int:
    """A signed 64-bit integer. In a kernel, `int` would keep a narrower type."""
    return np.int64(number)  # type: ignore[return-value]
