"""The search against an exhaustive one that has no bounds and shares none of its code."""

import random
import subprocess
import sys
import threading
from collections import Counter
from functools import cache
from itertools import product
from math import inf

import numpy as np
import pytest

from wordwit.advice.replies import Lexicon
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.scoring import is_win, score, split
from wordwit.proof.exact import WORK_PER_SECOND, Leaders, Result, Search, Survey, hinted
from wordwit.proof.kernels.state import ANY_WIN, ESTIMATE, EVERY_GUESS, NEVER, NO_GUESS

RULES = ("any", "hard", "ultra", "answers")


def keeps_hints(word, guess, marks, scoring):
    shown = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "B")
    if scoring == "simple":
        shown = Counter(set(shown))
    greens = all(a == b for a, b, mark in zip(word, guess, marks, strict=True) if mark == "G")
    return greens and shown <= Counter(word)


def exhaustive(rule, scoring):
    """The total after a guess, as a function of (guess, secrets, legal guesses, tries)."""

    @cache
    def still_legal(legal, guess, marks):
        if rule == "hard":
            return tuple(word for word in legal if keeps_hints(word, guess, marks, scoring))
        return tuple(w for w in legal if rule == "any" or score(guess, w, scoring) == marks)

    @cache
    def groups_of(guess, secrets):
        return {marks: tuple(group) for marks, group in split(guess, secrets, scoring).items()}

    @cache
    def best(secrets, legal, tries):
        if tries == 0:
            return inf
        useful = [g for g in legal if g in secrets or len(groups_of(g, secrets)) > 1]
        return min(after(guess, secrets, legal, tries) for guess in useful)

    def after(guess, secrets, legal, tries):
        return len(secrets) + sum(
            best(group, group if rule == "answers" else still_legal(legal, guess, marks), tries - 1)
            for marks, group in groups_of(guess, secrets).items()
            if not is_win(marks)
        )

    return after


def random_lists(
    seed, secrets=(3, 22), others=(0, 12), lengths=(2, 3, 3, 4, 6, 11), letters=(7, 16)
):
    """Few letters and many near twins, so that games run long and the rules matter."""
    chance = random.Random(seed)
    length, alphabet = chance.choice(lengths), "abcdefghijklmnop"[: chance.randint(*letters)]
    count = chance.randint(*secrets)
    total = count + chance.randint(*others)
    words = ["".join(chance.choices(alphabet, k=length))]
    while len(words) < total:
        letters = list(chance.choice(words))
        for place in chance.choices(range(length), k=1 if len(words) < count else length):
            letters[0 if chance.random() < 0.3 else place] = chance.choice(alphabet)
        if "".join(letters) not in words:
            words.append("".join(letters))
    return tuple(sorted(words[:count])), tuple(sorted(words))


def search_of(secrets, guesses, scoring="standard", **options):
    numbers = {word: number for number, word in enumerate(guesses)}
    return Search(
        Lexicon(guesses, scoring == "simple"),
        np.array([numbers[word] for word in secrets], np.int32),
        np.arange(len(guesses), dtype=np.int32),
        **options,
    )


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(14))
def test_agrees_with_exhaustive_search(seed, rule, scoring):
    secrets, guesses = random_lists(seed)
    after = exhaustive(rule, scoring)
    search = search_of(secrets, guesses, scoring, rule=rule)  # one memo serves every limit
    for tries in (4, 0, 1, 3, 2, 5):
        totals = {guess: after(guess, secrets, guesses, tries or 99) for guess in guesses}
        least = min(totals.values())
        found = search.best(tries)
        assert found.proven
        assert (found.total or inf) == totals[guesses[found.guess]] == least
        assert guesses[found.guess] in secrets or all(totals[word] > least for word in secrets)
        for number in range(0, len(guesses), 3):
            total = totals[guesses[number]]
            assert search.cost(number, tries) == (number, None if total == inf else total, True)
        assert search_of(secrets, guesses, scoring, rule=rule).is_lost(tries) == (least == inf)


@pytest.mark.parametrize(
    ("rule", "opener", "tries", "total"),
    [
        ("any", "salet", 6, 7920),
        ("any", "reast", 6, 7923),
        ("any", "crate", 6, 7926),
        ("any", "trace", 6, 7926),
        ("hard", "salet", 6, 8122),
        ("hard", "least", 6, 8127),
        ("hard", "salet", 10, 8116),
        ("ultra", "salet", 6, 8125),
        ("answers", "plate", 6, 8227),
    ],
)
def test_published_optima(classic, rule, opener, tries, total):
    words = classic.dictionary
    search = search_of(words.answers, words.guesses, rule=rule)
    assert search.cost(words.number(opener), tries) == Result(words.number(opener), total, True)


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("length", [1, 5, 11])
def test_the_compiled_table_has_the_groups_that_score_gives(length, scoring):
    chance = random.Random(length)
    words = sorted({"".join(chance.choices("abcd", k=length)) for _ in range(300)})
    root = search_of(words, words, scoring).root
    secrets = [words[number] for number in root.words]
    for column in range(0, len(words), 7):
        replies = root.grid[:, column].tolist()
        marks = [score(secrets[column], secret, scoring) for secret in secrets]
        assert len(set(zip(replies, marks, strict=True))) == len(set(replies)) == len(set(marks))
        assert root.kinds[column] == len(set(marks)) == max(replies) + 1


