"""Counting the groups of a table of replies, [secret][guess], for all its guesses at once.

A group is the secrets that give one guess the same reply.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Flags, Replies

# Up to this many bytes to a column, comparing whole rows in pairs is the quickest way.
SHORT = 100


def repeats(table: Replies) -> Flags:
    """For each secret and guess, whether an earlier secret is in the same group."""
    repeated = np.zeros(table.shape, np.bool_)
    if len(table) * table.itemsize <= SHORT:
        for secret in range(1, len(table)):
            repeated[secret:] |= table[secret:] == table[secret - 1]
        return repeated
    labels, width = _labels(table)
    starts, met = np.arange(table.shape[1]) * width, np.zeros(table.shape[1] * width, np.bool_)
    for secret, row in enumerate(labels):
        cells = starts + row.astype(np.intp)
        repeated[secret] = met[cells]
        met[cells] = True
    return repeated


def group_counts(table: Replies) -> NDArray[np.int32]:
    """How many groups each guess makes."""
    return np.asarray(len(table) - repeats(table).sum(axis=0, dtype=np.int32))


def group_sizes(table: Replies, weights: NDArray[Any] | None = None) -> NDArray[Any]:
    """The size of each group, or else its weight, as [guess][group]: in any order, among zeros."""
    return by_reply(*_labels(table), weights)


def by_reply(table: Replies, width: int, weights: NDArray[Any] | None = None) -> NDArray[Any]:
    """The same as [guess][reply], for replies below `width`. Sizes are int64, weights float64."""
    count = table.shape[1]
    cells = (table.astype(np.intp) + np.arange(count) * width).ravel()
    if weights is None:
        sizes = np.bincount(cells, minlength=count * width)
        return sizes.astype(np.int64, copy=False).reshape(count, width)
    return np.bincount(cells, np.repeat(weights, count), count * width).reshape(count, width)


def _labels(table: Replies) -> tuple[Replies, int]:
    """A table with the same groups and small replies, and a number that they are all below."""
    count, width = len(table), int(table.max(initial=0)) + 1
    if width <= 4 * count or (count * table.itemsize > SHORT and width <= 32 * count):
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
