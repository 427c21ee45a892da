"""Teaches Numba the spans and records of `records`, through its API for extensions."""

# mypy: allow-untyped-decorators

import ctypes
import inspect
import operator
from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_setattr,
    models,
    overload_attribute,
    register_model,
    type_callable,
)

from wordwit.proof.kernels.records import Record, Span

INT64 = ir.IntType(64)
BYTES = ir.IntType(8).as_pointer()


class RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, layout: type[Record]) -> None:
        self.bitwidth = 8 * ctypes.sizeof(layout)
        super().__init__(layout.__name__)


@register_model(RecordType)
class _RecordModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, record: RecordType) -> None:
        super().__init__(manager, record, BYTES)


class SpanType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Span({dtype})")

    @property
    def item_bytes(self) -> int:
        return int(self.dtype.bitwidth // 8)

    @property
    def item(self) -> Any:
        narrow = isinstance(self.dtype, types.Integer) and self.dtype.bitwidth < 64
        return types.int64 if narrow else self.dtype


@register_model(SpanType)
class _SpanModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, span: SpanType) -> None:
        super().__init__(manager, span, [("data", types.voidptr), ("size", types.int64)])


@cache
def numba_type(hint: Any) -> Any:
    """The type that an annotation stands for."""
    if get_origin(hint) is Span:
        return SpanType(numba_type(*get_args(hint)))
    if get_origin(hint) is tuple:
        return types.Tuple([numba_type(each) for each in get_args(hint)])
    if hint is None:
        return types.void
    if issubclass(hint, Record):
        record = RecordType(hint)
        for name, field in inspect.get_annotations(hint).items():
            _define_field(record, name, numba_type(field), getattr(hint, name).offset)
        return record
    if issubclass(hint, tuple):
        return numba.typeof(hint(*(field() for field in inspect.get_annotations(hint).values())))
    return numba.from_dtype(np.dtype(hint))


def instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    """`define` takes the types of the arguments, and gives a signature and a code generator."""
    defined: Callable[..., Any] = intrinsic(define)
    return defined


def _define_field(record: RecordType, name: str, field: Any, offset: int) -> None:
    def place(context: Any, builder: Any, start: Any) -> Any:
        byte = builder.gep(start, [INT64(offset)], inbounds=True)
        return builder.bitcast(byte, context.get_value_type(field).as_pointer())

    def read(context: Any, builder: Any, _: Any, values: Any) -> Any:
        at = place(context, builder, *values)
        return builder.bitcast(at, BYTES) if isinstance(field, RecordType) else builder.load(at)

    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        value = context.cast(builder, values[1], signature.args[1], field)
        builder.store(value, place(context, builder, values[0]))

    get = instruction(lambda _, of: (field(of), read))
    overload_attribute(record, name)(lambda of: lambda of: get(of))
    lower_setattr(record, name)(write)


def address(builder: Any, span_type: SpanType, span: Any, index: Any, of: Any) -> Any:
    """A pointer to the LLVM type `of`, at an item."""
    offset = builder.mul(index, INT64(span_type.item_bytes))
    byte = builder.gep(builder.extract_value(span, 0), [offset], inbounds=True)
    return builder.bitcast(byte, of.as_pointer())


@type_callable(len)
def _type_length(_: Any) -> Any:
    return lambda span: types.int64 if isinstance(span, SpanType) else None


@lower_builtin(len, SpanType)
def _length(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.extract_value(values[0], 1)


@type_callable(operator.getitem)
def _type_reading(_: Any) -> Any:
    def result(span: Any, at: Any) -> Any:
        if isinstance(span, SpanType):
            return span if at == types.slice2_type else span.item
        return None

    return result


@lower_builtin(operator.getitem, SpanType, types.int64)
@lower_builtin(operator.getitem, SpanType, types.IntegerLiteral)
def _read(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    span = signature.args[0]
    held = context.get_value_type(span.dtype)
    if isinstance(span.dtype, RecordType):
        return address(builder, span, values[0], values[1], ir.IntType(8))
    number = builder.load(address(builder, span, values[0], values[1], held))
    return context.cast(builder, number, span.dtype, span.item)


@lower_builtin(operator.getitem, SpanType, types.SliceType)
def _slice(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    span, (start, stop) = values[0], (builder.extract_value(values[1], end) for end in (0, 1))
    size = builder.extract_value(span, 1)
    stop = builder.select(builder.icmp_signed("<", stop, size), stop, size)
    data = address(builder, signature.args[0], span, start, ir.IntType(8))
    return builder.insert_value(builder.insert_value(span, data, 0), builder.sub(stop, start), 1)


@type_callable(operator.setitem)
def _type_writing(_: Any) -> Any:
    return lambda span, at, number: types.void if isinstance(span, SpanType) else None


@lower_builtin(operator.setitem, SpanType, types.int64, types.Any)
@lower_builtin(operator.setitem, SpanType, types.IntegerLiteral, types.Any)
def _write(context: Any, builder: Any, signature: Any, values: Any) -> None:
    span, _, given = signature.args
    number = context.cast(builder, values[2], given, span.dtype)
    builder.store(number, address(builder, span, values[0], values[1], number.type))


@instruction
def view(_: Any, like: Any, cells: Any) -> Any:
    """Bytes, as items of the width of another span's."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        size = builder.udiv(builder.extract_value(values[1], 1), INT64(like.item_bytes))
        return builder.insert_value(values[1], size, 1)

    return like(like, cells), generate
