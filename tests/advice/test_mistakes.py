from random import Random

import pytest

from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.errors import Contradiction
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row, agreeing, one_tile_off, score
from wordwit.games.tiles.slips import corrected

WORDS = load_dictionary().answers[::5]


def contradiction(rows):
    with pytest.raises(Contradiction) as caught:
        suggest(Puzzle(Dictionary.of(WORDS)), Plan("eliminate"), rows)
    return caught.value


@pytest.mark.parametrize("seed", range(5))
def test_the_repairs_are_all_the_single_tile_changes_that_leave_a_word(seed):
    dice = Random(seed)
    secret, *guesses = dice.sample(WORDS, 5)
    true = [Row(guess, score(guess, secret)) for guess in guesses]
    slips = ([Row(guesses[0], marks), *true[1:]] for marks in one_tile_off(true[0].marks))
    rows = next(rows for rows in slips if not agreeing(WORDS, rows, "standard"))
    expected = [
        mended
        for number, row in enumerate(rows)
        for marks in one_tile_off(row.marks)
        if agreeing(
            WORDS,
            mended := [*rows[:number], Row(row.guess, marks), *rows[number + 1 :]],
            "standard",
        )
    ]
    offered = [corrected(rows, repair) for repair in contradiction(rows).details["repairs"]]
    assert sorted(offered) == sorted(expected)
    assert true in offered


def test_the_likeliest_repair_leaves_most_words():
    repairs = contradiction([Row("crane", "GBBBB"), Row("click", "BBBBB")]).details["repairs"]
    assert repairs[0][:3] == (1, 1, "B")
    assert repairs[0].remaining == max(repair.remaining for repair in repairs)


def test_only_the_rows_that_conflict_are_named():
    error = contradiction([Row("crane", "GBBBB"), Row("fuzzy", "BBBBB"), Row("click", "BBBBB")])
    assert (error.key, error.details["rows"]) == ("contradiction", [1, 3])


def test_a_row_can_contradict_itself():
    assert contradiction([Row("crane", "GGGGY")]).key == "contradiction:one-row"


def test_possible_colours_may_mean_a_missing_word():
    error = contradiction([Row("qajaq", "GGYBB")])
    assert error.key == "contradiction:unlisted"
    assert error.details["clues"].pattern(5) == "q a _ _ _"
