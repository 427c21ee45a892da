from math import log2
from random import Random

import pytest

from wordwit.advice.evaluation import evaluate
from wordwit.advice.openers import rank_openers
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.strategies.cover import covering_pair
from wordwit.advice.suggest import suggest
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import GAMES
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, agreeing, score, split
from wordwit.words.bundled import bundled_everyday

STRATEGIES = ["eliminate", "probe", "cover", "optimal", "entropy", "minimax"]
ENGLISH = load_dictionary()
FAMILY = Dictionary.of(["blame", "flame", "frame", "shame"], ["shelf"])


def won_in_four(evaluation):
    return sum(games for guesses, games in evaluation.histogram.items() if guesses <= 4)


def brute_force_eliminate(words, scoring):
    def eliminated(guess, secret):
        left = agreeing(words, [Row(guess, score(guess, secret, scoring))], scoring)
        return len(words) - len(left)

    sums = {m: sum(eliminated(m, s) for s in words if s != m) for m in words}
    return sorted(sums.items(), key=lambda item: (-item[1], item[0]))


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("seed", range(8))
def test_eliminate_is_its_definition(seed, scoring):
    dice = Random(seed)
    words = {"".join(dice.choices("abcde", k=2 + seed % 4)) for _ in range(25)}
    puzzle = Puzzle(Dictionary.of(words), Mode.named(scoring=scoring))
    expected = brute_force_eliminate(words, scoring)
    assert suggest(puzzle, Plan("eliminate")).ranking == expected[:5]
    assert suggest(puzzle, Plan("probe")).best_candidate == expected[0][0]


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("seed", range(4))
def test_the_baselines_are_their_definitions(seed, scoring):
    dice = Random(seed)
    words = ["".join(dice.choices("abcdef", k=3 + seed % 2)) for _ in range(40)]
    puzzle = Puzzle(Dictionary.of(words[:20], words), Mode.named(scoring=scoring))
    answers = puzzle.dictionary.answers
    sizes = {word: list(map(len, split(word, answers, scoring).values())) for word in words}
    shares = {word: [size / len(answers) for size in each] for word, each in sizes.items()}
    bits = {word: round(-sum(p * log2(p) for p in each), 9) for word, each in shares.items()}
    largest = {word: max(each) for word, each in sizes.items()}
    for name, scores, sign in (("entropy", bits, -1), ("minimax", largest, 1)):
        order = sorted(scores, key=lambda word: (sign * scores[word], word not in answers, word))
        ranking = suggest(puzzle, Plan(name, top=12)).ranking
        assert ranking == [(word, pytest.approx(scores[word])) for word in order[:12]]
        (fixed,) = suggest(puzzle, Plan(name, (order[-1],))).ranking
        assert fixed == (order[-1], pytest.approx(scores[order[-1]]))


@pytest.mark.parametrize(
    ("plan", "opener", "total", "lost"),
    [
        (Plan("eliminate"), "raise", 8391, 14),
        (Plan("probe", ("salet",)), "salet", 7929, 0),
        (Plan("optimal", ("salet",)), "salet", 7920, 0),
        (Plan("entropy"), "soare", 8020, 0),
        (Plan("minimax"), "arise", 8272, 0),
    ],
    ids=STRATEGIES[:2] + STRATEGIES[3:],
)
def test_classic_totals(classic, plan, opener, total, lost):
    result = evaluate(Puzzle(classic.dictionary), plan)
    assert (result.opener, result.games, result.total, result.lost) == (opener, 2315, total, lost)


def test_the_computed_pair_wins_97_percent_by_the_fourth_guess(classic):
    puzzle = Puzzle(classic.dictionary)
    assert covering_pair(puzzle) == ("parse", "clint")
    result = evaluate(puzzle, Plan("cover"))
    assert (won_in_four(result) >= 0.97 * 2315, result.lost) == (True, 0)


def test_query_mango(classic):
    puzzle, plan = Puzzle(classic.dictionary), Plan("cover", ("query", "mango"))
    rows = [Row("query", "BBYBB"), Row("mango", "YYBBB")]
    assert suggest(puzzle, plan, rows[:1]).guess == "mango"
    seven = ["amaze", "amble", "ample", "blame", "email", "flame", "shame"]
    assert suggest(puzzle, plan, rows).candidates == seven
    assert round(won_in_four(evaluate(puzzle, plan)) / 2315, 2) == 0.81


@pytest.mark.parametrize("strategy", ["probe", "optimal", "entropy", "minimax"])
def test_a_probe_need_not_be_able_to_win_unless_it_is_the_last_try(strategy):
    family = Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph"])
    assert suggest(Puzzle(family, Mode.named(tries=2)), Plan(strategy)).guess == "bumph"
    assert suggest(Puzzle(family, Mode.named(tries=1)), Plan(strategy)).guess in family.answers


