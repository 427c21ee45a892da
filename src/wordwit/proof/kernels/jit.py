"""How functions are compiled: kernels, which Python calls, and the steps that kernels call."""

import ctypes
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import register_jitable

from wordwit.proof.kernels.spans import INT64, instruction, numba_type

Function = TypeVar("Function", bound=Callable[..., Any])

# In a kernel, `int` would leave a number unsigned, and its sum with a signed one would be a float.
signed = cast(Callable[[Any], int], np.int64)


def step(function: Function) -> Function:
    """A function that is compiled into its callers."""
    return cast(Function, register_jitable(error_model="numpy")(function))


def compiled(function: Callable[..., Any], cache: bool) -> Any:
    """A kernel, as a C function with the types of its annotations."""
    return numba.cfunc(_signature(function), cache=cache, error_model="numpy")(function)


def for_python(function: Callable[..., None], cache: bool) -> Callable[..., None]:
    """A kernel of records and integers. It runs without the GIL."""
    kernel, (*hints, _) = compiled(function, cache), inspect.get_annotations(function).values()
    arguments = [ctypes.c_int64 if hint is int else ctypes.POINTER(hint) for hint in hints]
    return ctypes.cast(kernel.address, ctypes.CFUNCTYPE(None, *arguments))


def by_address(declared: Function) -> Function:
    """Stands for a kernel, whose address its first argument holds in a field of the same name.

    Numba cannot cache functions that call each other by name.
    """
    signature = _signature(declared)
    holder, *_ = inspect.get_annotations(declared).values()
    offset = getattr(holder, declared.__name__).offset

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        types = [value.type for value in values]
        kernel = ir.FunctionType(context.get_value_type(signature.return_type), types).as_pointer()
        field = builder.gep(values[0], [INT64(offset)])
        return builder.call(builder.load(builder.bitcast(field, kernel.as_pointer())), values)

    def define(*_: Any) -> Any:
        return signature, generate

    context = inspect.Parameter("context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    parameters = inspect.signature(declared).parameters.values()
    define.__signature__ = inspect.Signature([context, *parameters])  # type: ignore[attr-defined]
    return cast(Function, instruction(define))


def _signature(function: Callable[..., Any]) -> Any:
    *arguments, result = map(numba_type, inspect.get_annotations(function).values())
    return result(*arguments)
