import pytest

from wordwit.advice.preferences import advised
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.review import Merits, review
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.known import Known
from wordwit.present.review import outcome_line, solver_line

PUZZLE = Puzzle(Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph"]))


def remark(turn):
    return turn.remark and turn.remark.key.removeprefix("remark:")


def test_a_game_small_enough_to_work_out_by_hand():
    result = review(PUZZLE, ["bills", "bills", "fills", "hills"])
    first, repeated, _, last = result.turns
    assert first.played == Merits("bills", groups=2, largest=3, chance=0.25, expected=2.5, risk=0)
    assert first.best_move == Merits("bumph", groups=4, largest=1, chance=0, expected=2, risk=0)
    assert (first.before, first.words_left) == (4, ["fills", "hills", "mills"])
    assert (first.skill, first.luck) == (50, 38)
    assert (repeated.expected, repeated.skill, repeated.luck) == (3, 0, 50)
    assert [clue.code for clue in repeated.wasted] == ["uses-grey"]
    assert remark(repeated) == "nothing-new"
    assert (last.before, last.best, last.skill, last.luck) == (2, "hills", 100, 75)
    assert all(turn.proven for turn in result.turns)
    assert [row.guess for row in result.solver] == ["bumph", "hills"]


def test_a_forced_move_counts_for_neither_skill_nor_luck():
    result = review(PUZZLE, ["bills", "fills", "hills", "mills"])
    assert [turn.forced for turn in result.turns] == [False, False, False, True]
    assert [turn.skill for turn in result.turns] == [50, 100, 100, 100]
    assert [turn.luck for turn in result.turns] == [38, 33, 25, 50]
    assert (result.skill, result.luck) == (83, 32)


def test_missing_the_only_word_is_not_forced():
    result = review(PUZZLE, ["bumph", "wills", "hills"])
    assert [(turn.forced, turn.skill) for turn in result.turns[1:]] == [(False, 0), (True, 100)]
    assert result.skill == 50


def test_leaving_out_known_letters_is_taught_and_not_blamed():
    praised = review(PUZZLE, ["wills", "bumph", "hills"]).turns[1]
    assert (praised.skill, praised.wasted, remark(praised)) == (100, (), "good-probe")
    timid = review(PUZZLE, ["wills", "fills", "hills"]).turns[1]
    assert (timid.best, remark(timid)) == ("bumph", "probe")
    # Both leave out ILLS, but only one tries the W again.
    poor = review(PUZZLE, ["wills", "woman", "hills"]).turns[1]
    assert (poor.best, [clue.code for clue in poor.wasted]) == ("bumph", ["uses-grey"])


def test_a_word_that_fits_but_is_no_answer_is_explained():
    turn = review(PUZZLE, ["wills", "gills", "hills"]).turns[1]
    assert remark(turn) == "unlikely"


def test_a_secret_that_no_list_has_is_allowed_for_only_once_nothing_else_fits():
    result = review(PUZZLE, ["zzzzz", "bumph", "fills", "wills"])
    assert [(turn.before, turn.after) for turn in result.turns] == [(4, 4), (4, 1), (1, 0), (1, 1)]
    assert [turn.skill for turn in result.turns] == [0, 100, 100, 100]
    assert [row.guess for row in result.solver] == ["bumph", "fills"]
    assert solver_line(result).startswith("The solver would not have found")


def test_clues_that_were_known_from_the_start_count():
    puzzle = Puzzle(PUZZLE.dictionary, known=Known(absent="bf"))
    assert review(puzzle, ["hills"]).turns[0].before == 2
    with pytest.raises(BadInput, match="bad-secret:known"):
        review(puzzle, ["fills"])


def test_a_known_letter_that_is_left_out_is_no_fault_in_itself():
    puzzle = advised(Puzzle(load_dictionary(lang="ru")))
    turn = review(puzzle, ["океан", "спирт", "лодка", "кошка"]).turns[1]
    assert (turn.nearly_best, turn.wasted) == (False, ())


def test_a_move_that_risks_the_game_loses_skill_for_it():
    turn = review(Puzzle(PUZZLE.dictionary, Mode.named(tries=2)), ["bills"]).turns[0]
    assert (turn.expected, turn.best_expected) == (2.5, 2)
    assert (turn.played.risk, turn.best_move.risk, turn.skill) == (0.5, 0, 25)


def test_on_the_last_try_only_the_chance_to_win_counts():
    puzzle = Puzzle(PUZZLE.dictionary, Mode.named(tries=1))
    assert review(puzzle, ["fills"], "hills").turns[0].skill == 100
    probe = review(puzzle, ["bumph"], "hills").turns[0]
    assert (probe.skill, remark(probe)) == (0, "last-try")


def test_weights_decide_the_best_guess_and_the_luck():
    puzzle = advised(PUZZLE, weights={"bills": 1, "fills": 1, "hills": 97, "mills": 1})
    (turn,) = review(puzzle, ["fills"]).turns
    assert (turn.best, turn.best_move.chance) == ("hills", pytest.approx(0.97))
    assert turn.luck >= 99


@pytest.mark.parametrize(
    ("guesses", "won", "said"),
    [
        ("bumph hills", True, "You won in 2 guesses."),
        ("bumph", False, "You gave up after 1 guess. The secret was HILLS."),
        ("bills fills", False, "You lost: the tries ran out. The secret was HILLS."),
        (
            "bills fills hills",
            False,
            "You lost: HILLS came on try 3, and the game ends after try 2.",
        ),
    ],
)
def test_the_outcome_is_said(guesses, won, said):
    result = review(Puzzle(PUZZLE.dictionary, Mode.named(tries=2)), guesses.split(), "hills")
    assert (result.won, outcome_line(result)) == (won, said)


def test_a_secret_that_is_not_among_our_answers_is_not_known_in_advance():
    words = load_dictionary()
    result = review(advised(Puzzle(words)), ["adieu", "snort", "quark", "umbra"])
    assert [(turn.best, turn.skill) for turn in result.turns[2:]] == [
        ("quark", 100),
        ("umbra", 100),
    ]
    assert result.turns[1].words_left == ["quark"]


def test_a_winning_rearrangement_counts_as_the_secret():
    puzzle = Puzzle(load_dictionary("nerdle", length=5))
    assert review(puzzle, ["1+2=3"], "2+1=3").turns[0].marks == "GGGGG"
    assert review(puzzle, ["1+2=3"], "2+1=3", shown=["YGYGG"]).turns[0].marks == "YGYGG"
    strict = Puzzle(puzzle.dictionary, Mode.named(commutative=False))
    assert review(strict, ["1+2=3"], "2+1=3").turns[0].marks == "YGYGG"


@pytest.mark.parametrize(
    ("puzzle", "shown", "code", "row"),
    [
        (PUZZLE, ["BGGGG", "BBBBB", "GGGGG"], "bad-paste", 2),
        (Puzzle(PUZZLE.dictionary, Mode.named(rule="hard")), [], "breaks-rule", 2),
    ],
)
def test_a_refusal_names_the_row(puzzle, shown, code, row):
    with pytest.raises(BadInput) as caught:
        review(puzzle, ["bills", "bumph", "hills"], shown=shown)
    assert (caught.value.code, caught.value.details["row"]) == (code, row)
