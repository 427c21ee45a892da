from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from wordwit.advice.appraisal import Appraisal
from wordwit.advice.evaluation import evaluate
from wordwit.advice.lookahead import Lookahead
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Odds, Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.engine.lookahead import TALL, weigh
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, is_win, split

ENGLISH = load_dictionary()
FAMILIAR = Puzzle(ENGLISH, vocabulary="familiar")


def rows_of(text):
    return [Row(*row.split(":")) for row in text.split()]


def brute_force(weights, guesses, rule, limit):
    """For each opener, the least risk and then the least mean, by trying everything."""
    total = sum(weights.values())

    def after(guess, words, rows):
        risk, mean = 0, sum(weights[word] for word in words)
        for marks, group in split(guess, words, "standard").items():
            if not is_win(marks):
                row = Row(guess, marks) if rule in ("hard", "ultra") else None
                lost, more = best(tuple(group), (*rows, row))
                risk += sum(weights[word] for word in group) if len(rows) + 1 == limit else lost
                mean += more
        return risk, mean

    @cache
    def best(words, rows):
        return min(
            after(guess, words, rows)
            for guess in (words if rule == "answers" or len(words) == 1 else guesses)
            if guess in words or len(split(guess, words, "standard")) > 1
            if None in rows or not rule_objections(guess, rows, rule, "standard")
        )

    openers = weights if rule == "answers" else guesses
    return {guess: tuple(x / total for x in after(guess, tuple(weights), ())) for guess in openers}


@pytest.mark.parametrize("rule", ["any", "hard", "ultra", "answers"])
@pytest.mark.parametrize("seed", range(12))
def test_a_small_position_is_solved_as_brute_force_solves_it(seed, rule):
    dice = Random(seed)
    secrets = {dice.choice("ab") + dice.choice("bcdefgh") + dice.choice("aab") for _ in range(11)}
    words = Dictionary.of(secrets, ("".join(dice.choices("abcdefgh", k=3)) for _ in range(8)))
    weights = {word: dice.choice([1, 2, 30]) if seed % 2 else 1 for word in words.answers}
    tries = 1 + seed // 2 % 4
    puzzle = Puzzle(words, Mode.named(rule=rule, tries=tries), odds=Odds(tuple(weights.items())))
    expected = brute_force(weights, words.guesses, rule, tries)

    best = Appraisal(Position.of(puzzle)).best_value()
    assert best.proven
    assert (best.risk, best.mean) == pytest.approx(min(expected.values()))
    assert expected[best.guess] == pytest.approx(min(expected.values()))
    appraisal = Appraisal(Position.of(puzzle))
    for guess in expected:
        value = appraisal.value(guess)
        assert (value.risk, value.mean) == pytest.approx(expected[guess])
    ranked = [expected[each.guess] for each in Appraisal(Position.of(puzzle)).ranking(3)]
    assert ranked == sorted(expected.values())[: len(ranked)]


@pytest.mark.parametrize(("vocabulary", "lost"), [("all", [1, 2]), ("familiar", [2, 2])])
def test_losses_come_first_under_the_hard_rule(vocabulary, lost):
    puzzle = Puzzle(ENGLISH, Mode.named(rule="hard", tries=4), vocabulary)
    position = Position.of(puzzle, rows_of("flash:BBGGG"))
    risks = [Appraisal(position).value(word).risk for word in ("trash", "stash")]
    assert [risk * len(position.secrets) for risk in risks] == pytest.approx(lost)
    assert suggest(puzzle, Plan(hedge=False), position.rows).guess == "trash"


@pytest.mark.parametrize("tries", [1, 2, 6])
def test_a_word_is_worth_the_same_whether_or_not_it_is_listed(tries):
    secrets, mode = ["bills", "fills", "hills", "mills", "pills"], Mode.named(tries=tries)
    odds = Odds(tuple(zip(secrets, range(1, 6), strict=True)))
    listed, unlisted = (
        Appraisal(Position.of(Puzzle(Dictionary.of(secrets, more), mode, odds=odds))).value("bough")
        for more in (["bough"], [])
    )
    assert unlisted[1:3] == pytest.approx(listed[1:3])


@pytest.mark.parametrize("strategy", ["optimal", "probe"])
def test_the_likelier_of_two_words_is_played(strategy):
    words = Dictionary.of(["shade", "shame"])
    for odds in (Odds((("shade", 1), ("shame", 5000))), Odds(past=frozenset(["shade"]))):
        found = suggest(Puzzle(words, odds=odds), Plan(strategy))
        assert (found.guess, found.proven, found.candidates) == ("shame", True, ["shade", "shame"])


def test_a_past_saves_guesses_and_loses_no_repeat():
    words = Dictionary.of(ENGLISH.answers[::8])
    past = frozenset(Random(0).sample(words.answers, 230))
    fresh = sorted(set(words.answers) - past)
    knowing, plain = Puzzle(words, odds=Odds(past=past)), Puzzle(words)
    games = evaluate(knowing, Plan())
    assert games.lost == 0
    assert sum(len(games.results[word]) for word in fresh) < evaluate(plain, Plan(), fresh).total


def test_a_huge_position_is_judged_on_a_sample_that_keeps_the_heavy_words(monkeypatch):
    monkeypatch.setattr("wordwit.advice.lookahead.MOST_CELLS", 20 * 103)
    words = Dictionary.of(ENGLISH.answers[::25])
    weights = tuple((word, 1000 if word == words.answers[50] else 1) for word in words.answers)
    position = Position.of(Puzzle(words, odds=Odds(weights)))
    assert len(Lookahead.for_winning(position).secrets) < 20
    assert Appraisal(position).best_value().guess == words.answers[50]


