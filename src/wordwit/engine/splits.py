"""How every guess would split a set of secrets. No full table is ever held."""

from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Counts, Letters, Replies, Words
from wordwit.advice.replies import Lexicon, fill_replies
from wordwit.proof.jit import kernel
from wordwit.proof.threads import in_parallel
from wordwit.watch import watch

# Replies in one piece of work: a few hundredths of a second, between looks at the stop flag.
PIECE = 8_000_000
# With fewer secrets than this, vectors are better filled with guesses than with secrets.
MANY_SECRETS = 160


class Splits(NamedTuple):
    """For each guess: its number of groups, and the sum of their squared sizes."""

    groups: Counts
    squares: Counts


def splits(lexicon: Lexicon, secrets: Words, guesses: Words) -> Splits:
    measures = np.empty((2, len(guesses)), np.int64)
    hidden = lexicon.letters_of(secrets)
    step = max(1, PIECE // len(secrets))

    def measure(start: int) -> int:
        piece = guesses[start : start + step]
        sizes = np.zeros(lexicon.all_green + 1, np.int32)
        replies = np.empty(len(secrets), lexicon.reply_type)
        if len(secrets) < MANY_SECRETS:
            found = _from_table(lexicon.table(secrets, piece), replies, sizes)
        else:
            spelled = np.ascontiguousarray(lexicon.letters_of(piece).T)
            found = _from_letters(spelled, hidden, lexicon.simple, replies, sizes)
        measures[:, start : start + step] = found
        return start + len(piece)

    for done in in_parallel(measure, range(0, len(guesses), step)):
        watch().report("guesses", done, len(guesses))
    return Splits(*measures)


@kernel
def _from_table(table: Replies, replies: Replies, sizes: Words) -> Counts:
    measures = np.empty((2, table.shape[1]), np.int64)
    for guess in range(table.shape[1]):
        for secret in range(len(replies)):
            replies[secret] = table[secret, guess]
        measures[0, guess], measures[1, guess] = _tally(replies, sizes)
    return measures


@kernel
def _from_letters(
    guesses: Letters, secrets: Letters, simple: bool, replies: Replies, sizes: Words
) -> Counts:
    measures = np.empty((2, len(guesses)), np.int64)
    for guess in range(len(guesses)):
        fill_replies(guesses[guess], secrets, simple, replies)
        measures[0, guess], measures[1, guess] = _tally(replies, sizes)
    return measures


@kernel(inline="always")
def _tally(replies: Replies, sizes: Words) -> tuple[int, int]:
    """Count the groups and their squares. `sizes` is all zero before and after."""
    groups = squares = 0
    for reply in replies:
        sizes[reply] += 1
    if len(sizes) <= len(replies):
        for size in sizes:
            groups += size > 0
            squares += size * size
        sizes[:] = 0
    else:
        for reply in replies:
            size = sizes[reply]
            groups += size > 0
            squares += size * size
            sizes[reply] = 0
    return groups, squares
