"""`cover`: two openers that share no letter, a third if they found little, then probes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordwit.advice import book
from wordwit.advice.arrays import Counts, Flags, Words
from wordwit.advice.index import Index
from wordwit.advice.openings import Opening, OpeningFinder
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.results import RANKED, Choice
from wordwit.advice.strategies.fixed import fixed_opener, given
from wordwit.advice.strategies.greedy import probe, probing_score
from wordwit.games.tiles.scoring import GREY

# The openers found little if they coloured no more tiles than this.
LITTLE = 1


def cover(position: Position, openers: Sequence[str] = (), top: int = RANKED) -> Choice:
    if not openers:
        puzzle = position.puzzle
        openers = entry.cover if (entry := book.entry(puzzle)) else covering_pair(puzzle)
        if opener := fixed_opener(position, openers):
            return given(position, opener, probing_score)
    coloured = sum(mark != GREY for row in position.rows for mark in row.marks)
    if len(position.rows) == 2 and coloured <= LITTLE:
        tried = "".join(row.guess for row in position.rows)
        fresh = _fresh_letters(position.index, position.nameable, tried)
        # One repeat is allowed, since the openers leave few vowels.
        return probe(position, position.nameable[fresh >= fresh.max() - 1], top)
    return probe(position, top=top)


@lru_cache(maxsize=8)
def covering_pair(puzzle: Puzzle) -> tuple[str, ...]:
    """Of the pairs with no letter twice, or as few as can be, the one that splits best."""
    position = Position.of(puzzle)
    index, pool = position.index, position.nameable
    scarce = puzzle.dictionary.rules.scarce
    plenty = "".join(set(puzzle.dictionary.alphabet) - set(scarce))
    if scarce:
        held = _fresh_letters(index, pool, plenty)
        pool = pool[held >= min(2, held.max())]
    distinct = _fresh_letters(index, pool, "")
    pool = pool[distinct == distinct.max()]

    def partners(words: Words, opening: Opening) -> Flags:
        tried = index.word(opening[0])
        fresh = _fresh_letters(index, words, tried)
        if set(scarce) - set(tried):  # a new one of those comes before any other symbol
            fresh += index.lexicon.length * (_fresh_letters(index, words, tried + plenty) > 0)
        return np.asarray(fresh == fresh.max())

    pairs = OpeningFinder(position, pool, partners).best(size=2, count=100, starts=40)
    words = [tuple(map(index.word, pair)) for pair in pairs] or [(index.word(pool[0]),)]
    return max(words, key=lambda pair: len(set("".join(pair))))


def _fresh_letters(index: Index, words: Words, tried: str) -> Counts:
    """How many different letters each word has that are not among the tried ones."""
    letters = np.sort(index.lexicon.letters_of(words), axis=0)
    fresh = ~np.isin(letters, index.lexicon.spell(tried))
    fresh[1:] &= letters[1:] != letters[:-1]
    return np.asarray(fresh.sum(axis=0))
