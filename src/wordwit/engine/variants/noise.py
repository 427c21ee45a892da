"""What a guess is worth when its reply may be false. The secrets' chances sum to 1."""

from functools import lru_cache
from math import log2
from typing import NamedTuple

import numpy as np

from wordwit.engine.arrays import Weights, Words
from wordwit.engine.jit import kernel
from wordwit.engine.replies import Lexicon
from wordwit.engine.variants.tables import Table, measured


class Worth(NamedTuple):
    """For each guess: the bits that its reply tells, and the chance to win by the guess after."""

    bits: Weights
    soon: Weights


def against_liar(
    lexicon: Lexicon, secrets: Words, guesses: Words, chances: Weights, lied: Weights
) -> Worth:
    """`lied` is the part of each secret's chance in which this reply is the lie."""
    win = lexicon.all_green
    return Worth(*measured(lexicon, secrets, guesses, lambda t: _liar(t, chances, lied, win)))


def against_fibber(lexicon: Lexicon, secrets: Words, guesses: Words, chances: Weights) -> Worth:
    fibs = _fibs(lexicon.length)
    return Worth(*measured(lexicon, secrets, guesses, lambda t: _fibber(t, chances, fibs)))


def tiles_apart(replies: Words, reply: int, length: int) -> Words:
    """In how many tiles each of the replies differs from this one."""
    places = 3 ** np.arange(length, dtype=np.int32)[:, None]
    return np.asarray((replies // places % 3 != reply // places % 3).sum(axis=0))


@lru_cache(maxsize=2)
def _fibs(length: int) -> Table:
    """For each true reply, those that differ from it in one tile."""
    places = np.repeat(3 ** np.arange(length, dtype=np.int32), 2)
    replies = np.arange(3**length, dtype=np.int32)[:, None]
    marks = replies // places % 3
    others = (marks + np.tile(np.array([1, 2], np.int32), length)) % 3
    return np.asarray(replies + (others - marks) * places)


@kernel
def _liar(table: Table, chances: Weights, lied: Weights, win: int) -> Weights:
    """A lie is the reply of another secret, drawn afresh, so its share of the bits is noise."""
    worth = np.zeros((2, len(table)))
    mass, false, likeliest = np.zeros(win + 1), np.zeros(win + 1), np.zeros(win + 1)
    for guess in range(len(table)):
        replies = table[guess]
        all_false = 0.0
        for secret in range(len(replies)):
            reply = replies[secret]
            lie = lied[secret] * (reply != win)
            mass[reply] += chances[secret]
            false[reply] += lie
            all_false += lie
            likeliest[reply] = max(likeliest[reply], chances[secret] - lie)
        bits, soon = _entropy(all_false), 0.0
        for reply in replies:
            if mass[reply] > 0:
                bits += _entropy(mass[reply]) - _entropy(false[reply])
                soon += likeliest[reply]
                mass[reply] = false[reply] = likeliest[reply] = 0.0
        worth[0, guess], worth[1, guess] = bits, soon
    return worth


@kernel
def _fibber(table: Table, chances: Weights, fibs: Table) -> Weights:
    """Each secret spreads its chance evenly over the fibs of its true reply."""
    win, ways = len(fibs) - 1, fibs.shape[1]
    worth = np.zeros((2, len(table)))
    mass, likeliest = np.zeros(win + 1), np.zeros(win + 1)
    shown, likeliest_shown = np.zeros(win + 1), np.zeros(win + 1)
    seen = np.empty(win + 2, np.int32)
    for guess in range(len(table)):
        replies = table[guess]
        for secret in range(len(replies)):
            mass[replies[secret]] += chances[secret]
            likeliest[replies[secret]] = max(likeliest[replies[secret]], chances[secret])
        bits, soon = _entropy(mass[win]) - (1 - mass[win]) * log2(ways), mass[win]
        mass[win] = likeliest[win] = 0.0
        count = 0
        for reply in replies:
            if mass[reply] > 0:
                for fib in fibs[reply]:
                    seen[count] = fib
                    count += shown[fib] == 0
                    shown[fib] += mass[reply] / ways
                    likeliest_shown[fib] = max(likeliest_shown[fib], likeliest[reply] / ways)
                mass[reply] = likeliest[reply] = 0.0
        for fib in seen[:count]:
            bits += _entropy(shown[fib])
            soon += likeliest_shown[fib]
            shown[fib] = likeliest_shown[fib] = 0.0
        worth[0, guess], worth[1, guess] = bits, soon
    return worth


@kernel
def _entropy(chance: float) -> float:
    return -chance * log2(chance) if chance > 0 else 0.0
