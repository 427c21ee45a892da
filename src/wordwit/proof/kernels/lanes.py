"""A vector of replies, one lane for each of 128 guesses, that kernels can keep in registers.

These are LLVM's portable vectors: it picks the instructions for the processor at hand. Left to
vectorise plain loops, it keeps every running value in memory, which is several times slower.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from wordwit.proof.kernels.spans import BYTES, INT64, address, instruction
from wordwit.proof.kernels.state import CACHE_LINE, LANES

_INT32 = ir.IntType(32)
_FALSE = ir.IntType(1)(0)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


def _vector(dtype: Any) -> Any:
    return ir.VectorType(ir.IntType(dtype.bitwidth), LANES)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, _vector(lanes.dtype))


def _address(builder: Any, span_type: Any, span: Any, index: Any) -> Any:
    return address(builder, span_type, span, index, _vector(span_type.dtype))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(function, arguments)


@instruction
def load(_: Any, span: Any, index: Any) -> Any:
    """`span[index : index + LANES]`"""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(builder, span, *values), align=1)

    return _LanesType(span.dtype)(span, types.intp), generate


@instruction
def store(_: Any, span: Any, index: Any, lanes: Any) -> Any:
    """`span[index : index + LANES] = lanes`, widened or narrowed to fit."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        fit = builder.zext if lanes.dtype.bitwidth < span.dtype.bitwidth else builder.trunc
        builder.store(
            fit(values[2], _vector(span.dtype)),
            _address(builder, span, *values[:2]),
            align=1,
        )

    return types.void(span, types.intp, lanes), generate


@instruction
def prefetch(_: Any, span: Any, index: Any) -> Any:
    """Start to bring the same lanes as `load` into the cache. They may be out of range."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        first = builder.bitcast(_address(builder, span, *values), BYTES)
        to_read, keep_close, as_data = (_INT32(flag) for flag in (0, 3, 1))
        for offset in range(0, LANES * span.dtype.bitwidth // 8, CACHE_LINE):
            line = builder.gep(first, [INT64(offset)])
            _call(builder, "llvm.prefetch.p0", ir.VoidType(), line, to_read, keep_close, as_data)

    return types.void(span, types.intp), generate


@instruction
def spread(_: Any, like: Any, number: Any) -> Any:
    """The same number in every lane, of the width of a span or of other lanes."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        empty = _vector(like.dtype)(None)
        narrowed = builder.trunc(values[1], empty.type.element)
        first = builder.insert_element(empty, narrowed, _INT32(0))
        return builder.shuffle_vector(first, empty, ir.VectorType(_INT32, LANES)(None))

    return _LanesType(like.dtype)(like, types.intp), generate


@instruction
def widen(_: Any, like: Any, lanes: Any) -> Any:
    """The same numbers, in lanes of the width of a span."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.zext(values[1], _vector(like.dtype))

    return _LanesType(like.dtype)(like, lanes), generate


@instruction
def resize(_: Any, like: Any, mask: Any) -> Any:
    """The outcome of a comparison, in lanes of the width of a span."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.sext(_flags(builder, values[1]), _vector(like.dtype))

    return _LanesType(like.dtype)(like, mask), generate


@instruction
def is_negative(_: Any, lanes: Any) -> Any:
    """A comparison that holds where the highest bit is set."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.sext(_flags(builder, values[0]), values[0].type)

    return lanes(lanes), generate


@instruction
def first_lane(_: Any, mask: Any) -> Any:
    """The first lane where a comparison holds, or LANES."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        bits = builder.bitcast(_flags(builder, values[0]), ir.IntType(LANES))
        return builder.trunc(builder.cttz(bits, _FALSE), INT64)

    return types.int64(mask), generate


def _flags(builder: Any, mask: Any) -> Any:
    return builder.icmp_signed("<", mask, mask.type(None))


def _reduction(kind: str) -> Callable[..., Any]:
    def reduce(_: Any, lanes: Any) -> Any:
        def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
            name = f"llvm.vector.reduce.{kind}.v{LANES}i{lanes.dtype.bitwidth}"
            reduced = _call(builder, name, values[0].type.element, *values)
            return builder.zext(reduced, INT64)

        return types.intp(lanes), generate

    return instruction(reduce)


lowest, highest = _reduction("umin"), _reduction("umax")


@instruction
def count_bits(_: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        name = f"llvm.ctpop.v{LANES}i{lanes.dtype.bitwidth}"
        return _call(builder, name, values[0].type, *values)

    return lanes(lanes), generate


@instruction
def lowest_bit(_: Any, bits: Any) -> Any:
    """The place of the lowest 1 in a 64-bit number."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.cttz(values[0], _FALSE)

    return types.int64(types.uint64), generate


def _define(operation: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """Let a binary operator work lane by lane."""

    def result(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) and left == right else None

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return emit(builder, *values)

    type_callable(operation)(lambda _: result)
    lower_builtin(operation, _LanesType, _LanesType)(generate)


def _equal(builder: Any, left: Any, right: Any) -> Any:
    """All bits set, which is -1, in the lanes that are equal; 0 in the others."""
    return builder.sext(builder.icmp_unsigned("==", left, right), left.type)


_define(operator.eq, _equal)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.xor, ir.IRBuilder.xor)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.add, ir.IRBuilder.add)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.lshift, ir.IRBuilder.shl)
_define(operator.rshift, ir.IRBuilder.lshr)
