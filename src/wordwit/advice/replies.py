"""Words as arrays, and the replies that they give each other."""

from collections.abc import Sequence

import numpy as np

from wordwit.advice.arrays import Letters, Replies, Words
from wordwit.games.tiles.scoring import MARKS
from wordwit.proof.jit import kernel
from wordwit.words.alphabets import fold

# Guesses are coloured this many at a time, so that the working rows stay in the fastest cache.
BLOCK = 1024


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
        used = np.flatnonzero(np.bincount(points))
        self._numbers = {chr(point): number for number, point in enumerate(used)}
        # One number is kept for all the letters that no word has.
        numbering = np.zeros(used[-1] + 1, np.min_scalar_type(len(used)))
        numbering[used] = np.arange(len(used))
        self.letters: Letters = np.ascontiguousarray(numbering[points].reshape(-1, self.length).T)

    def __len__(self) -> int:
        return int(self.letters.shape[1])

    def spell(self, word: str) -> Letters:
        """The letter numbers of any word of the right length, listed or not."""
        foreign = len(self._numbers)
        numbers = [self._numbers.get(letter, foreign) for letter in fold(word)]
        return np.array(numbers, self.letters.dtype)

    def letters_of(self, words: Words) -> Letters:
        return self.letters.take(words, axis=1)

    def table(self, secrets: Words, guesses: Words) -> Replies:
        """The reply to every guess under every secret, as [secret][guess]."""
        table = np.empty((len(secrets), len(guesses)), self.reply_type)
        _fill_table(self.letters_of(secrets), self.letters_of(guesses), self.simple, table)
        return table

    def replies(self, guess: str, secrets: Words) -> Replies:
        """The reply to one guess under each secret. The guess need not be listed."""
        replies = np.empty(len(secrets), self.reply_type)
        fill_replies(self.spell(guess), self.letters_of(secrets), self.simple, replies)
        return replies


@kernel
def _fill_table(secrets: Letters, guesses: Letters, simple: bool, table: Replies) -> None:
    """Colour a block of guesses at once. Every inner loop runs along rows, so it vectorises."""
    length, count = guesses.shape
    # For each place, how many copies of its letter the secret has left after the greens.
    spare = np.empty(BLOCK, np.int8)
    unmatched = np.empty((length, BLOCK), np.int8)
    for start in range(0, count, BLOCK):
        stop = min(start + BLOCK, count)
        size = stop - start
        for secret in range(secrets.shape[1]):
            replies = table[secret, start:stop]
            replies[:] = 0
            for place in range(length):
                letters, hidden, missed = (
                    guesses[place, start:stop],
                    secrets[place, secret],
                    unmatched[place],
                )
                for i in range(size):
                    missed[i] = simple | (letters[i] != hidden)
            for place in range(length - 1, -1, -1):
                letters = guesses[place, start:stop]
                spare[:size] = 0
                for other in range(length):
                    hidden, missed = secrets[other, secret], unmatched[other]
                    for i in range(size):
                        spare[i] += missed[i] & (letters[i] == hidden)
                # Yellows go to the earliest copies first.
                for earlier in range(0 if simple else place):
                    before, missed = guesses[earlier, start:stop], unmatched[earlier]
                    for i in range(size):
                        spare[i] -= missed[i] & (letters[i] == before[i])
                hidden = secrets[place, secret]
                for i in range(size):
                    green = letters[i] == hidden
                    replies[i] = 3 * replies[i] + green + (green | (spare[i] > 0))


@kernel
def fill_replies(guess: Letters, secrets: Letters, simple: bool, replies: Replies) -> None:
    """Colour one guess under a block of secrets at once, counting spare copies in the same way."""
    length, count = secrets.shape
    spare = np.empty(BLOCK, np.int8)
    for start in range(0, count, BLOCK):
        stop = min(start + BLOCK, count)
        size = stop - start
        block = replies[start:stop]
        block[:] = 0
        for place in range(length - 1, -1, -1):
            letter = guess[place]
            spare[:size] = 0
            for other in range(length):
                hidden = secrets[other, start:stop]
                if simple or guess[other] != letter:
                    for i in range(size):
                        spare[i] += hidden[i] == letter
                elif other < place:  # an earlier copy that is not green takes a yellow first
                    for i in range(size):
                        spare[i] -= hidden[i] != letter
            hidden = secrets[place, start:stop]
            for i in range(size):
                green = hidden[i] == letter
                block[i] = 3 * block[i] + green + (green | (spare[i] > 0))
