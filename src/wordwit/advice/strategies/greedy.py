"""`eliminate` and `probe`: strategies that judge a guess by the split that it makes."""

import numpy as np

from wordwit.advice.position import Position
from wordwit.advice.results import RANKED, Choice, Ranked
from wordwit.advice.strategies.weighted import Lookahead
from wordwit.engine.arrays import Counts, Words
from wordwit.engine.splits import splits

# `probe` checks its move against the tries left once the words are this few.
FEW = 40


def eliminate(position: Position) -> Choice:
    """The possible secret that rules out most words, summed over all the other secrets."""
    secrets, count = position.secrets, len(position.secrets)
    found = splits(position.index.lexicon, secrets, secrets)
    # A secret in a group of k rules out count - k words; the guess's own group is left out.
    scores = count * count - found.squares - (count - 1)
    best = np.argsort(-scores, kind="stable")[:RANKED]
    return _choice(position, secrets[best], scores[best], found.groups[best[0]] == count)


def elimination_score(position: Position, guess: str) -> float:
    count, sizes = len(position.secrets), _group_sizes(position, guess)
    return int(count * count - sizes @ sizes - (count - 1) * (guess in position.candidates))


def probe(position: Position, among: Words | None = None) -> Choice:
    """The legal word that makes most groups, with one more counted if it may win at once."""
    count, tries = len(position.secrets), position.tries_left
    if count <= 2 or tries == 1:
        among = position.secrets
    guesses, scores = best_splitters(position, 2 * RANKED, among)
    # No group is larger than this, and a group is safe when each word can have a try.
    largest = count - int(scores[0]) + 2
    if 1 < tries <= largest and count <= FEW:
        order = Lookahead.for_winning(position).safest_first(guesses)
        guesses, scores = guesses[order], scores[order]
    return _choice(position, guesses[:RANKED], scores[:RANKED], scores[0] == count + 1)


def best_splitters(
    position: Position, few: int, among: Words | None = None
) -> tuple[Words, Counts]:
    """The best few guesses by `probe`'s score, with their scores. Evener splits win ties."""
    guesses = position.legal if among is None else among
    found = splits(position.index.lexicon, position.secrets, guesses)
    possible = np.isin(guesses, position.secrets, kind="table")
    scores = found.groups + possible
    # With two tries left, each group is one game won, and nothing else matters as much.
    first = found.groups if position.tries_left == 2 else scores
    floor = np.partition(first, -few)[-few] if len(first) > few else 0
    near = np.flatnonzero(first >= floor)
    familiar = position.index.is_answer[guesses[near]]
    keys = (~familiar, found.squares[near], ~possible[near], -first[near])
    best = near[np.lexsort(keys)[:few]]
    return guesses[best], scores[best]


def probing_score(position: Position, guess: str) -> float:
    return len(_group_sizes(position, guess)) + (guess in position.candidates)


def _group_sizes(position: Position, guess: str) -> Counts:
    replies = position.index.lexicon.replies(guess, position.secrets)
    return np.unique(replies, return_counts=True)[1]


def _choice(position: Position, guesses: Words, scores: Counts, perfect: bool) -> Choice:
    """Nothing beats a `perfect` guess: a possible secret that tells all the others apart."""
    ranking = list(map(Ranked, position.index.words(guesses), scores.tolist()))
    return Choice(ranking[0].guess, bool(perfect), lambda: ranking)