@pytest.fixture(scope="module")
def english():
    return load_dictionary("wordle", "en", 5)


def test_a_budget_gives_a_good_unproven_guess_and_the_same_one_every_time(english):
    words = english
    first, second = (search_of(words.answers, words.guesses) for _ in range(2))
    found = first.best(6, work=WORK_PER_SECOND // 5)
    assert not found.proven
    assert 8819 <= found.total <= 8850
    assert second.best(6, work=WORK_PER_SECOND // 5) == found
    assert first.nodes == second.nodes > 0


@pytest.mark.parametrize("rule", RULES)
def test_a_search_cut_short_does_not_spoil_the_next(rule):
    lists = random_lists(1, secrets=(300, 300), others=(300, 300), lengths=(4,))
    exact = search_of(*lists, rule=rule).best(0)
    search = search_of(*lists, rule=rule)
    cut_short = [search.best(0, work=int(1.5**power)) for power in range(15, 30)]
    assert not cut_short[0].proven
    assert all(found.total >= exact.total for found in cut_short)
    assert search.best(0)[1:] == (exact.total, True)


def test_stop_leaves_a_real_strategy(english):
    stop = threading.Event()
    search = search_of(english.answers, english.guesses, stop=stop)
    greedy = search.best(0, work=0)  # so that there is one, however soon the stop comes
    threading.Timer(0.1, stop.set).start()
    found = search.best(0)
    assert not found.proven
    assert 8818 <= found.total <= greedy.total


@pytest.mark.parametrize("rule", RULES)
def test_a_plain_family_needs_next_to_no_search(rule):
    words = [letter + "ight" for letter in "abcdefghijklmnopqrstuvwxyz"]
    search = search_of(words, words, rule=rule)
    assert search.best(0)[1:] == (351, True)
    assert search.best(25)[1:] == (None, True)
    assert search.nodes < 1000


def test_refuses_what_cannot_fit_in_memory():
    with pytest.raises(BadInput, match="too-large"):
        search_of(*random_lists(0), memory=100)


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(100, 105))
def test_a_survey_finds_the_leaders_in_order(seed, rule, jobs):
    secrets, guesses = random_lists(seed)
    after = exhaustive(rule, "standard")
    for tries, count in ((3, 1), (5, 1), (5, 4)):
        ranked = sorted(
            (after(guess, secrets, guesses, tries), guess not in secrets, number)
            for number, guess in enumerate(guesses)
        )
        leaders = Leaders(count, [guesses.index(word) for word in secrets])
        survey = Survey(search_of(secrets, guesses, rule=rule), tries, leaders, ())
        assert sorted(survey.run(jobs)) == list(range(len(guesses)))
        expected = [(number, total) for total, _, number in ranked[:count] if total < inf]
        assert list(leaders.totals.items()) == expected


@pytest.mark.parametrize("seed", range(4))
def test_narrowed_tables_lose_no_guess_that_matters(seed):
    """Only lists with many guesses are narrowed or shelved, and only with memory to spare."""
    lists = random_lists(seed, (40, 60), (500, 600), lengths=(4,), letters=(12, 16))
    roomy = search_of(*lists)
    bare = search_of(*lists, memory=roomy.table_bytes)
    rankings = []
    for search in (roomy, bare):
        survey = Survey(search, 5, Leaders(150), ())
        list(survey.run(1))
        rankings.append(list(survey.leaders.totals.items()))
    assert rankings[0] == rankings[1]
    assert any(batch.letters for batch in survey.batches)
    assert any(worker._shelves for worker in roomy._workers)


@pytest.mark.parametrize("rule", ["any", "hard"])
@pytest.mark.parametrize("seed", [1, 3])
def test_crowded_guesses_are_struck_out_only_if_they_cannot_win(seed, rule):
    """Two letters give few kinds of reply, so most groups are larger than the room."""
    secrets, guesses = random_lists(seed, (24, 30), (4, 8), lengths=(2,), letters=(8, 9))
    after = exhaustive(rule, "standard")
    least = min(after(guess, secrets, guesses, 99) for guess in guesses)
    for target in (least - 2, least, least + 1):
        search = search_of(secrets, guesses, rule=rule)
        found = search.new_worker(search.root).solve(NO_GUESS, 0, target, EVERY_GUESS)
        assert min(target, least) <= found.lower <= least


@pytest.mark.parametrize("length", [3, 5, 6, 8, 12])
@pytest.mark.parametrize("size", [12, 50, 130, 255, 256, 700])
def test_every_way_of_counting_finds_the_guess_with_most_groups(size, length):
    """Sets too large to search exhaustively are counted by other kernels than small ones."""
    secrets, guesses = random_lists(size, (size, size), (300, 300), (length,), letters=(14, 16))
    numbers = np.array([guesses.index(word) for word in secrets], np.int32)
    replies = Lexicon(guesses).table(numbers, np.arange(len(guesses), dtype=np.int32))
    most = max(len(set(replies[:, n])) + (word in secrets) for n, word in enumerate(guesses))
    bound = 3 * size - most
    for target in (2 * size + 1, (2 * size + bound) // 2 + 1, bound + 1, NEVER):
        search = search_of(secrets, guesses)
        found = search.new_worker(search.root).solve(NO_GUESS, 0, target, ESTIMATE)
        assert found.lower == min(bound, target)


@pytest.mark.parametrize("rule", ["any", "hard"])
def test_a_full_memo_evicts_and_only_costs_work(english, rule):
    lists, crate = (english.answers, english.guesses), english.number("crate")
    roomy = search_of(*lists, rule=rule)
    tight = search_of(*lists, rule=rule, memory=roomy.table_bytes)
    assert tight.cost(crate, 6) == roomy.cost(crate, 6)
    assert tight.root.memo.bytes < roomy.root.memo.bytes
    assert tight.nodes > roomy.nodes


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(200, 208))
def test_cores_from_other_guesses_condemn_only_those_that_lose(seed, rule, scoring):
    """One worker takes every guess in turn, at limits where some win and some do not."""
    secrets, guesses = random_lists(seed, (18, 30), (6, 14), lengths=(2, 3, 4), letters=(7, 12))
    after = exhaustive(rule, scoring)
    search = search_of(secrets, guesses, scoring, rule=rule)
    worker = search.new_worker(search.root)
    for tries in (3, 4, 5):
        for column, number in enumerate(search.root.words):
            total = after(guesses[number], secrets, guesses, tries)
            found = worker.solve(column, tries, NEVER, ANY_WIN)
            assert found.lower == NEVER if total == inf else total <= found.upper < NEVER


@pytest.mark.parametrize("scoring", ["standard", "simple"])
def test_hinted_tables_and_kept_studies_change_no_total(scoring, monkeypatch):
    """The survey asks for a little more at each visit; `cost` has the whole target at once."""
    monkeypatch.setattr(hinted, "FEWEST_GUESSES", 20)
    lists = random_lists(7, (150, 150), (150, 150), lengths=(4,), letters=(9, 9))
    search, plain = (search_of(*lists, scoring, rule="hard") for _ in range(2))
    survey = Survey(search, 8, Leaders(40), ())
    list(survey.run(1))
    totals = sorted((plain.cost(number, 8).total or inf, number) for number in range(300))
    assert [(total, number) for number, total in survey.leaders.totals.items()] == totals[:40]
    assert len(search.root.hinted) > 50
    assert plain.root.hinted is None


def test_the_signature_of_the_search(english):
    """A change that is meant only to be faster or tidier must leave this count alone."""
    search = search_of(english.answers, english.guesses)
    assert search.cost(english.number("trace"), 6).total == 8819
    assert search.nodes == 45243


@pytest.mark.parametrize("rule", RULES)
def test_a_huge_alphabet_and_a_very_long_game(rule):
    """Every guess rules out only itself, and the stacks have to grow many times."""
    words = tuple(f"{chr(0x4E00 + number)}字" for number in range(300))
    search = search_of(words, words, rule=rule)
    assert search.new_worker(search.root).solve(0, 0, NEVER, 1).upper == sum(range(301))
    assert search_of(words[:9], words[:9], rule=rule).best(8)[1:] == (None, True)


def test_runs_from_the_compile_cache_in_a_new_process():
    """Cached recursive kernels have failed to link on their second run."""
    assert search_of(*random_lists(0)).best(0).proven
    command = [sys.executable, "-m", "wordwit", "prove", "--game", "nerdle", "--length", "6"]
    assert "544" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_counts_past_a_byte_while_one_good_guess_keeps_its_block_going():
    words = ["".join(letters) for letters in product("abcdex", repeat=5)]
    groups = [
        group for marks, group in split("abcde", words, "standard").items() if marks != "G" * 5
    ]
    secrets = sorted([group[0] for group in groups] + max(groups, key=len)[1:21])
    bound = 3 * len(secrets) - len(groups)
    search = search_of(secrets, sorted([*secrets, "abcde"]))
    assert search.new_worker(search.root).solve(NO_GUESS, 0, bound + 9, ESTIMATE).lower == bound
