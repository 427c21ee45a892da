"""Memory that Python lays out and kernels work on. Imports no Numba.

Numba passes an array as seven words and counts references to it with atomic instructions, which
costs more than many a step of the search. So kernels see only spans and records, as C would.
"""

import ctypes
import inspect
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, get_origin, overload

import numpy as np

Item = TypeVar("Item")
Class = TypeVar("Class", bound="type[Record]")


class Span(Generic[Item]):
    """Items in a row, in an array that Python owns. No index is checked, or may be negative.

    Numbers of every width but `np.uint64` are read as 64-bit integers.
    """

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, at: slice) -> Self: ...
        @overload
        def __getitem__(self, at: int) -> Any: ...
        def __getitem__(self, at: Any) -> Any: ...
        def __setitem__(self, at: int, item: Any) -> None: ...
        def __len__(self) -> int: ...
        def __set__(self, record: "Record", items: Self | np.ndarray[Any, Any]) -> None: ...


class Record(ctypes.Structure):
    """Kernels get one by its address. Python sets a span from an array, and reads that back."""

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, np.ndarray):
            assert value.flags.c_contiguous
            self.arrays[name], value = value, (value.ctypes.data, value.size)
        super().__setattr__(name, value)

    @property
    def arrays(self) -> dict[str, np.ndarray[Any, Any]]:
        """Those that its spans lie in, which must live as long as it does."""
        return vars(self)


def record(cls: Class) -> Class:
    """Lay out a record's annotated fields."""
    cls._fields_ = [(name, _c_type(hint)) for name, hint in inspect.get_annotations(cls).items()]
    return cls


def _c_type(hint: Any) -> Any:
    if get_origin(hint) in (Span, tuple):  # an address and a length, or the halves of a key
        return ctypes.c_uint64 * 2
    return {int: ctypes.c_int64, bool: ctypes.c_bool}.get(hint, hint)


def zeros(cls: type[Record], count: int) -> np.ndarray[Any, Any]:
    """The array for a span of records."""
    return np.zeros(count, f"V{ctypes.sizeof(cls)}")


def packed(cls: type[Record], records: Sequence[Record]) -> np.ndarray[Any, Any]:
    """The same, with copies of these. The originals must be kept, for the sake of their arrays."""
    return np.array([bytes(each) for each in records], zeros(cls, 0).dtype)
