from collections import Counter
from itertools import product
from math import log2, prod, sqrt

import numpy as np
import pytest

from wordwit.advice.index import index_of
from wordwit.advice.puzzle import Odds
from wordwit.advice.variants import estimate, shortlist
from wordwit.advice.variants.noise import Fibs, OneLie
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import is_win, one_tile_off, score, split

WORDS = load_dictionary().answers[::25]
LEXICON = index_of(Dictionary.of(WORDS), "standard").lexicon
GUESSES = np.arange(len(WORDS), dtype=np.int32)
SECRETS, HIDDEN = GUESSES[::3].copy(), WORDS[::3]
TABLE = LEXICON.table(SECRETS, GUESSES)
UNEVEN = np.arange(1.0, len(HIDDEN) + 1) / sum(range(len(HIDDEN) + 1))


def information(joint):
    """Between the secret and the reply, from the chance of each (secret, reply)."""
    secrets, replies = Counter(), Counter()
    for (secret, reply), chance in joint.items():
        secrets[secret] += chance
        replies[reply] += chance
    return sum(p * log2(p / (secrets[s] * replies[r])) for (s, r), p in joint.items())


@pytest.mark.parametrize("chances", [UNEVEN, np.full(len(HIDDEN), 1 / len(HIDDEN))])
def test_a_guess_against_the_fibber_is_worth_what_its_fibs_tell(chances):
    fibs = Fibs(chances, 5)
    for guess, bits, soon in zip(WORDS, fibs.bits(TABLE), fibs.soon(TABLE), strict=True):
        joint, likeliest = {}, Counter()
        for secret, chance in zip(HIDDEN, chances, strict=True):
            shown = ["won"] if guess == secret else one_tile_off(score(guess, secret))
            joint |= {(secret, marks): chance / len(shown) for marks in shown}
            likeliest |= dict.fromkeys(shown, chance / len(shown))
        assert bits == pytest.approx(information(joint))
        assert soon == pytest.approx(sum(likeliest.values()))


def test_a_liar_who_has_lied_is_honest_and_one_who_may_lie_tells_less():
    spent, unspent = (OneLie(UNEVEN, UNEVEN * share, LEXICON.all_green) for share in (0, 0.5))
    for guess, bits, soon in zip(WORDS, spent.bits(TABLE), spent.soon(TABLE), strict=True):
        joint = {(word, score(guess, word)): p for word, p in zip(HIDDEN, UNEVEN, strict=True)}
        assert bits == pytest.approx(information(joint))
        assert soon == pytest.approx(sum({marks: p for (_, marks), p in joint.items()}.values()))
    probes = TABLE[:, ~np.isin(GUESSES, SECRETS)]
    assert unspent.bits(probes) == pytest.approx(spent.bits(probes) / 2)


@pytest.mark.parametrize("period", [1, 4])
def test_the_estimate_is_the_mean_of_its_formula_over_all_secrets(period):
    weights = {word: 1.0 + number % period for number, word in enumerate(WORDS)}
    index = index_of(Dictionary.of(WORDS), "standard", "all", Odds(tuple(weights.items())))
    boards = [GUESSES[:14], GUESSES[20:25], GUESSES[40:42]]
    found = estimate.estimates([estimate.outlook(index, board, GUESSES) for board in boards])

    def outcomes(guess, words):
        """The chance of each reply, and then that of drawing the secret unless it is won."""
        total = sum(map(weights.get, words))
        for marks, group in split(guess, words, "standard").items():
            weight, squares = (sum(weights[word] ** power for word in group) for power in (1, 2))
            yield weight / total, None if is_win(marks) else squares / weight**2

    for guess in (0, 21, 41, 70):
        mean = 0
        for outcome in product(*(outcomes(WORDS[guess], index.words(each)) for each in boards)):
            draws = [draw for _, draw in outcome if draw]
            wasted = estimate.SPREAD * (1 - sqrt(prod(draws)))
            wasted += estimate.STUCK * prod(1 - draw for draw in draws)
            mean += prod(chance for chance, _ in outcome) * (1 + len(draws) + wasted)
        assert found[guess] == pytest.approx(mean)


def test_too_many_guesses_are_cut_to_the_evenest_and_the_likeliest(monkeypatch):
    monkeypatch.setattr(shortlist, "FEWEST", 8)
    assert shortlist.promising(LEXICON, SECRETS, GUESSES) is GUESSES
    kept = shortlist.promising(LEXICON, SECRETS, GUESSES, budget=1)
    assert 8 <= len(kept) <= 10
    groups = (split(guess, HIDDEN, "standard").values() for guess in WORDS)
    assert np.argmin([sum(len(group) ** 2 for group in each) for each in groups]) in kept
    chances = np.where(SECRETS[-1] == SECRETS, 20.0, 1.0)
    assert SECRETS[-1] in shortlist.promising(LEXICON, SECRETS, GUESSES, 1, chances / chances.sum())
