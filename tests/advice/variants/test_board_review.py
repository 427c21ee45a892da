from random import Random

import pytest

import wordwit
from wordwit.advice.evaluation import play_out
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.review import review
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary

WORDS = load_dictionary().answers[::8]
SMALL = Dictionary.of(WORDS)
FAMILIES = Dictionary.of(["bills", "fills", "hills", "fight", "light", "might"], ["bumph"])
TWO = Puzzle(FAMILIES, Mode.named(boards=2))


@pytest.mark.parametrize("boards", [2, 4, 8])
@pytest.mark.parametrize("seed", range(3))
def test_the_assistants_own_game_is_faultless(boards, seed):
    puzzle, secrets = Puzzle(SMALL, Mode.named(boards=boards)), Random(seed).sample(WORDS, boards)
    guesses = [row.guess for row in play_out(puzzle, Plan(), secrets)]
    result = review(puzzle, guesses, ",".join(secrets))
    assert (result.won, result.secrets) == (True, secrets)
    assert [turn.skill for turn in result.turns] == [100] * len(guesses)
    assert [row.guess for row in result.solver] == guesses
    assert result.solver[-1].marks == result.turns[-1].marks == "/".join(["GGGGG"] * boards)


@pytest.mark.parametrize("boards", [2, 8])
def test_a_guess_that_tells_nothing_throws_a_try_away_however_much_is_unknown(boards):
    puzzle = Puzzle(SMALL, Mode.named(boards=boards))
    poor, repeated = review(puzzle, ["fuzzy", "fuzzy"], ",".join(WORDS[:boards])).turns
    assert 0 < poor.skill < 70
    assert (repeated.skill, repeated.remark.key) == (0, "remark:nothing-new")


def test_known_words_are_forced_in_any_order():
    for order in (["bills", "might"], ["might", "bills"]):
        first, *known = review(TWO, ["bumph", *order], "bills,might").turns
        assert (first.before, first.words_left, first.forced) == (12, ["bills", "might"], False)
        assert [(turn.forced, turn.skill) for turn in known] == [(True, 100)] * 2


def test_a_secret_need_not_be_listed():
    result = review(TWO, ["bumph", "bills", "crazy"], "bills,crazy")
    assert (result.won, result.solver[-1].won) == (True, False)


@pytest.mark.parametrize(
    ("guesses", "secret", "shown", "key"),
    [
        (["bills"], None, [], "bad-secret"),
        (["bills"], "bills,bills", [], "bad-secret"),
        (["bills", "light", "bumph"], "bills,light", [], "bad-row:after-win"),
        (["bills"], "bills,light", ["GGGGG/BBBBB"], "bad-paste:disagrees"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(guesses, secret, shown, key):
    with pytest.raises(BadInput) as caught:
        review(TWO, guesses, secret, shown)
    assert caught.value.key == key


def test_our_own_game_with_a_rearranged_equation():
    game = wordwit.Game(wordwit.load_dictionary("nerdle"), boards=2, secret="12+35=47,48-32=16")
    for guess in ("13+34=47", "35+12=47"):
        game.guess(guess)
    assert game.hint().guess
    game.guess("48-32=16")
    result = game.review()
    assert (result.won, result.turns[1].marks[:8]) == (True, "G" * 8)
