"""Tables for the hints that leave most guesses legal, such as one yellow letter.

Under the hard rule, most of the search's sets have one of a few hundred such hints in force. A
table of all the secrets and guesses that keep them serves every one of those sets.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwit.proof.exact.memo import aligned_zeros
from wordwit.proof.exact.root import Root, padded
from wordwit.proof.kernels.state import LANES, PLACES, ROOT, Table
from wordwit.watch import watch

# With fewer legal guesses than this, a table is quick to make for each set.
FEWEST_GUESSES = 4 * LANES
MOST_TABLES = 400


class Hints(NamedTuple):
    letters: tuple[int, ...]  # in rising order, each as often as the secret is known to have it
    greens: frozenset[tuple[int, int]]  # (place, letter)


def hinted_tables(root: Root) -> list[Table]:
    """Those with most guesses, as far as the root's spare memory goes."""
    tables: list[Table] = []
    spare = root.spare
    found = sorted(_common_hints(root), key=lambda each: -int(np.bitwise_count(each[1]).sum()))
    for hints, legal in found[:MOST_TABLES]:
        watch().check()
        words = np.flatnonzero(np.unpackbits(legal.astype("<u8").view(np.uint8), bitorder="little"))
        spare -= int(np.count_nonzero(words < len(root.rows))) * padded(len(words))
        if spare < 0:
            break
        tables.append(_table(root, hints, legal, words.astype(np.int32), ROOT - 1 - len(tables)))
    return tables


def _common_hints(root: Root) -> Iterator[tuple[Hints, NDArray[np.uint64]]]:
    """Each with its legal guesses."""
    waiting = [(Hints((), frozenset()), root.table.arrays["legal"])]
    seen = set()
    for hints, legal in waiting:
        for more, keeping in _one_more(root, hints):
            if more not in seen and len(waiting) < 4 * MOST_TABLES:
                seen.add(more)
                if np.bitwise_count(legal & keeping).sum() >= FEWEST_GUESSES:
                    waiting.append((more, legal & keeping))
                    yield waiting[-1]


def _one_more(root: Root, hints: Hints) -> Iterator[tuple[Hints, NDArray[np.uint64]]]:
    """Another letter, or a green for a known one; with the words that have that."""
    placed, copies = root.spelling.arrays["placed"], root.spelling.arrays["copies"]
    length = root.spelling.length
    for letter in range(len(placed)):
        known = hints.letters.count(letter)
        if known < (1 if root.spelling.simple else length):
            letters = tuple(sorted([*hints.letters, letter]))
            yield hints._replace(letters=letters), copies[letter, known]
        if known > sum(green == letter for _, green in hints.greens):
            for place in range(length):
                greens = hints.greens | {(place, letter)}
                yield hints._replace(greens=greens), placed[letter, place]


def _table(
    root: Root, hints: Hints, legal: NDArray[np.uint64], words: NDArray[np.int32], place: int
) -> Table:
    secrets, stride = words[words < len(root.rows)], padded(len(words))
    cells = aligned_zeros(len(secrets) * stride)
    for secret, row in zip(secrets, cells.reshape(len(secrets), stride), strict=True):
        root.grid[secret].take(words, out=row[: len(words)], mode="clip")
    kinds = np.maximum.reduceat(root.kinds[words], range(0, len(words), LANES))
    rows = np.full(len(root.rows), -1, np.int32)
    rows[secrets] = range(len(secrets))
    tags = [place for place, _ in hints.greens] + [PLACES + letter for letter in hints.letters]
    key = tuple(root.tags[tags, 2:].sum(axis=0).tolist())  # as `legal_key` has it
    sizes = {"stride": stride, "kinds": kinds, "most": kinds}
    return Table(cells=cells, words=words, legal=legal, key=key, place=place, rows=rows, **sizes)
