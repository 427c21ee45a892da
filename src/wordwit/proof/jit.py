"""How functions are compiled: kernels, which Python calls, and the steps that kernels call."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast, overload

import llvmlite
import numba
import numpy as np

from wordwit.proof import compiling, jit_cache, jit_internals, jit_sources
from wordwit.proof.jit_internals import NO_C_WRAPPER, NO_PYTHON_WRAPPER, NO_REFERENCE_COUNTS

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)

# For code that makes no array. Reference counts are atomic, and cost more than many a step.
BORROWING = NO_REFERENCE_COUNTS

_COMMON = {"error_model": "numpy", **NO_C_WRAPPER}
_VERSIONS = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__)


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(**options: Any) -> Callable[[Function], Function]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compile a function on first use, to run without the GIL. Options go to `numba.njit`."""
    if function is None:
        return partial(kernel, **options)
    dispatcher = numba.njit(nogil=True, **_COMMON | options)(function)
    # A closure's code depends on values that no key knows of.
    if function.__closure__ is None:
        with suppress(OSError):
            jit_sources.note_sources(function.__module__)
            jit_internals.intercept(dispatcher, partial(_load_or_compile, dispatcher))
    return dispatcher


def step(function: Function, **options: Any) -> Function:
    """A function that makes no array, and that only compiled code calls.

    It is compiled into its callers, so it needs no wrapper and no cache of its own.
    """
    return cast(
        Function, numba.njit(**_COMMON, **BORROWING, **NO_PYTHON_WRAPPER, **options)(function)
    )


def inlined(function: Function) -> Function:
    """A step that is pasted into its caller. Numba cannot cache mutual recursion otherwise."""
    return step(function, inline="always")


def by_reference(named_tuple: Class) -> Class:
    """Have compiled code pass this named tuple as one address, and not as all of its parts.

    For a large one that is quicker, to compile and to run. Kernels can then only read its fields
    by name and pass it on: Python alone makes one.
    """
    jit_internals.pass_by_reference(named_tuple)
    return named_tuple


def _load_or_compile(dispatcher: Any, types: tuple[Any, ...], build: jit_internals.Compile) -> Any:
    try:
        entry = _entry(dispatcher, types)
    except (OSError, *jit_internals.MISSING):
        compiling.announce()
        return build(types)
    if loaded := _load(dispatcher, entry):
        return loaded
    compiling.announce()
    with entry.reserved():
        if loaded := _load(dispatcher, entry):
            return loaded
        compiled = build(types)
        with suppress(Exception):  # the kernel works even if this Numba cannot store it
            entry.write(jit_internals.dump(compiled))
        return compiled


def _load(dispatcher: Any, entry: jit_cache.Entry) -> Any:
    if code := entry.read():
        with suppress(Exception):  # unpickling can raise anything
            return jit_internals.load(dispatcher, code)
    return None


def _entry(dispatcher: Any, types: tuple[Any, ...]) -> jit_cache.Entry:
    function = dispatcher.py_func
    settings = {name: value for name, value in os.environ.items() if name.startswith("NUMBA_")}
    settings.pop("NUMBA_CACHE_DIR", None)
    key = (
        function.__module__,
        function.__qualname__,
        [str(each) for each in types],
        jit_sources.fingerprint(function.__module__),
        jit_internals.processor(dispatcher),
        _VERSIONS,
        sorted(settings.items()),
    )
    return jit_cache.Entry(function.__name__, repr(key))
