"""Counting the groups of a table of replies, [secret][guess], for all its guesses at once.

A group is the secrets that give one guess the same reply.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Counts, Flags, Replies, Weights

# Up to this many bytes to a column, comparing whole rows in pairs is the quickest way.
SHORT = 128
# Up to this many cells, the fewest calls are.
TINY = 200
# So many indices stay in the processor's cache.
CACHED = 1 << 15


def repeats(table: Replies) -> Flags:
    """For each secret and guess, whether an earlier secret is in the same group."""
    count = len(table)
    repeated = np.zeros(table.shape, np.bool_)
    if count * table.shape[1] <= TINY and count <= SHORT:
        first = (table[:, None] == table).argmax(axis=1)
        return np.asarray(first < np.arange(count)[:, None])
    if count * table.itemsize <= SHORT:
        for secret in range(1, count):
            repeated[secret:] |= table[secret:] == table[secret - 1]
        return repeated
    labels, width = _labels(table, sparse=True)
    step = max(1, CACHED // max(count, width // 8))
    secrets = np.arange(count, dtype=np.min_scalar_type(count))[::-1, None]
    first = np.empty(step * width, secrets.dtype)
    for start in range(0, table.shape[1], step):
        # Each secret is written to its group's cell, the earliest last, so that it stays.
        cells = labels[::-1, start : start + step].astype(np.intp)
        cells += np.arange(cells.shape[1]) * width
        first[cells.ravel()] = np.repeat(secrets, cells.shape[1])
        repeated[::-1, start : start + step] = first.take(cells) != secrets
    return repeated


def repeated_weight(table: Replies, weights: Weights) -> Weights:
    """For each guess, the weight of its `repeats`. Whole weights give an exact sum."""
    step = max(1, 8 * CACHED // len(table))
    sums = np.empty(table.shape[1])
    for start in range(0, len(sums), step):
        repeated = repeats(table[:, start : start + step])
        sums[start : start + step] = np.einsum("s,sg->g", weights, repeated)
    return sums


def group_counts(table: Replies) -> NDArray[np.int32]:
    """How many groups each guess makes."""
    return np.asarray(len(table) - repeats(table).sum(axis=0, dtype=np.int32))


def group_sizes(table: Replies, weights: NDArray[Any] | None = None) -> NDArray[Any]:
    """The size of each group, or else its weight, as [guess][group]: in any order, among zeros."""
    return by_reply(*_labels(table), weights)


def squared_sizes(table: Replies) -> Counts:
    """For each guess, the sum of its groups' squared sizes: the less, the evener it splits."""
    sizes = group_sizes(table)
    return np.asarray(np.einsum("gr,gr->g", sizes, sizes))


def by_reply(table: Replies, width: int, weights: NDArray[Any] | None = None) -> NDArray[Any]:
    """The same as [guess][reply], for replies below `width`. Sizes are int64, weights float64."""
    count = table.shape[1]
    cells = (table.astype(np.intp) + np.arange(count) * width).ravel()
    if weights is None:
        sizes = np.bincount(cells, minlength=count * width)
        return sizes.astype(np.int64, copy=False).reshape(count, width)
    return np.bincount(cells, np.repeat(weights, count), count * width).reshape(count, width)


def _labels(table: Replies, sparse: bool = False) -> tuple[Replies, int]:
    """A table with the same groups and small replies, and a number that they are all below.

    A caller that touches only the labels in use can bear `sparse` ones.
    """
    count, width = len(table), int(table.max(initial=0)) + 1
    if width <= (CACHED if sparse else 4 * count) or (
        count * table.itemsize > SHORT and width <= 32 * count
    ):
        return table, width
    labels = np.zeros(table.shape, np.min_scalar_type(count))
    if count * table.itemsize <= SHORT:
        for row in table:
            labels += (table > row).view(np.uint8)
        return labels, count
    columns = np.ascontiguousarray(table.T)
    order = np.argsort(columns, axis=1, kind="stable")
    ordered = np.take_along_axis(columns, order, axis=1)
    ranks = np.cumsum(ordered[:, 1:] != ordered[:, :-1], axis=1, dtype=labels.dtype)
    np.put_along_axis(labels.T, order[:, 1:], ranks, axis=1)
    return labels, count