def test_both_ways_to_weigh_agree():
    random = np.random.default_rng(0)
    table, weights = random.integers(243, size=(TALL + 1, 50), dtype=np.uint8), np.ones(TALL + 1)
    for count in (TALL, TALL + 1):
        winnable, groups = weigh(table, np.arange(count, dtype=np.int32), weights)
        assert list(winnable) == list(groups) == [len(set(each)) for each in table[:count].T]


def test_the_best_guesses_are_the_best():
    position = Position.of(FAMILIAR, rows_of("trace:BYBBY lined:BBBGB"))
    appraisal = Appraisal(position)
    means = sorted(appraisal.value(word).mean for word in position.index.words(position.nameable))
    found = suggest(FAMILIAR, Plan(hedge=False, top=8), position.rows)
    assert ([each.score for each in found.ranking], found.reason) == (means[:8], None)


@pytest.mark.parametrize("strategy", ["optimal", "probe", "cover", "entropy", "minimax"])
@pytest.mark.parametrize(
    "rows",
    ["crane:BBGBG moist:YBBYB", "trace:BYBBY rinds:YGBBB favel:GBBGB", "trace:BYBBB sound:GBBBB"],
)
def test_no_filler_follows_the_possible_words(strategy, rows):
    found = suggest(FAMILIAR, Plan(strategy), rows_of(rows))
    assert {each.guess for each in found.ranking[1:]} <= set(found.candidates)


def test_a_first_guess_with_a_worse_score_has_a_reason():
    found = suggest(FAMILIAR, Plan(), rows_of("trace:BYBBY rinds:YGBBB favel:GBBGB"))
    assert ([each.score for each in found.ranking], found.reason) == ([2, 1.5, 1.5], "unlisted")
    odds = Odds((("bills", 30), *((letter + "ills", 1) for letter in "fhmpw")))
    words = Dictionary.of([word for word, _ in odds.weights], ["fumph"])
    found = suggest(Puzzle(words, Mode.named(tries=2), odds=odds), Plan())
    assert (found.guess, found.ranking[1].guess, found.reason) == ("fumph", "bills", "safer")


@pytest.mark.parametrize(
    ("mode", "strategy"),
    [
        *(({}, strategy) for strategy in ("optimal", "probe", "cover")),
        ({"rule": "hard"}, "probe"),
        ({"lies": 1}, "optimal"),
        ({"lies": "every-row"}, "optimal"),
        ({"boards": 4}, "optimal"),
        ({"variant": "absurd"}, "probe"),
    ],
    ids=str,
)
def test_an_unfamiliar_word_is_played_only_as_an_answer_that_may_win(mode, strategy):
    puzzle = Puzzle(ENGLISH, Mode.named(**mode), "familiar")
    games = evaluate(puzzle, Plan(strategy), sample=4).results
    assert {word for guesses in games.values() for word in guesses[:2]} <= set(ENGLISH.familiar)
    played = {word for guesses in games.values() for word in guesses}
    assert played <= {*ENGLISH.familiar, *ENGLISH.answers}


def test_an_obscure_word_waits_until_nothing_likelier_is_left():
    obscure = sorted(set(ENGLISH.guesses) - {*ENGLISH.familiar, *ENGLISH.everyday})
    for secret, guesses in evaluate(FAMILIAR, Plan(), obscure, sample=8).results.items():
        position = Position.of(FAMILIAR)
        for guess in guesses:
            if guess not in ENGLISH.familiar:
                assert position.chances[position.candidates.index(guess)] == position.chances.max()
            position = position.after(Row(guess, *split(guess, [secret], "standard")))


@pytest.mark.parametrize("strategy", ["optimal", "probe"])
@pytest.mark.parametrize("answers", [("argot", "artsy"), ("argot", "artsy", "shrew")])
def test_a_familiar_secret_goes_before_a_rare_one_that_is_as_good(strategy, answers):
    words = replace(ENGLISH, answers=answers)
    assert suggest(Puzzle(words), Plan(strategy)).guess == "argot"
    assert suggest(Puzzle(words, vocabulary="familiar"), Plan(strategy)).guess == "artsy"


@pytest.mark.parametrize("strategy", ["optimal", "probe", "entropy", "minimax"])
def test_the_last_try_names_no_obscure_word_while_a_likelier_is_left(strategy):
    puzzle = Puzzle(ENGLISH, Mode.named(tries=4), "familiar")
    found = suggest(puzzle, Plan(strategy), rows_of("trace:BBBBB sling:BBGGB whiny:BBGGB"))
    assert {"djinn", "poind"} <= set(found.candidates)
    assert [each.guess for each in found.ranking] == ["djinn"]


@pytest.mark.parametrize("count", [60, 300])
def test_looking_ahead_stops_branching_where_games_are_very_long(count):
    """Each guess rules out only itself, so two choices at every turn would never end."""
    words = [f"{chr(0x4E00 + number)}字" for number in range(count)]
    start = Position.of(Puzzle(Dictionary.of(words, words)))
    cost = Lookahead.for_winning(start).cost(0, tries=0)
    assert cost == pytest.approx(((count + 1) / 2, 0))
