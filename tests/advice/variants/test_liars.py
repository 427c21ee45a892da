from random import Random

import pytest

from wordwit.advice.evaluation import evaluate
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.errors import Contradiction
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.hosts import Fibber, Liar
from wordwit.games.tiles.scoring import FalseWin, Row, one_tile_off, score
from wordwit.games.tiles.slips import corrected

WORDS = load_dictionary().answers[::8]
SMALL = Dictionary.of(WORDS)
ILLS = Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph", "crazy"])
both_liars = pytest.mark.parametrize("lies", [1, "every-row"])


def fitting(rows, lies, scoring="standard"):
    def fits(word):
        if any(row.won != (row.guess == word) for row in rows):
            return False
        told = [(row.marks, score(row.guess, word, scoring)) for row in rows if not row.won]
        if lies == 1:
            return sum(shown != truth for shown, truth in told) <= 1
        return all(shown in one_tile_off(truth) for shown, truth in told)

    return [word for word in WORDS if fits(word)]


@both_liars
@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("seed", range(3))
def test_the_candidates_are_the_words_that_the_lies_allow(lies, scoring, seed):
    secret, *guesses = Random(seed).sample(WORDS, 4)
    host = Liar(secret, scoring, WORDS, seed) if lies == 1 else Fibber(secret, scoring, seed)
    puzzle, rows = Puzzle(SMALL, Mode.named(scoring=scoring, lies=lies)), []
    for guess in guesses:
        rows.append(Row(guess, host.reply(guess, rows)))
        suggestion = suggest(puzzle, Plan(), rows)
        assert secret in suggestion.candidates
        assert suggestion.candidates == fitting(rows, lies, scoring)
        assert suggestion.proven == (suggestion.remaining == 1)
    assert suggest(puzzle, Plan(), [*rows, Row(secret, "GGGGG")]).solved


@both_liars
def test_no_host_lies_about_a_win(lies):
    suggestion = suggest(Puzzle(ILLS, Mode.named(lies=lies)), Plan(), [Row("bills", "YGGGG")])
    assert suggestion.candidates == ["fills", "hills", "mills"]


def test_a_row_of_greens_that_did_not_win_is_a_clue():
    puzzle, row = Puzzle(ILLS, Mode.named(lies="every-row")), FalseWin("bills", "GGGGG")
    suggestion = suggest(puzzle, Plan(), [row])
    assert (suggestion.solved, suggestion.candidates) == (False, ["fills", "hills", "mills"])
    assert suggest(puzzle, Plan(), [row, Row("hills", "GGGGG")]).solved
    with pytest.raises(Contradiction) as caught:
        suggest(puzzle, Plan(), [row, Row("crazy", "GGBBB")])
    assert [repair.remaining for repair in caught.value.details["repairs"]] == [3, 3]


def test_a_lie_that_no_word_bears_out_is_survived():
    rows = [Row("crazy", "GGGGB"), Row("bumph", "BBBBY")]
    assert suggest(Puzzle(ILLS, Mode.named(lies=1)), Plan(), rows).candidates == ["hills"]


def test_the_last_try_goes_to_the_word_that_needs_no_lie():
    suggestion = suggest(Puzzle(ILLS, Mode.named(tries=2, lies=1)), Plan(), [Row("bumph", "BBYBB")])
    assert (suggestion.guess, suggestion.remaining) == ("mills", 4)


def test_the_guesses_are_searched_when_no_answer_fits():
    rows = [Row("bills", "BBBBB"), Row("fills", "BBBBB")]
    suggestion = suggest(Puzzle(ILLS, Mode.named(lies=1)), Plan(), rows)
    assert (suggestion.widened, suggestion.candidates) == (True, ["bumph", "crazy"])
    assert (
        suggest(Puzzle(ILLS, Mode.named(lies=1)), Plan(), rows, refused=["crazy"]).guess == "bumph"
    )


@both_liars
def test_the_repairs_are_the_single_tile_changes_that_leave_a_word(lies):
    dice = Random(1)
    rows = []
    while fitting(rows, lies):
        guess = dice.choice(WORDS)
        rows.append(Row(guess, score(guess, dice.choice(WORDS))))
    with pytest.raises(Contradiction) as caught:
        suggest(Puzzle(SMALL, Mode.named(lies=lies)), Plan(), rows)
    changes = (
        [*rows[:number], Row(guess, marks), *rows[number + 1 :]]
        for number, (guess, shown) in enumerate(rows)
        for marks in one_tile_off(shown)
    )
    expected = {tuple(each): len(fitting(each, lies)) for each in changes if fitting(each, lies)}
    details = caught.value.details
    assert expected
    assert {tuple(corrected(rows, each)): each.remaining for each in details["repairs"]} == expected
    assert not fitting([rows[number - 1] for number in details["rows"]], lies)


def test_a_win_with_an_unlisted_word_must_bear_out_the_rows():
    puzzle, win = Puzzle(ILLS, Mode.named(lies=1)), Row("pills", "GGGGG")
    assert suggest(puzzle, Plan(), [Row("crazy", "GGBBB"), win]).solved
    with pytest.raises(Contradiction):
        suggest(puzzle, Plan(), [Row("crazy", "GGBBB"), Row("bumph", "GGBBB"), win])


@both_liars
def test_few_tries_are_spent_on_winning_in_time(lies):
    hurried = evaluate(Puzzle(SMALL, Mode.named(tries=3, lies=lies)), Plan())
    leisurely = evaluate(Puzzle(SMALL, Mode.named(tries=0, lies=lies)), Plan())
    assert hurried.games == len(WORDS)
    assert 0 < hurried.lost < sum(games for n, games in leisurely.histogram.items() if n > 3)


@both_liars
def test_a_large_sample_plays_each_secret_again_with_other_lies(lies):
    def played(seed):
        return evaluate(
            Puzzle(SMALL, Mode.named(lies=lies)), Plan(), WORDS[:1], sample=40, seed=seed
        )

    first = played(0)
    assert first.games == 40
    assert len(first.histogram) > 1
    assert first == played(0) != played(1)


@both_liars
def test_the_classic_hosts_are_beaten(classic, lies):
    result = evaluate(Puzzle(classic.dictionary, Mode.named(lies=lies)), Plan(), sample=40)
    assert result.lost == 0
    assert result.mean < 5.1
