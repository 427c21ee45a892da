"""Words as arrays, and the replies that they give each other.

The tiles of one letter are coloured without regard to any other letter. So a secret is taken apart
into its *placings*, each a letter and the places that it holds, and its reply to a guess is the sum
of theirs. Thousands of secrets share a few hundred placings, which makes a table quick to fill.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Letters, Replies, Words
from wordwit.games.tiles.scoring import MARKS
from wordwit.watch import watch
from wordwit.words.alphabets import fold

# Arrays are worked on about this many cells at a time, so that they stay in the processor's cache.
PIECE = 1 << 18
# What every placing adds for every word is kept, if it takes no more bytes than this.
MOST_KEPT = 32 << 20


def encode(marks: str) -> int:
    return sum(MARKS.index(mark) * int(3**place) for place, mark in enumerate(marks))


def decode(reply: int, length: int) -> str:
    return "".join(MARKS[reply // 3**place % 3] for place in range(length))


class Lexicon:
    """Words of one length, numbered in the order given, under one scoring rule."""

    def __init__(self, words: Sequence[str], simple: bool = False) -> None:
        self.length = len(words[0])
        self.simple = simple
        self.all_green: int = 3**self.length - 1
        self.reply_type = np.min_scalar_type(self.all_green)
        points = np.frombuffer(fold("".join(words)).encode("utf-32-le"), np.uint32)
        used = np.flatnonzero(np.bincount(points.astype(np.intp)))
        self._numbers = {chr(point): number for number, point in enumerate(used)}
        # One number is kept for all the letters that no word has.
        numbering = np.zeros(used[-1] + 1, np.min_scalar_type(len(used)))
        numbering[used] = np.arange(len(used))
        self.letters: Letters = np.ascontiguousarray(numbering[points].reshape(-1, self.length).T)
        self._placings, self._placings_of = _placings(self.letters)

    def __getstate__(self) -> dict[str, object]:
        """A copy for another process fills its own caches."""
        caches = ("_all_shares", "_shares_of")
        return {name: value for name, value in vars(self).items() if name not in caches}

    def __len__(self) -> int:
        return int(self.letters.shape[1])

    def spell(self, word: str) -> Letters:
        """The letter numbers of any word of the right length, listed or not."""
        foreign = len(self._numbers)
        numbers = [self._numbers.get(letter, foreign) for letter in fold(word)]
        return np.array(numbers, self.letters.dtype)

    def letters_of(self, words: Words) -> Letters:
        return self.letters.take(words, axis=1)

    def replies(self, guess: str, secrets: Words) -> Replies:
        """The reply to one guess under each secret. The guess need not be listed."""
        shares = self._shares_of(guess).take(self._placings_of.take(secrets, axis=1))
        return np.asarray(shares.sum(axis=0, dtype=self.reply_type))

    def table(self, secrets: Words, guesses: Words) -> Replies:
        """The reply to every guess under every secret, as [secret][guess]."""
        table = np.zeros((len(secrets), len(guesses)), self.reply_type)
        parts = self._placings_of.take(secrets, axis=1)
        if 6 * len(guesses) > len(self) and self._all_shares is not None:
            columns = guesses.astype(np.intp)
            for row, own in zip(table, parts.T, strict=True):
                replies = self._all_shares[own].sum(axis=0, dtype=self.reply_type)
                replies.take(columns, out=row, mode="clip")
            return table
        used = np.bincount(parts.ravel(), minlength=len(self._placings)) > 0
        parts = (np.cumsum(used) - 1)[parts]
        step = max(64, PIECE // max(1, len(secrets), self.length * int(used.sum())))
        for start in range(0, len(guesses), step):
            piece = self.letters_of(guesses[start : start + step])
            shares = self._shares(self._placings[used], piece)
            replies = shares.take(parts[0], axis=0)
            for part in parts[1:]:
                replies += shares.take(part, axis=0)
            table[:, start : start + step] = replies
        return table

    def measured(
        self, secrets: Words, guesses: Words, measure: Callable[[Replies], NDArray[Any]]
    ) -> NDArray[Any]:
        """What `measure` says of each guess, along its last axis. No whole table is ever held."""
        step, pieces = max(64, PIECE // len(secrets)), []
        for start in range(0, len(guesses), step):
            pieces.append(measure(self.table(secrets, guesses[start : start + step])))
            watch().report("guesses", min(start + step, len(guesses)), len(guesses))
        return np.concatenate(pieces, axis=-1)

    @cached_property
    def _all_shares(self) -> Replies | None:
        shape = (len(self._placings), len(self))
        if shape[0] * shape[1] * self.reply_type.itemsize > MOST_KEPT:
            return None
        shares, step = np.empty(shape, self.reply_type), max(1, PIECE // self.letters.size)
        for start in range(0, len(shares), step):
            placings = self._placings[start : start + step]
            shares[start : start + step] = self._shares(placings, self.letters)
        return shares

    @cached_property
    def _shares_of(self) -> Callable[[str], Replies]:
        @lru_cache(maxsize=256)
        def shares_of(guess: str) -> Replies:
            return self._shares(self._placings, self.spell(guess)[:, None])[:, 0]

        return shares_of

    def _shares(self, placings: NDArray[np.int64], guesses: Letters) -> Replies:
        """What each placing adds to the reply to each guess, as [placing][guess]."""
        letters = (placings >> self.length).astype(guesses.dtype)
        held = (placings >> np.arange(self.length)[:, None] & 1).astype(np.bool_)
        # Both are [place][placing][guess].
        typed = guesses[:, None, :] == letters[:, None]
        green = typed & held[:, :, None]
        copies = held.sum(axis=0, dtype=np.int8)[:, None]
        spare = copies if self.simple else copies - green.view(np.int8).sum(axis=0, dtype=np.int8)
        shares = np.zeros(typed.shape[1:], self.reply_type)
        for place in range(self.length):
            yellow = (typed[place] ^ green[place]) & (spare > 0)
            if not self.simple:  # the earliest copies take the yellows
                spare -= yellow.view(np.int8)
            marks = (yellow | green[place]).view(np.uint8) + green[place].view(np.uint8)
            shares += marks * self.reply_type.type(3**place)
        return shares


def _placings(letters: Letters) -> tuple[NDArray[np.int64], Words]:
    """Every placing, as a letter above a bit for each place; and each word's, as [place][word].

    A placing stands at the first of its places. The others have the empty one, which adds nothing.
    """
    length = len(letters)
    placings = np.zeros(letters.shape, np.int64)
    for place, letter in enumerate(letters):
        same = letters == letter
        bits = (1 << np.arange(length, dtype=np.int64)) @ same
        placings[place] = (letter.astype(np.int64) << length | bits) * ~same[:place].any(axis=0)
    ordered = np.sort(placings, axis=None)
    distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    return distinct, np.searchsorted(distinct, placings).astype(np.int32)
