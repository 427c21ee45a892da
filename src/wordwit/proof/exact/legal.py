"""Which guesses a rule still allows after a reply.

A reply is given here by the word that was played and any one secret that gives that reply.
"""

import numpy as np

from wordwit.proof.exact.lanes import lowest_bit
from wordwit.proof.exact.state import (
    ANSWERS,
    ANY,
    NO_GUESS,
    ULTRA,
    Bits,
    Key,
    Numbers,
    Rows,
    Shorts,
    Table,
    Workspace,
    index,
    whole,
)
from wordwit.proof.jit import step

# Under the hard rule, the first tags stand for the places of greens and the next for letters.
PLACES = 16


@step
def legal_key(space: Workspace, table: Table, rows: Rows, played: int) -> Key:
    """With the set of secrets, this decides the legal guesses; and it needs no list of them."""
    rule, tags = space.status.rule, space.tags
    if rule == ANY or played == NO_GUESS:
        return table.key
    if rule == ANSWERS:
        return tags[0, 2], tags[0, 3]
    if rule == ULTRA:
        return table.key[0] + tags[played, 2], table.key[1] + tags[played, 3]
    # A hard guess keeps the earlier hints, so its reply shows them all again.
    guess, secret = space.spelling.letters[played], space.spelling.letters[table.words[rows[0]]]
    first = second = np.uint64(0)
    for place, letter in enumerate(guess):
        if letter == secret[place]:
            first, second = first + tags[place, 2], second + tags[place, 3]
        copy = _copies(guess, letter, place)
        if copy < _copies(secret, letter, len(secret)) and not (copy and space.status.simple):
            first, second = first + tags[PLACES + letter, 2], second + tags[PLACES + letter, 3]
    return first, second


@step
def forbids_more(space: Workspace, table: Table, legal: Key) -> bool:
    """Might the rule, with the hints that have this key, forbid some of the table's guesses?"""
    return bool(space.status.rule == ANSWERS or legal != table.key)


@step
def find_legal(space: Workspace, table: Table, rows: Rows, played: int, legal: Bits) -> None:
    """Put in `legal` the set of words that the hard or the ultra rule allows next."""
    letters, placed, copies = space.spelling
    guess, secret = letters[played], letters[table.words[rows[0]]]
    ultra = space.status.rule == ULTRA
    for i in range(len(legal)):
        legal[i] = table.legal[i]
    for place, letter in enumerate(guess):
        green = letter == secret[place]
        if green or ultra:
            _keep(legal, placed[letter, place], green)
        # The tiles show whether the secret has a first copy of the letter, a second, and so on.
        copy = _copies(guess, letter, place)
        shown = copy < _copies(secret, letter, len(secret))
        if (shown or ultra) and not (copy and space.status.simple):
            _keep(legal, copies[letter, copy], shown)
    space.status.work += len(legal) * len(guess) // 4


@step
def list_legal(table: Table, rows: Rows, legal: Bits, is_root: bool, columns: Numbers) -> int:
    """Put in `columns` those of the secrets, then those of other legal words. Returns how many."""
    for count, row in enumerate(rows):
        columns[count] = row
    count = len(rows)
    if len(legal) == 0:
        return count
    _flip_secrets(table, rows, legal)
    if is_root:  # its columns are the words
        for i, bits in enumerate(legal):
            while bits:
                columns[index(count)] = 64 * i + lowest_bit(bits)
                bits &= bits - np.uint64(1)
                count += 1
    else:
        for column in range(len(table.words)):
            word = np.uint64(table.words[column])
            columns[index(count)] = column
            count += whole(legal[word >> np.uint64(6)] >> (word & np.uint64(63))) & 1
    _flip_secrets(table, rows, legal)
    return count


@step
def _flip_secrets(table: Table, rows: Rows, legal: Bits) -> None:
    for row in rows:
        word = table.words[row]
        legal[word >> 6] ^= np.uint64(1 << (word & 63))


@step
def _keep(legal: Bits, words: Bits, inside: bool) -> None:
    flip = np.uint64(inside - 1)
    for i in range(len(legal)):
        legal[i] &= words[i] ^ flip


@step
def _copies(word: Shorts, letter: int, before: int) -> int:
    copies = 0
    for place in range(before):
        copies += word[place] == letter
    return whole(copies)
