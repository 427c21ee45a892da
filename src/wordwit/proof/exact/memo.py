"""The memory for the memo, which all the threads of a search share."""

import threading

import numpy as np
from numpy.typing import NDArray

from wordwit.proof.kernels.cache import kernels
from wordwit.proof.kernels.state import CACHE_LINE, ENTRY, UNLIMITED, Memo

FIRST_BYTES = 2**15
GROWTH = 4


class GrowingMemo:
    """Starts small and grows up to a limit. From then on, new entries evict the smallest sets."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lock = threading.Lock()
        self.users = 0
        self.current, self.bytes = _empty(FIRST_BYTES), FIRST_BYTES

    def lend(self) -> tuple[Memo, int]:
        """The memo, and how many entries a thread may add before it asks for more room."""
        with self._lock:
            room = self.bytes // (8 * ENTRY) // (2 + 2 * self.users)
            return self.current, room if self._next_size() else UNLIMITED

    def grow(self, crowded: Memo) -> None:
        with self._lock:
            if self.current is crowded and (size := self._next_size()):
                larger = _empty(size)
                kernels().move_memo(crowded, larger)
                self.current, self.bytes = larger, size

    def _next_size(self) -> int:
        """The old entries and the new must both fit while they are moved."""
        size = self.bytes
        return next((size * by for by in (GROWTH, 2) if size * (by + 1) <= self._limit), 0)


def _empty(size: int) -> Memo:
    return Memo(entries=aligned_zeros(size).view(np.uint64))


def aligned_zeros(size: int) -> NDArray[np.uint8]:
    """Bytes that start on a cache line."""
    spare = np.zeros(size + CACHE_LINE, np.uint8)
    start = -spare.ctypes.data % CACHE_LINE
    return spare[start : start + size]
