"""`eliminate` and `probe`: strategies that judge a guess by the split that it makes."""

import numpy as np

from wordwit.advice.arrays import Counts, Weights, Words
from wordwit.advice.goals import Pursuit
from wordwit.advice.groups import squared_sizes
from wordwit.advice.index import Index
from wordwit.advice.position import Position
from wordwit.advice.results import RANKED, Choice, Ranked
from wordwit.advice.splitters import best_splitters
from wordwit.advice.tables import Layout

# `probe` checks so many of its moves against the tries left, once the words are this few.
CHECKED, FEW = 10, 40


def eliminate(position: Position, top: int = RANKED) -> Choice:
    """The possible secret that rules out most words, summed over all the other secrets."""
    if (entry := position.booked) and top <= len(entry.eliminated):
        ranking = [Ranked(*each) for each in entry.eliminated.items()]
        return Choice(ranking[0].guess, False, lambda: ranking)
    secrets, count = position.secrets, len(position.secrets)
    squares = position.index.lexicon.measured(secrets, secrets, squared_sizes)
    # A secret in a group of k rules out count - k words; the guess's own group is left out.
    scores = count * count - squares - (count - 1)
    best = np.argsort(-scores, kind="stable")[:top]
    perfect = squares[best[0]] == count and _is_likeliest(position, secrets[best[0]])
    return ranked_choice(position.index, secrets[best], scores[best], bool(perfect))


def elimination_score(position: Position, guess: str) -> float:
    count, sizes = len(position.secrets), _group_sizes(position, guess)
    return int(count * count - sizes @ sizes - (count - 1) * (guess in position.candidates))


def probe(position: Position, among: Words | None = None, top: int = RANKED) -> Choice:
    """The legal word that makes most groups, unless another is safer in the tries left."""
    count, tries = len(position.secrets), position.tries_left
    if count <= 2:  # most turns of most games, and there is nothing to weigh
        words = position.likeliest
        return ranked_choice(position.index, words, np.full(len(words), count), proven=True)
    guesses, scores = best_splitters(position, max(top, CHECKED), among)
    # No group is larger than this, and a group is safe when each word can have a try.
    largest = count - int(scores[0]) + 1
    if 1 < tries <= largest and count <= FEW:
        safest = _safest(position, guesses[:CHECKED])
        order = np.argsort(guesses != safest, kind="stable")
        guesses, scores = guesses[order], scores[order]
    perfect = scores[0] == count and _is_likeliest(position, guesses[0])
    return ranked_choice(position.index, guesses[:top], scores[:top], bool(perfect))


def _safest(position: Position, guesses: Words) -> int:
    """The first of the guesses that are least likely to lose, with greedy play after them."""
    layout = Layout(position, fixed=position.index.words(guesses))
    risks: list[float] = []
    for guess in layout.fixed:
        risks.append(Pursuit(layout.table, tries=position.tries_left, fixed=[guess]).best(0).risk)
        if not risks[-1]:
            break
    return int(guesses[np.argmin(risks)])


def _is_likeliest(position: Position, guess: np.integer) -> bool:
    """Nothing beats such a secret if it tells all the others apart."""
    return bool(position.chances[position.secrets == guess].sum() == position.chances.max())


def probing_score(position: Position, guess: str) -> float:
    return len(_group_sizes(position, guess))


def _group_sizes(position: Position, guess: str) -> Counts:
    return np.unique(position.replies(guess), return_counts=True)[1]


def ranked_choice(
    index: Index, guesses: Words, scores: Counts | Weights, proven: bool = False
) -> Choice:
    """The first of guesses that are already in order."""
    ranking = list(map(Ranked, index.words(guesses), scores.tolist()))
    return Choice(ranking[0].guess, proven, lambda: ranking)
