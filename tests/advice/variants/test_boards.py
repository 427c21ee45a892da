from collections import defaultdict
from dataclasses import replace
from itertools import product
from weakref import WeakSet

import pytest

from wordwit.advice.evaluation import evaluate
from wordwit.advice.moves import situation_of
from wordwit.advice.puzzle import Odds, Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.advice.variants.boards import Boards
from wordwit.errors import BadInput, Contradiction
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.scoring import Row, agreeing, score
from wordwit.games.tiles.slips import corrected

WORDS = load_dictionary().answers[::8]
SMALL = Dictionary.of(WORDS)
ILLS, IGHT = ["bills", "fills", "hills", "mills"], ["fight", "light", "might", "night"]
FAMILIES = Dictionary.of([*ILLS, *IGHT], ["bumph", "flown", "crazy"])
TWO = Puzzle(FAMILIES, Mode.named(boards=2))


def rows_of(guesses, secrets):
    return [Row(guess, "/".join(score(guess, each) for each in secrets)) for guess in guesses]


@pytest.mark.parametrize("strategy", ["eliminate", "probe", "optimal"])
@pytest.mark.parametrize("boards", [2, 4, 8])
def test_each_board_keeps_its_own_candidates_until_all_are_won(boards, strategy):
    puzzle, secrets, rows = Puzzle(SMALL, Mode.named(boards=boards)), WORDS[3::30][:boards], []
    while not (suggestion := suggest(puzzle, Plan(strategy), rows)).solved:
        own_rows = on_boards(rows, boards)
        assert list(suggestion.boards) == [agreeing(WORDS, each, "standard") for each in own_rows]
        assert strategy != "eliminate" or suggestion.guess in suggestion.candidates
        assert len(rows) < puzzle.mode.limit
        rows += rows_of([suggestion.guess], secrets)
    assert suggestion.boards == tuple([secret] for secret in secrets)


def test_a_known_word_is_played_at_once_even_before_an_opener():
    rows = rows_of(["bumph"], ["bills", "light"])
    suggestion = suggest(TWO, Plan(openers=("bumph", "crazy")), rows)
    assert (suggestion.guess, suggestion.proven) == ("bills", True)
    assert not suggest(TWO, Plan()).proven


def test_a_word_that_two_boards_cannot_both_hold_is_not_proven():
    suggestion = suggest(TWO, Plan(), rows_of(["bumph"], ["bills", "bills"]))
    assert (suggestion.guess, suggestion.proven) == ("bills", False)


@pytest.mark.parametrize("likely", ["hills", "night"])
def test_the_weights_count_while_several_boards_are_open(likely):
    odds = Odds(tuple((word, 50.0 if word == likely else 1.0) for word in FAMILIES.answers))
    rows = rows_of(["crazy"], ["bills", "light"])
    assert suggest(TWO, Plan(), rows).guess != likely
    assert suggest(replace(TWO, odds=odds), Plan(), rows).guess == likely


def test_with_three_tries_left_the_chance_to_win_comes_first():
    puzzle = Puzzle(FAMILIES, Mode.named(tries=4, boards=2))
    boards = situation_of(puzzle, rows_of(["mills"], ["bills", "light"]))

    def wins(left, tries):
        """How many of these pairs of secrets can be found in time, by trying every guess."""
        if left == [()] or not tries:
            return left.count(())
        return max(wins_with(guess, left, tries) for guess in FAMILIES.guesses)

    def wins_with(guess, left, tries):
        groups = defaultdict(list)
        for secrets in left:
            marks = tuple(score(guess, word) for word in secrets)
            groups[marks].append(tuple(word for word in secrets if word != guess))
        return sum(wins(group, tries - 1) for group in groups.values())

    pairs = list(product(*boards.boards))
    risks = {guess: 1 - wins_with(guess, pairs, 3) / len(pairs) for guess in FAMILIES.guesses}
    advised = suggest(puzzle, Plan(), boards.rows).guess
    assert boards.prospect(advised).risk == pytest.approx(min(risks.values()))
    assert risks[advised] == min(risks.values())


def test_the_marks_of_a_won_board_are_ignored():
    rows = [Row("bills", "GGGGG/BGYBB"), Row("crazy", "YYYYY/BBBBB")]
    assert suggest(TWO, Plan(), rows).boards == (["bills"], ["light"])


def test_one_board_may_widen_alone():
    suggestion = suggest(TWO, Plan(), rows_of(["night"], ["crazy", "bills"]))
    assert suggestion.widened
    assert suggestion.boards == (["crazy"], ["bills", "fills", "mills"])


def test_a_refused_word_is_neither_played_nor_expected():
    first = suggest(TWO, Plan()).guess
    suggestion = suggest(TWO, Plan(), refused=[first, "bills"])
    assert suggestion.guess not in (first, "bills")
    assert "bills" not in suggestion.candidates


def test_a_contradiction_and_its_repairs_name_the_board():
    rows = [Row("bills", "BGGGG/BGYBG")]
    with pytest.raises(Contradiction) as caught:
        suggest(TWO, Plan(), rows)
    details = caught.value.details
    assert details["board"] == 2
    assert [corrected(rows, each) for each in details["repairs"]] == [[Row("bills", "BGGGG/BGYBB")]]


def test_looking_ahead_beats_probing_on_the_same_games():
    puzzle = Puzzle(SMALL, Mode.named(boards=2))
    totals = [evaluate(puzzle, Plan(name), sample=300).total for name in ("optimal", "probe")]
    assert totals[0] < totals[1]


@pytest.mark.parametrize("boards", [2, 4])
def test_with_no_try_to_spare_a_guess_must_be_able_to_win(boards):
    suggestion = suggest(Puzzle(FAMILIES, Mode.named(tries=boards, boards=boards)), Plan())
    assert suggestion.guess in suggestion.candidates


def test_games_are_seeded_and_lost_ones_are_played_on():
    puzzle = Puzzle(FAMILIES, Mode.named(tries=3, boards=2))
    result = evaluate(puzzle, Plan())
    assert result.games == 1000
    assert 0 < result.lost == sum(games for n, games in result.histogram.items() if n > 3)
    assert result == evaluate(puzzle, Plan()) != evaluate(puzzle, Plan(), seed=1)


def test_each_board_needs_a_secret_of_its_own():
    assert min(evaluate(TWO, Plan(openers=("bills",)), ILLS[:2], 20).histogram) == 2
    with pytest.raises(BadInput, match="too-few-answers"):
        evaluate(TWO, Plan(), ["bills", "bills"])


def first_unplayed(words, rows):
    return next(word for word in words if word not in {row.guess for row in rows})


def test_a_users_strategy_is_played_and_stopped_if_it_stalls():
    assert evaluate(TWO, Plan(first_unplayed), sample=10).opener == "bills"
    with pytest.raises(BadInput, match="strategy-stalls"):
        evaluate(TWO, Plan(lambda words, rows: "crazy"), sample=1)


def test_an_evaluation_lets_go_of_the_games_that_it_has_finished(monkeypatch):
    alive, counts, after = WeakSet(), [], Boards.after

    def watched(boards, row):
        alive.add(made := after(boards, row))
        counts.append(len(alive))
        return made

    monkeypatch.setattr(Boards, "after", watched)
    puzzle = Puzzle(SMALL, Mode.named(boards=4))
    assert evaluate(puzzle, Plan(first_unplayed), sample=30).games == 30
    assert max(counts) < 5
