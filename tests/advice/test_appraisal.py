import gc
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from wordwit.advice.appraisal import Appraisal, appraise
from wordwit.advice.evaluation import evaluate
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Goal, Odds, Plan, Puzzle
from wordwit.advice.results import AtBest
from wordwit.advice.search import Table
from wordwit.advice.suggest import suggest
from wordwit.advice.what_if import what_if
from wordwit.errors import BadInput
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

    best = Appraisal(Position.of(puzzle)).best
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
    assert Appraisal(position).best.risk == min(risks)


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


def test_a_table_that_is_too_large_keeps_the_probes_that_split_best(monkeypatch):
    position = Position.of(Puzzle(Dictionary.of(ENGLISH.answers[::40], ENGLISH.guesses[::10])))
    whole = Appraisal(position).best
    monkeypatch.setattr("wordwit.advice.scope.LARGEST_TABLE", 64 * 100)
    narrowed = Appraisal(position).best
    assert (narrowed.mean, whole.proven, narrowed.proven) == (whole.mean, True, False)


def test_where_no_table_can_be_held_a_move_is_valued_by_its_replies(monkeypatch):
    puzzle = Puzzle(Dictionary.of(ENGLISH.answers[::40]))
    exact = Appraisal(Position.of(puzzle)).value("crane")
    monkeypatch.setattr("wordwit.advice.scope.LARGEST_TABLE", 64 * 63)
    appraisal = Appraisal(Position.of(puzzle))
    assert appraisal.value("crane").mean == pytest.approx(exact.mean)
    found = suggest(puzzle, Plan())
    assert (found.guess, found.measure) == (appraisal.best.guess, "groups")


def test_a_long_ranking_ends_in_bounds(monkeypatch):
    monkeypatch.setattr("wordwit.advice.appraisal.LONG_RANKING_WORK", 10**6)
    position = Position.of(FAMILIAR, rows_of("crane:BBGBG"))
    scores = Appraisal(position).scores(20_000)
    bounds = [each for each in scores if isinstance(each, AtBest)]
    assert len({each.guess for each in scores}) == len(scores) > 3000
    assert scores[-len(bounds) :] == bounds
    assert not any(isinstance(each, AtBest) for each in scores[:5])
    assert 2 <= bounds[0].score <= Appraisal(position).value(bounds[0].guess).mean


def test_no_answer_is_lost_for_the_sake_of_rarer_words():
    odds = Odds((("match", 10**6), ("watch", 10**5), ("batch", 1)))
    puzzle = Puzzle(ENGLISH, Mode.named(tries=4), "familiar", odds)
    position = Position.of(puzzle, rows_of("catch:BGGGG"))
    assert Appraisal(position, hedge=True).loses_a_possibility
    assert appraise(position, hedge=True).best.risk == 0


def test_each_goal_has_its_own_move():
    odds = Odds((("bills", 30), *((letter + "ills", 1) for letter in "fhmp")))
    puzzle = Puzzle(Dictionary.of([word for word, _ in odds.weights], ["fumph"]), odds=odds)
    goals = ("mean", "worst", "within:1", "within:2")
    found = [suggest(puzzle, Plan(goal=Goal.parse(goal))) for goal in goals]
    assert [each.guess for each in found] == ["bills", "fumph", "bills", "fumph"]
    assert (found[1].reason, found[2].measure) == ("sooner", "chance")
    assert [each.ranking[0].score for each in found[2:]] == pytest.approx([30 / 34, 1])


def test_a_goal_is_refused_where_it_could_have_no_effect():
    with pytest.raises(BadInput):
        Plan("probe", goal=Goal("worst"))
    with pytest.raises(BadInput):
        suggest(Puzzle(ENGLISH, Mode.named(boards=2)), Plan(goal=Goal("worst")))


def test_rarer_words_follow_the_likely_ones_with_their_chances():
    rows = rows_of("trace:BYBBY rinds:YGBBB favel:GBBGB")
    chances = suggest(FAMILIAR, Plan(), rows).chances
    assert list(chances)[:2] == ["fiber", "fixer"]
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert (sum(chances.values()), 0 < chances["fifer"] < 0.03) == (pytest.approx(1), True)
    assert suggest(FAMILIAR, Plan(hedge=False), rows).chances == {"fiber": 0.5, "fixer": 0.5}


@pytest.mark.parametrize(("strategy", "score"), [("optimal", 2.5), ("probe", 2), ("minimax", 3)])
def test_a_guess_of_ones_own_is_valued_beside_the_best(strategy, score):
    words = Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph"])
    puzzle = Puzzle(words, Mode.named(tries=2))
    plan = Plan(strategy, hedge=False, top=1)
    advice = suggest(puzzle, plan)
    assert what_if("Fills", advice, puzzle, plan) == ("fills", score, 2, 3, 0.25, 0.5)
    hard = Puzzle(words, Mode.named(rule="hard"))
    with pytest.raises(BadInput, match="changes-green"):
        what_if("bumph", advice, hard, plan, rows_of("wills:BGGGG"))


def test_the_best_guesses_are_the_best():
    puzzle = Puzzle(Dictionary.of(ENGLISH.answers[::20], ENGLISH.guesses[::200]))
    position = Position.of(puzzle, rows_of("trace:BBBBB"))
    appraisal = Appraisal(position)
    means = sorted(appraisal.value(word).mean for word in position.index.words(position.nameable))
    found = suggest(puzzle, Plan(top=8), position.rows)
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
    assert [each.guess for each in found.ranking[1:]] == found.candidates == ["fiber", "fixer"]
    assert (found.guess in found.candidates, found.reason) == (False, "unlisted")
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


def test_an_obscure_word_waits_until_nothing_likelier_is_left(monkeypatch):
    monkeypatch.setattr("wordwit.advice.appraisal.MOVE_WORK", 10**7)
    obscure = sorted(set(ENGLISH.guesses) - {*ENGLISH.familiar, *ENGLISH.everyday})
    for secret, guesses in evaluate(FAMILIAR, Plan(), obscure, sample=4).results.items():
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


@pytest.mark.parametrize("rule", ["any", "hard"])
def test_a_table_goes_with_its_search_and_waits_for_no_collector(rule):
    def tables():
        return sum(isinstance(each, Table) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = tables()
        suggest(Puzzle(ENGLISH, Mode.named(rule=rule)), Plan(), [Row("crane", "BBGBG")])
        assert tables() == before
    finally:
        gc.enable()
