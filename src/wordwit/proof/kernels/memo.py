"""The memo of bounds: a hash table that threads share without locks.

An entry is four 64-bit words: the two halves of a 128-bit key, the bounds, and the notes. The key
is stored mixed with the other two, so an entry that is half written matches no key at all.
"""

import numpy as np

from wordwit.proof.kernels.jit import signed, step
from wordwit.proof.kernels.lanes import prefetch
from wordwit.proof.kernels.spans import view
from wordwit.proof.kernels.state import (
    ENTRY,
    NEVER,
    NO_GUESS,
    TAGS,
    UNKNOWN,
    Bits,
    Bounds,
    Key,
    Memo,
    Rows,
    Table,
    Workspace,
)

BUCKET = 4 * ENTRY
WIDEST = 2**15
_ODD = np.uint64(0x9E3779B97F4A7C15)


@step
def key_of(space: Workspace, table: Table, rows: Rows, legal: Key, tries: int) -> Key:
    """A set's total depends on its secrets, the legal guesses and the tries left."""
    first, second = legal
    for i in range(len(rows)):
        word = table.words[rows[i]]
        first += space.tags[TAGS * word]
        second += space.tags[TAGS * word + 1]
    # No strategy needs more tries than there are secrets.
    return first + np.uint64(min(tries, len(rows))) * _ODD, second


@step
def _bucket_of(entries: Bits, first: np.uint64) -> int:
    return signed(first & np.uint64(len(entries) // BUCKET - 1)) * BUCKET


@step
def _seal(bounds: np.uint64, notes: np.uint64) -> np.uint64:
    return bounds ^ (notes * _ODD)


@step
def expect(space: Workspace, key: Key) -> None:
    """Start to bring in what `recall` will read. Otherwise it mostly waits for memory."""
    entries = space.memo.entries
    prefetch(view(space.cells, entries), 8 * _bucket_of(entries, key[0]))


@step
def recall(space: Workspace, key: Key) -> tuple[Bounds, int]:
    """The bounds of a set, and the breadth of the search that gave them."""
    entries = space.memo.entries
    start = _bucket_of(entries, key[0])
    for at in range(start, start + BUCKET, ENTRY):
        bounds, notes = entries[at + 2], entries[at + 3]
        seal = _seal(bounds, notes)
        if entries[at] ^ seal == key[0] and entries[at + 1] ^ seal == key[1]:
            totals, noted = signed(bounds), signed(notes)
            guess, breadth = (noted & NEVER) - 1, (noted >> 31 & 0xFFFF) + UNKNOWN
            return Bounds(totals >> 32, totals & NEVER, guess), breadth
    return Bounds(0, NEVER, NO_GUESS), UNKNOWN


@step
def remember(space: Workspace, key: Key, size: int, known: Bounds, breadth: int) -> None:
    """The notes are, from the highest bits down, the set's size, the breadth and the guess."""
    bounds = known.lower << 32 | known.upper
    notes = size << 47 | (min(breadth, WIDEST) - UNKNOWN) << 31 | (known.guess + 1)
    space.memo_room -= _put(space.memo.entries, key, np.uint64(bounds), np.uint64(notes))


@step
def _put(entries: Bits, key: Key, bounds: np.uint64, notes: np.uint64) -> bool:
    """Write over the key's own entry or else the smallest set's. Is the key new?"""
    start = _bucket_of(entries, key[0])
    chosen, new = start, True
    for at in range(start, start + BUCKET, ENTRY):
        if entries[at] ^ _seal(entries[at + 2], entries[at + 3]) == key[0]:
            chosen, new = at, False
            break
        if entries[at + 3] < entries[chosen + 3]:
            chosen = at
    seal = _seal(bounds, notes)
    entries[chosen], entries[chosen + 1] = key[0] ^ seal, key[1] ^ seal
    entries[chosen + 2], entries[chosen + 3] = bounds, notes
    return new


def move_memo(crowded: Memo, larger: Memo) -> None:
    old, new = crowded.entries, larger.entries
    for at in range(0, len(old), ENTRY):
        bounds, notes = old[at + 2], old[at + 3]
        if notes:
            seal = _seal(bounds, notes)
            _put(new, (old[at] ^ seal, old[at + 1] ^ seal), bounds, notes)
