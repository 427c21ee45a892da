from collections import Counter
from itertools import product
from math import log2, prod, sqrt

import numpy as np
import pytest

from wordwit.advice.replies import Lexicon
from wordwit.engine.variants import estimate, tables
from wordwit.engine.variants.noise import against_fibber, against_liar
from wordwit.engine.variants.sizes import group_sizes
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.scoring import is_win, one_tile_off, score, split

WORDS = load_dictionary().answers[::25]
LEXICON = Lexicon(WORDS)
GUESSES = np.arange(len(WORDS), dtype=np.int32)
SECRETS, HIDDEN = GUESSES[::3].copy(), WORDS[::3]


def information(joint):
    """Between the secret and the reply, from the chance of each (secret, reply)."""
    secrets, replies = Counter(), Counter()
    for (secret, reply), chance in joint.items():
        secrets[secret] += chance
        replies[reply] += chance
    return sum(p * log2(p / (secrets[s] * replies[r])) for (s, r), p in joint.items())


def test_group_sizes_are_those_of_the_plain_split_across_pieces(monkeypatch):
    monkeypatch.setattr(tables, "PIECE", 1)
    sizes = [list(map(len, split(guess, HIDDEN, "standard").values())) for guess in WORDS]
    found = group_sizes(LEXICON, SECRETS, GUESSES)
    assert found.groups.tolist() == list(map(len, sizes))
    assert found.largest.tolist() == list(map(max, sizes))
    assert found.worth.tolist() == [sum(size**2 for size in each) for each in sizes]


def test_a_guess_against_the_fibber_is_worth_what_its_fibs_tell():
    worth = against_fibber(LEXICON, SECRETS, GUESSES)
    for guess, bits, soon in zip(WORDS, *worth, strict=True):
        joint, likeliest = {}, {}
        for secret in HIDDEN:
            shown = ["won"] if guess == secret else one_tile_off(score(guess, secret))
            chance = 1 / len(HIDDEN) / len(shown)
            joint |= {(secret, marks): chance for marks in shown}
            likeliest |= dict.fromkeys(shown, chance)
        assert bits == pytest.approx(information(joint))
        assert soon == pytest.approx(sum(likeliest.values()))


def test_a_liar_who_has_lied_is_honest_and_one_who_may_lie_tells_less():
    chances = np.arange(1.0, len(HIDDEN) + 1)
    chances /= chances.sum()
    spent = against_liar(LEXICON, SECRETS, GUESSES, chances, 0 * chances)
    for guess, bits in zip(WORDS, spent.bits, strict=True):
        joint = {(word, score(guess, word)): p for word, p in zip(HIDDEN, chances, strict=True)}
        assert bits == pytest.approx(information(joint))
    unspent = against_liar(LEXICON, SECRETS, GUESSES, chances, chances / 2)
    cannot_win = ~np.isin(GUESSES, SECRETS)
    assert unspent.bits[cannot_win] == pytest.approx(spent.bits[cannot_win] / 2)


def test_the_estimate_is_the_mean_of_its_formula_over_all_secrets():
    boards = [GUESSES[:14], GUESSES[20:25], GUESSES[40:42]]
    found = estimate.estimates([estimate.outlook(LEXICON, board, GUESSES) for board in boards])
    for guess in (0, 21, 41, 70):
        left = []
        for board in boards:
            marks = [score(WORDS[guess], WORDS[secret]) for secret in board]
            left.append([0 if is_win(each) else marks.count(each) for each in marks])
        costs = []
        for outcome in product(*left):
            sizes = [size for size in outcome if size]
            wasted = estimate.SPREAD * (1 - 1 / sqrt(prod(sizes)))
            wasted += estimate.STUCK * prod(1 - 1 / size for size in sizes)
            costs.append(1 + len(sizes) + wasted)
        assert found[guess] == pytest.approx(np.mean(costs))


def test_too_many_guesses_are_cut_to_the_evenest_and_the_likeliest(monkeypatch):
    monkeypatch.setattr(tables, "FEWEST", 8)
    assert tables.promising(LEXICON, SECRETS, GUESSES) is GUESSES
    kept = tables.promising(LEXICON, SECRETS, GUESSES, budget=1)
    assert 8 <= len(kept) <= 10
    assert np.argmin(group_sizes(LEXICON, SECRETS, GUESSES).worth) in kept
    chances = np.where(SECRETS[-1] == SECRETS, 20.0, 1.0)
    assert SECRETS[-1] in tables.promising(LEXICON, SECRETS, GUESSES, 1, chances / chances.sum())
