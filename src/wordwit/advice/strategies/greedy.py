"""`eliminate` and `probe`: strategies that judge a guess by the split that it makes."""

import numpy as np

from wordwit.advice.arrays import Counts, Weights, Words
from wordwit.advice.index import Index
from wordwit.advice.lookahead import Lookahead
from wordwit.advice.position import Position
from wordwit.advice.results import RANKED, Choice, Ranked
from wordwit.engine.splits import splits

# `probe` checks so many of its moves against the tries left, once the words are this few.
CHECKED, FEW = 10, 40
# Beyond so many secrets times guesses, it judges guesses on an even sample of the secrets.
MOST_REPLIES = 2_000_000_000


def eliminate(position: Position, top: int = RANKED) -> Choice:
    """The possible secret that rules out most words, summed over all the other secrets."""
    if (entry := position.booked) and top <= len(entry.eliminated):
        ranking = [Ranked(*each) for each in entry.eliminated.items()]
        return Choice(ranking[0].guess, False, lambda: ranking)
    secrets, count = position.secrets, len(position.secrets)
    found = splits(position.index.lexicon, secrets, secrets)
    # A secret in a group of k rules out count - k words; the guess's own group is left out.
    scores = count * count - found.squares - (count - 1)
    best = np.argsort(-scores, kind="stable")[:top]
    perfect = _is_perfect(position, secrets[best[0]], found.groups[best[0]])
    return ranked_choice(position.index, secrets[best], scores[best], perfect)


def elimination_score(position: Position, guess: str) -> float:
    count, sizes = len(position.secrets), _group_sizes(position, guess)
    return int(count * count - sizes @ sizes - (count - 1) * (guess in position.candidates))


def probe(position: Position, among: Words | None = None, top: int = RANKED) -> Choice:
    """The legal word that makes most groups, unless another is safer in the tries left."""
    count, tries = len(position.secrets), position.tries_left
    if count <= 2:  # most turns of most games, and there is nothing to weigh
        words = position.likeliest
        return ranked_choice(position.index, words, np.full(len(words), count), proven=True)
    if tries == 1:
        weights = position.index.weights[position.likeliest]
        among = position.likeliest[weights == weights[0]]
    guesses, scores = best_splitters(position, max(top, CHECKED), among)
    # No group is larger than this, and a group is safe when each word can have a try.
    largest = count - int(scores[0]) + 1
    if 1 < tries <= largest and count <= FEW:
        safest = Lookahead.for_winning(position).safest(guesses[:CHECKED])
        order = np.argsort(guesses != safest, kind="stable")
        guesses, scores = guesses[order], scores[order]
    perfect = _is_perfect(position, guesses[0], scores[0])
    return ranked_choice(position.index, guesses[:top], scores[:top], perfect)


def _is_perfect(position: Position, guess: np.integer, groups: np.integer) -> bool:
    """Nothing beats a likeliest secret that tells all the others apart."""
    chance = position.chances[position.secrets == guess].sum()
    return bool(groups == len(position.secrets) and chance == position.chances.max())


def best_splitters(
    position: Position, few: int, among: Words | None = None
) -> tuple[Words, Counts]:
    """The few guesses that make most groups, and how many.

    Ties go to a guess that may win at once, then to the evener split, then to a likelier word,
    then to a familiar one.
    """
    guesses = position.nameable if among is None else among
    secrets = position.secrets[:: 1 + len(position.secrets) * len(guesses) // MOST_REPLIES]
    groups, squares = splits(position.index.lexicon, secrets, guesses)
    floor = np.partition(groups, -few)[-few] if len(groups) > few else 0
    near = np.flatnonzero(groups >= floor)
    possible = np.isin(guesses[near], position.secrets, kind="table")
    weights = position.index.weights[guesses[near]]
    rare = ~position.index.in_vocabulary[guesses[near]]
    best = near[np.lexsort((rare, -weights, squares[near], ~possible, -groups[near]))[:few]]
    return guesses[best], groups[best]


def probing_score(position: Position, guess: str) -> float:
    return len(_group_sizes(position, guess))


def _group_sizes(position: Position, guess: str) -> Counts:
    replies = position.index.lexicon.replies(guess, position.secrets)
    return np.unique(replies, return_counts=True)[1]


def ranked_choice(
    index: Index, guesses: Words, scores: Counts | Weights, proven: bool = False
) -> Choice:
    """The first of guesses that are already in order."""
    ranking = list(map(Ranked, index.words(guesses), scores.tolist()))
    return Choice(ranking[0].guess, proven, lambda: ranking)
