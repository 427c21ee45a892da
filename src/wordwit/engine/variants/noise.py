"""What a guess is worth when its reply may be false."""

from functools import lru_cache
from math import log2
from typing import NamedTuple

import numpy as np

from wordwit.advice.arrays import Weights, Words
from wordwit.advice.replies import Lexicon
from wordwit.engine.variants.tables import Table, measured
from wordwit.proof.jit import kernel


class Worth(NamedTuple):
    """For each guess: the bits that its reply tells, and the chance to win by the guess after."""

    bits: Weights
    soon: Weights


def against_liar(
    lexicon: Lexicon, secrets: Words, guesses: Words, chances: Weights, lied: Weights
) -> Worth:
    """The `chances` sum to 1. `lied` is the part of each in which this reply is the lie."""
    win = lexicon.all_green
    return Worth(*measured(lexicon, secrets, guesses, lambda t: _liar(t, chances, lied, win)))


def against_fibber(lexicon: Lexicon, secrets: Words, guesses: Words) -> Worth:
    """The secrets are equally likely."""
    fibs = _fibs(lexicon.length)
    # Whole numbers of cases, each a secret and one of its fibs, need no logarithm in the kernel.
    chances = np.arange(max(len(secrets), fibs.shape[1]) + 1) / (len(secrets) * fibs.shape[1])
    bits = -chances * np.log2(chances, out=np.zeros(len(chances)), where=chances > 0)
    return Worth(*measured(lexicon, secrets, guesses, lambda table: _fibber(table, fibs, bits)))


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
def _fibber(table: Table, fibs: Table, bits_of: Weights) -> Weights:
    """Count the cases behind each reply that may be shown. Which fib it was tells nothing."""
    win, ways, count = len(fibs) - 1, fibs.shape[1], table.shape[1]
    worth = np.zeros((2, len(table)))
    sizes, cases = np.zeros(win + 1, np.int32), np.zeros(win + 1, np.int32)
    shown = np.empty(win + 2, np.int32)
    for guess in range(len(table)):
        for reply in table[guess]:
            sizes[reply] += 1
        won, sizes[win] = sizes[win], 0
        different = 0
        for reply in table[guess]:
            size, sizes[reply] = sizes[reply], 0
            for way in range(ways if size else 0):
                fib = fibs[reply, way]
                shown[different] = fib
                different += cases[fib] == 0
                cases[fib] += size
        bits = bits_of[won * ways] - (1 - won / count) * log2(ways)
        for fib in shown[:different]:
            bits += bits_of[cases[fib]]
            cases[fib] = 0
        worth[0, guess], worth[1, guess] = bits, (won + different / ways) / count
    return worth


@kernel
def _entropy(chance: float) -> float:
    return -chance * log2(chance) if chance > 0 else 0.0