def test_optimal_puts_winning_in_time_before_the_mean():
    three = Dictionary.of(["bills", "fills", "hills"], ["bumph"])
    assert suggest(Puzzle(three), Plan()).guess in three.answers
    assert suggest(Puzzle(three, Mode.named(tries=2)), Plan()).guess == "bumph"


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    ("rule", "scoring"),
    [("hard", "standard"), ("hard", "simple"), ("ultra", "standard"), ("answers", "simple")],
)
def test_every_strategy_obeys_the_rule(strategy, rule, scoring):
    dictionary = Dictionary.of(ENGLISH.answers[::12], ENGLISH.guesses[::12])
    puzzle = Puzzle(dictionary, Mode.named(scoring=scoring, rule=rule))
    for secret in dictionary.answers[::60]:
        rows = []
        while not (rows and rows[-1].won):
            guess = suggest(puzzle, Plan(strategy), rows).guess
            assert not rule_objections(guess, rows, rule, scoring)
            assert rule != "answers" or guess in dictionary.answers
            rows.append(Row(guess, score(guess, secret, scoring)))
        assert len(rows) <= 6


def test_an_opener_that_the_rule_forbids_is_skipped():
    plan, rows = Plan("probe", ("crane", "moist", "shape")), [Row("crane", "BBGBG")]
    assert suggest(Puzzle(ENGLISH), plan, rows).guess == "moist"
    assert suggest(Puzzle(ENGLISH, Mode.named(rule="hard")), plan, rows).guess == "shape"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_secret_among_the_guesses_is_found_by_widening(strategy):
    puzzle, rows = Puzzle(FAMILY), [Row("shame", score("shame", "shelf"))]
    suggestion = suggest(puzzle, Plan(strategy), rows)
    assert (suggestion.widened, suggestion.guess, suggestion.remaining) == (True, "shelf", 1)


def test_guano(classic):
    result = evaluate(Puzzle(classic.dictionary), Plan(openers=("salet",)), ["guano", "zzzzz"])
    assert (result.games, result.lost, result.unknown) == (1, 0, 1)


def test_a_refused_word_is_never_offered_again():
    first = suggest(Puzzle(FAMILY), Plan()).guess
    again = suggest(Puzzle(FAMILY), Plan(), refused=[first])
    assert first not in [*again.candidates, *(ranked.guess for ranked in again.ranking)]


@pytest.mark.parametrize("lang", ["en", "ru", "bg"])
def test_everyday_words_outside_the_answers_are_won_in_time(lang):
    puzzle = Puzzle(load_dictionary(lang=lang))
    result = evaluate(puzzle, Plan(), bundled_everyday(lang, 5), sample=4)
    assert (result.games, result.lost) == (4, 0)


def test_the_hedge_spends_a_spare_try_on_unexpected_words():
    secrets = [word for word in bundled_everyday("en", 5) if word.endswith("ed")][:12]
    hedged, plain = (evaluate(Puzzle(ENGLISH), Plan(hedge=each), secrets) for each in (True, False))
    assert hedged.lost == 0
    assert hedged.total < plain.total


def test_without_the_hedge_only_the_answers_count():
    rows = [Row("trace", "BYBBY"), Row("rinds", "YGBBB"), Row("favel", "GBBGB")]
    hedged, plain = (suggest(Puzzle(ENGLISH), Plan(hedge=on), rows) for on in (True, False))
    assert hedged.candidates == plain.candidates == ["fiber", "fixer"]
    assert (plain.guess, plain.proven, plain.ranking[0].score) == ("fiber", True, 1.5)
    assert (hedged.guess in hedged.candidates, hedged.reason) == (False, "unlisted")


@pytest.mark.parametrize("size", [1, 2, 3])
def test_an_openings_score_is_its_mean(size):
    puzzle = Puzzle(Dictionary.of(ENGLISH.answers[::40]))
    ranking = rank_openers(puzzle, size, "probe")
    scores = [result.mean for _, result in ranking]
    assert scores == sorted(scores)
    assert {len(set(words)) for words, _ in ranking} == {size}
    assert scores[0] == evaluate(puzzle, Plan("probe", ranking[0][0])).mean


def test_nerdle_is_covered_by_equations_with_two_operators():
    pair = covering_pair(
        Puzzle(Dictionary.of(load_dictionary("nerdle").answers[::20], rules=GAMES["nerdle"]))
    )
    assert [len(set(equation) & set("+-*/")) for equation in pair] == [2, 2]
    assert len(set("".join(pair)) & set("0123456789")) >= 9
