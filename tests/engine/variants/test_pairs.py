from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from wordwit.advice.replies import Lexicon
from wordwit.engine.lookahead import NO_LIMIT
from wordwit.engine.variants.pairs import Rollout
from wordwit.games.tiles.scoring import score

ILLS = ["bills", "fills", "hills", "mills", "pills"]
IGHT = ["fight", "light", "might", "night", "sight"]
WORDS = [*ILLS, *IGHT, "bumph", "flunk", "crazy"]


def rollout(first, second, pool=WORDS):
    def numbers(words):
        return np.array(sorted(map(WORDS.index, words)), np.int32)

    return Rollout(Lexicon(WORDS), numbers(first), numbers(second), numbers(pool))


def branches(pairs, guess):
    """A game is the secrets that are still to be found, with None for a board that is won."""
    groups = defaultdict(list)
    for pair in pairs:
        replies = tuple(secret and score(guess, secret) for secret in pair)
        groups[replies].append(tuple(None if secret == guess else secret for secret in pair))
    return [frozenset(group) for group in groups.values()]


@cache
def least_total(pairs):
    if pairs == {(None, None)}:
        return 0
    useful = [guess for guess in WORDS if branches(pairs, guess) != [pairs]]
    return min(total_after(pairs, guess) for guess in useful)


def total_after(pairs, guess):
    return len(pairs) + sum(map(least_total, branches(pairs, guess)))


@pytest.mark.parametrize("twins", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_rollout_never_beats_the_best_play_and_finds_it_on_small_boards(seed, twins):
    dice = Random(seed)
    first = dice.sample(ILLS, 4)
    second = first if twins else dice.sample(IGHT, 3)
    pairs = frozenset(pair for pair in product(first, second) if pair[0] != pair[1])
    means = []
    for number, guess in enumerate(WORDS):
        mean, risk = rollout(first, second).cost(number, NO_LIMIT)
        assert mean > total_after(pairs, guess) / len(pairs) - 1e-9
        assert risk == 0
        means.append(mean)
    assert min(means) == pytest.approx(least_total(pairs) / len(pairs))


def test_twin_boards_never_hold_the_same_secret():
    assert rollout(ILLS[:2], ILLS[:2]).cost(WORDS.index("bills"), 2) == (2, 0)


def test_the_risk_is_the_share_of_games_that_run_out_of_tries():
    both = rollout(["bills", "fills"], ["fight", "night"])
    assert both.cost(WORDS.index("flunk"), 3) == (3, 0)
    assert both.cost(WORDS.index("flunk"), 2) == (3, 1)
    # Half the time bills wins, and fight or night is then a toss-up.
    assert both.cost(WORDS.index("bills"), 2) == (2.75, 0.75)


def test_a_pool_that_splits_nothing_is_passed_over():
    mean, _ = rollout(ILLS, IGHT, pool=["crazy"]).cost(WORDS.index("crazy"), NO_LIMIT)
    assert 3 < mean <= 1 + 3 + 3
