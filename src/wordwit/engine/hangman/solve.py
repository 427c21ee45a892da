"""Branch and bound over letters, for a set of words and a number of tries.

A cost counts the misses of all the games in a set, plus LOSS for each game lost, so that fewer
losses always come first. A cost at or above the `target` passed down is only a lower bound.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordwit.advice.arrays import Words
from wordwit.proof.jit import kernel

LOSS = 1 << 32
NEVER = 1 << 62
MISS = 0

STATUS = np.dtype([("width", "i8"), ("work_left", "i8"), ("narrowed", "?")], align=True)
ENTRY = np.dtype([("key", "u8"), ("cost", "i8"), ("exact", "?")], align=True)

Numbers = NDArray[np.int32]

# All memory is borrowed from a `Space`, so Numba's reference counts would only cost time.
_borrowing = kernel(_nrt=False)


class Space(NamedTuple):
    # [word][letter]: a number for the places where the letter opens, or MISS.
    replies: Numbers
    # Random, one for each word: a set is known by the sum of its keys.
    keys: NDArray[np.uint64]
    # [depth][rank]: the letters worth trying, likeliest first, and how many words have each.
    letters: Numbers
    hits: Numbers
    # Its size is a power of two. A new entry overwrites an old one.
    memo: NDArray[Any]
    # A single STATUS. `narrowed` is set once a letter that might be better goes untried.
    status: NDArray[Any]


@_borrowing
def solve(space: Space, words: Words, tries: int, target: int, depth: int) -> tuple[int, int]:
    """The cost of the best letter among the likeliest few, and that letter. Reorders `words`."""
    status, size = space.status[0], len(words)
    status.work_left -= size
    letters, hits = space.letters[depth], space.hits[depth]
    useful = _rank_letters(space.replies, words, letters, hits)
    # A letter that cannot miss tells something for nothing, so no other can be better.
    choices = 1 if hits[0] == size else useful
    least, best_letter = NEVER, letters[0]
    for rank in range(choices):
        floor = _floor(hits[:useful], rank, size, tries)
        if floor >= target:  # and the floors of the letters still to come are no lower
            return min(least, floor), best_letter
        if rank == status.width or status.work_left < 0:
            status.narrowed = True
            break
        letter, rest = letters[rank], words
        missed = size - hits[rank]
        cost = missed + (missed * LOSS if tries == 1 else 0)
        while len(rest) > 0 and cost < target:
            count = _gather_group(space.replies, rest, letter)
            group, rest = rest[:count], rest[count:]
            left = tries - (space.replies[group[0], letter] == MISS)
            if count > 1 and left > 0:
                key = _key_of(space.keys, group, left)
                entry = space.memo[key & np.uint64(len(space.memo) - 1)]
                if entry.key != key or not (entry.exact or cost + entry.cost >= target):
                    found = solve(space, group, left, target - cost, depth + 1)[0]
                    entry.key, entry.cost, entry.exact = key, found, cost + found < target
                cost += entry.cost
        least = min(least, cost)
        if cost < target:
            target, best_letter = cost, letter
    return least, best_letter


@_borrowing
def _rank_letters(replies: Numbers, words: Words, letters: Numbers, hits: Numbers) -> int:
    """List the letters that split the words, those in most words first, and count them."""
    # Until the sort, both lists are by letter, and `letters` holds whether replies differ.
    alphabet, first = len(letters), words[0]
    for letter in range(alphabet):
        letters[letter] = hits[letter] = 0
    for word in words:
        for letter in range(alphabet):
            hits[letter] += replies[word, letter] != MISS
            letters[letter] |= replies[word, letter] ^ replies[first, letter]
    useful = 0
    for letter in range(alphabet):
        if letters[letter]:
            count, rank = hits[letter], useful
            while rank > 0 and hits[rank - 1] < count:
                letters[rank], hits[rank] = letters[rank - 1], hits[rank - 1]
                rank -= 1
            letters[rank], hits[rank] = letter, count
            useful += 1
    return useful


@_borrowing
def _floor(hits: Numbers, first: int, size: int, tries: int) -> int:
    """The cost if the likeliest letters follow this one, share no word, and a hit ends all risk."""
    missed = size - hits[first]
    cost, tries = missed, tries - 1
    for rank in range(len(hits)):
        if rank != first and tries > 0 and missed > 0:
            missed = max(0, missed - hits[rank])
            cost, tries = cost + missed, tries - 1
    return int(cost + missed * LOSS)


@_borrowing
def _gather_group(replies: Numbers, words: Words, letter: int) -> int:
    """Move a group with one reply to the front, and count it.

    The misses come last: they cost most to search, and by then the target is tightest.
    """
    reply = MISS
    for word in words:
        reply = replies[word, letter]
        if reply != MISS:
            break
    count = 0
    for place, word in enumerate(words):
        words[place], words[count] = words[count], word
        count += replies[word, letter] == reply
    return count


@_borrowing
def _key_of(keys: NDArray[np.uint64], words: Words, tries: int) -> np.uint64:
    # Each miss rules out a word, so more tries than words change nothing.
    key = np.uint64(min(tries, len(words)))
    for word in words:
        key += keys[word]
    return key
