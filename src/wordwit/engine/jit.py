"""How kernels are compiled and cached."""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

from wordwit.engine import compiling

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _digest(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()


class _FolderCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache misses a change to a callee in another file, and trips over damage."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._sources = _digest(Path(inspect.getfile(function)).parent)

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        return (*super()._index_key(signature, codegen), self._sources)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # Numba would load its whole compiler first; compiled code needs only the runtime.
            rtsys.initialize(context)
            compiled = self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            compiled = None
            with suppress(OSError):
                self.flush()
        if compiled is None:
            compiling.announce()
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # a full disk must not stop a game
            super().save_overload(signature, compiled)


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(**options: Any) -> Callable[[Function], Function]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compile a function on first use, to run without the GIL. Options go to `numba.njit`.

    The cache is keyed by the sources in the function's folder, so it may call only their kernels.
    """

    def compile_lazily(function: Function) -> Function:
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
        with suppress(RuntimeError):  # no folder is writable: compile in every process
            dispatcher._cache = _FolderCache(function)
        return cast(Function, dispatcher)

    return compile_lazily if function is None else compile_lazily(function)
