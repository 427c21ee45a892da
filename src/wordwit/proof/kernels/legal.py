"""Which guesses a rule still allows after a reply.

A reply is given here by the word that was played and any one secret that gives that reply.
"""

import numpy as np

from wordwit.proof.kernels.jit import signed, step
from wordwit.proof.kernels.lanes import lowest_bit
from wordwit.proof.kernels.state import (
    ANSWERS,
    ANY,
    HARD,
    NO_GUESS,
    PLACES,
    TAGS,
    ULTRA,
    Bits,
    Key,
    Numbers,
    Rows,
    Shorts,
    Table,
    Workspace,
)


@step
def spelled(space: Workspace, word: int) -> Shorts:
    length = space.spelling.length
    return space.spelling.letters[word * length : (word + 1) * length]


@step
def _tagged(space: Workspace, key: Key, hint: int) -> Key:
    return key[0] + space.tags[TAGS * hint + 2], key[1] + space.tags[TAGS * hint + 3]


@step
def legal_key(space: Workspace, table: Table, rows: Rows, played: int) -> Key:
    """With the set of secrets, this decides the legal guesses; and it needs no list of them."""
    rule, key = space.rule, (np.uint64(0), np.uint64(0))
    if rule == ANY or played == NO_GUESS:
        return table.key
    if rule == ANSWERS:
        return _tagged(space, key, 0)
    if rule == ULTRA:
        return _tagged(space, table.key, played)
    # A hard guess keeps the earlier hints, so its reply shows them all again.
    guess, secret = spelled(space, played), spelled(space, table.words[rows[0]])
    for place in range(len(guess)):
        letter = guess[place]
        if letter == secret[place]:
            key = _tagged(space, key, place)
        copy = _copies(guess, letter, place)
        if copy < _copies(secret, letter, len(secret)) and not (copy and space.spelling.simple):
            key = _tagged(space, key, PLACES + letter)
    return key


@step
def forbids_more(space: Workspace, table: Table, legal: Key) -> bool:
    """Might the rule, with the hints that have this key, forbid some of the table's guesses?"""
    return bool(space.rule == ANSWERS or legal != table.key)


@step
def find_legal(space: Workspace, table: Table, rows: Rows, played: int, legal: Bits) -> None:
    """Put in `legal` the set of words that the hard or the ultra rule allows next."""
    placed, copies = space.spelling.placed, space.spelling.copies
    guess, secret = spelled(space, played), spelled(space, table.words[rows[0]])
    ultra = space.rule == ULTRA
    for i in range(len(legal)):
        legal[i] = table.legal[i]
    for place in range(len(guess)):
        letter = guess[place]
        green = letter == secret[place]
        if green or ultra:
            _keep(legal, placed[(letter * len(guess) + place) * len(legal) :], green)
        # The tiles show whether the secret has a first copy of the letter, a second, and so on.
        copy = _copies(guess, letter, place)
        shown = copy < _copies(secret, letter, len(secret))
        if (shown or ultra) and not (copy and space.spelling.simple):
            _keep(legal, copies[(letter * len(guess) + copy) * len(legal) :], shown)
    space.work += len(legal) * len(guess) // 4


@step
def hints_of(space: Workspace, played: int, word: int) -> int:
    """Under the hard rule, what a reply shows of this secret: two bits for each of its places.

    The lower says that the letter is green, and the higher that this copy of it is known.
    """
    hints = 0
    if space.rule == HARD and played != NO_GUESS:
        guess, secret = spelled(space, played), spelled(space, word)
        for place in range(len(secret)):
            copy = _copies(secret, secret[place], place)
            known = copy < _copies(guess, secret[place], len(guess))
            known &= not (copy and space.spelling.simple)
            hints |= (2 * known + (guess[place] == secret[place])) << 2 * place
    return hints


@step
def find_keeping(space: Workspace, word: int, hints: int, legal: Bits) -> None:
    """Put in `legal` the set of words that keep these hints about this secret."""
    secret, placed, copies = spelled(space, word), space.spelling.placed, space.spelling.copies
    for i in range(len(legal)):
        legal[i] = space.root.legal[i]
    for place in range(len(secret)):
        first = secret[place] * len(secret)
        if hints >> 2 * place & 1:
            _keep(legal, placed[(first + place) * len(legal) :], True)
        if hints >> 2 * place & 2:
            copy = _copies(secret, secret[place], place)
            _keep(legal, copies[(first + copy) * len(legal) :], True)
    space.work += len(legal) * len(secret) // 8


@step
def list_legal(table: Table, rows: Rows, legal: Bits, is_root: bool, columns: Numbers) -> int:
    """Put in `columns` those of the secrets, then those of other legal words. Returns how many."""
    for i in range(len(rows)):
        columns[i] = rows[i]
    count = len(rows)
    if len(legal) == 0:
        return count
    _flip_secrets(table, rows, legal)
    if is_root:  # its columns are the words
        for i in range(len(legal)):
            bits = legal[i]
            while bits:
                columns[count] = 64 * i + lowest_bit(bits)
                bits &= bits - np.uint64(1)
                count += 1
    else:
        for column in range(len(table.words)):
            word = table.words[column]
            columns[count] = column
            count += signed(legal[word >> 6]) >> (word & 63) & 1
    _flip_secrets(table, rows, legal)
    return count


@step
def _flip_secrets(table: Table, rows: Rows, legal: Bits) -> None:
    for i in range(len(rows)):
        word = table.words[rows[i]]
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
    return copies
