from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwit.advice.hangman import fewest_misses
from wordwit.advice.hangman.fewest_misses import LOSS, RARER_LOSS, best_letter
from wordwit.games.hangman.rules import split
from wordwit.watch import Stopped, Watch, watching
from wordwit.words.bundled import bundled_answers

FAMILY = [word for word in bundled_answers("en", 4) if word[1] == "a"]


def assert_exact(weights, tries):
    most = max(weights.values())
    prices = {word: LOSS if weight == most else RARER_LOSS for word, weight in weights.items()}

    @cache
    def least_cost(words, tries):
        if tries == 0:
            return sum(weights[word] * prices[word] for word in words)
        letters = [letter for letter in set("".join(words)) if len(split(words, letter)) > 1]
        return min((cost_with(letter, words, tries) for letter in letters), default=0)

    def cost_with(letter, words, tries):
        groups = split(words, letter)
        rest = (least_cost(tuple(group), tries - (not opened)) for opened, group in groups.items())
        return sum(rest) + sum(weights[word] for word in groups.get((), ()))

    result, words, limit = best_letter(weights, tries), tuple(weights), tries or 99
    assert result.proven
    assert result.cost == least_cost(words, limit) == cost_with(result.letter, words, limit)


@pytest.fixture(autouse=True, scope="module")
def ample_work():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fewest_misses, "LEAST_WORK", fewest_misses.MOST_WORK)
        yield


WORDS, WEIGHTS = st.text("abcdefgh", min_size=3, max_size=3), st.sampled_from([1, 40, 1000])


@given(st.dictionaries(WORDS, WEIGHTS, min_size=2, max_size=30), st.integers(0, 4))
def test_small_sets_agree_with_brute_force(weights, tries):
    assert_exact(weights, tries)


@pytest.mark.parametrize("seed", range(8))
def test_real_families_agree_with_brute_force(seed):
    dice = Random(seed)
    words = dice.sample(FAMILY, 18)
    assert_exact({word: dice.choice([1, 40][: 1 + seed % 2]) for word in words}, seed // 2 + 1)


def test_words_may_be_longer_than_a_machine_word():
    assert_exact({f"{'x' * 70}{end}": 1 for end in ("ab", "ba", "ac", "cd")}, tries=1)


@pytest.mark.parametrize("limits", [{"MOST_WORK": 10}, {"MOST_WORDS": 9, "FEWEST_WORDS": 9}])
def test_a_search_that_is_cut_short_claims_no_proof(monkeypatch, limits):
    weights = dict.fromkeys(FAMILY[:20], 1)
    assert best_letter(weights, 6).proven
    for name, limit in limits.items():
        monkeypatch.setattr(fewest_misses, name, limit)
    assert not best_letter(weights, 6).proven


def test_a_game_of_very_many_misses_is_not_followed_to_its_end():
    assert not best_letter({chr(0x4E00 + number): 1 for number in range(600)}, tries=0).proven


def test_a_search_can_be_stopped():
    watcher = Watch()
    watcher.stop.set()
    with pytest.raises(Stopped), watching(watcher):
        best_letter(dict.fromkeys(FAMILY, 1), 6)
